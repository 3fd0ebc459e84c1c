#pragma once

#include <atomic>
#include <filesystem>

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
  /// How long a table is wanted, in memory and in the folder. The first three are for one search, and stay in
  /// memory only if they cannot be saved.
  enum class Use : std::uint8_t {
    unsaved,   ///< it suits only one board, so it is mapped if the folder has it, and never saved
    mapped,    ///< saved while the folder has room for it, and then mapped
    copied,    ///< the same, but on huge pages
    shared,    ///< the same, and it stays in memory, as do the rest
    kept,      ///< saved if possible, until the user removes it
    required,  ///< the same, and a failure to save it is a FileError
    afresh,    ///< the same, and it is built whatever the folder holds
  };

  explicit TableCache(TableFolder folder) : folder_(std::move(folder)) {}
  explicit TableCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// From memory, else from a sound file, else built and saved. Throws LimitError and Stopped.
  std::shared_ptr<const Table> get(const TableKey& key, const Limits& limits, Use use = Use::shared);
  /// Throws FileError, naming the file, unless its checksums and invariants hold and every entry is the one
  /// that a fresh search gives.
  void verify(const std::filesystem::path& file, const Limits& limits);

  /// Exactly, whether or not the table is at hand. It makes the index.
  [[nodiscard]] std::uint64_t bytes_of(const TableKey& key) {
    return Table{key, index_for(key)}.byte_count();
  }
  [[nodiscard]] bool is_loaded(const TableKey& key) const { return tables_.has(key.name()); }
  [[nodiscard]] bool has_file(const TableKey& key) const { return folder_.has(key.name()); }
  /// Of the same shape and kind, and with as many tiles.
  [[nodiscard]] bool has_file_like(const TableKey& pattern) const;
  [[nodiscard]] std::filesystem::path path_of(const TableKey& key) const { return folder_.file(key.name()); }

 private:
  std::shared_ptr<const PatternIndex> index_for(const TableKey& key);
  /// Null if the folder has no sound file.
  std::shared_ptr<const Table> load(const TableKey& key, const Limits& limits, Use use);
  std::shared_ptr<const Table> build(const TableKey& key, const Limits& limits, Use use);
  void prepare_folder() const;
  /// Returns whether it did.
  bool save(Table& table, const Limits& limits, Use use);

  TableFolder folder_;
  OnceMap<PatternIndex> indexes_;
  OnceMap<Table> tables_;
  /// Where no limit counts its pages a mapping stays, since checking the file again takes a short search's
  /// time.
  OnceMap<Table> mapped_;
  std::atomic<bool> said_unwritable_ = false;
};

}  // namespace taquin
