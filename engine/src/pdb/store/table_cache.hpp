#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <optional>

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
  /// What to do with a table that had to be built.
  enum class Saving : std::uint8_t {
    unasked,      ///< saved while the folder has room for it
    if_possible,  ///< kept until the user removes it
    required,     ///< the same, and a failure is a FileError
    afresh,       ///< the same, and it is built whatever the folder holds
  };

  explicit TableCache(TableFolder folder) : folder_(std::move(folder)) {}
  explicit TableCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// From memory, else from a sound file, else built and saved. Throws LimitError and Stopped.
  std::shared_ptr<const Table> get(const TableKey& key, const Limits& limits,
                                   Saving saving = Saving::unasked);
  /// The same for a table that only one search needs. It stays in memory only if it cannot be saved. Where no
  /// limit counts its pages, a mapping is kept, since checking the file again would take a short search's
  /// time.
  std::shared_ptr<const Table> borrow(const TableKey& key, const Limits& limits, Loading loading);
  /// For a table that suits only one board.
  std::shared_ptr<const Table> build_unsaved(const TableKey& key, const Limits& limits) {
    return build(key, limits, std::nullopt);
  }
  /// Throws FileError, naming the file, unless its checksums and invariants hold and every entry is the one
  /// that a fresh search gives.
  void verify(const std::filesystem::path& file, const Limits& limits);

  [[nodiscard]] bool is_loaded(const TableKey& key) const { return tables_.has(key.name()); }
  [[nodiscard]] bool has_file(const TableKey& key) const { return folder_.has(key.name()); }
  /// Of the same shape and kind, and with as many tiles.
  [[nodiscard]] bool has_file_like(const TableKey& pattern) const;
  [[nodiscard]] std::filesystem::path path_of(const TableKey& key) const { return folder_.file(key.name()); }

 private:
  std::shared_ptr<const PatternIndex> index_for(const TableKey& key);
  std::shared_ptr<const Table> load(const TableKey& key, const Limits& limits, Loading loading);
  std::shared_ptr<const Table> build(const TableKey& key, const Limits& limits, std::optional<Saving> saving);
  void prepare_folder() const;
  /// Returns whether it did.
  bool save(Table& table, const Limits& limits, Saving saving);

  TableFolder folder_;
  OnceMap<PatternIndex> indexes_;
  OnceMap<Table> tables_;
  OnceMap<Table> mapped_;
  std::atomic<bool> said_unwritable_ = false;
};

}  // namespace taquin
