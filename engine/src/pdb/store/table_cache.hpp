#pragma once

#include <atomic>
#include <filesystem>
#include <functional>

#include "pdb/kinds/whole_table.hpp"
#include "pdb/store/table_file.hpp"
#include "pdb/store/table_folder.hpp"
#include "support/parallel/once_map.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// A file of boards may have thousands of such shapes, so their tables are saved only on request.
[[nodiscard]] inline bool is_one_of_many(const Shape& shape) {
  return shape.is_graph() || !shape.walls().empty();
}

/// The tables in a folder, and those of them that this process has loaded. Threads may share it.
class TableCache {
 public:
  using Notice = std::function<void(const std::string&)>;

  /// What to do with a table that had to be built.
  enum class Saving : std::uint8_t {
    unasked,      ///< saved while the folder has room for it
    if_possible,  ///< kept until the user removes it
    required,     ///< the same, and a failure is a FileError
  };

  explicit TableCache(TableFolder folder, Notice notice = {});
  explicit TableCache(std::filesystem::path folder, Notice notice = {})
      : TableCache(TableFolder(std::move(folder)), std::move(notice)) {}

  /// From memory, else from a sound file, else built and saved. Throws LimitError and Stopped.
  std::shared_ptr<const Table> get(const Pattern& pattern, const Limits& limits,
                                   Saving saving = Saving::unasked);
  /// The same for a table that only one search needs. It stays in memory only if it cannot be saved.
  std::shared_ptr<const Table> borrow(const Pattern& pattern, const Limits& limits, Loading loading);
  /// Likewise.
  std::shared_ptr<const WholeTable> get(const WholeKey& key, const Limits& limits);
  /// Builds and saves the table, whatever the folder holds.
  std::shared_ptr<const Table> rebuild(const Pattern& pattern, const Limits& limits);

  [[nodiscard]] bool is_loaded(const Pattern& pattern) const { return tables_.has(pattern.name()); }
  [[nodiscard]] bool is_loaded(const WholeKey& key) const { return whole_tables_.has(key.name()); }
  /// For a Pattern or a WholeKey, and likewise the next.
  [[nodiscard]] bool has_file(const auto& table) const { return folder_.has(table.name()); }
  [[nodiscard]] std::filesystem::path path_of(const auto& table) const { return folder_.file(table.name()); }

 private:
  std::shared_ptr<const PatternIndex> index_for(const Pattern& pattern);
  std::shared_ptr<const Table> load(const Pattern& pattern, const Limits& limits, Loading loading);
  std::shared_ptr<const Table> build(const Pattern& pattern, const Limits& limits, Saving saving);
  void prepare_folder() const;
  /// Returns whether it did.
  bool save(const auto& table, std::uint64_t bytes, Saving saving, const auto& write);

  TableFolder folder_;
  Notice notice_;
  OnceMap<PatternIndex> indexes_;
  OnceMap<Table> tables_;
  OnceMap<WholeTable> whole_tables_;
  OnceMap<std::shared_ptr<const Table>> built_to_lend_;  ///< null for those that were saved
  std::atomic<bool> said_unwritable_ = false;
};

}  // namespace taquin
