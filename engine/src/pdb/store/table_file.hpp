#pragma once

#include <filesystem>

#include "pdb/kinds/table.hpp"
#include "support/io/file.hpp"
#include "taquin/limits.hpp"

// The file format is in docs/internals/formats.md.
namespace taquin {

/// Writes the table atomically, and sets its checksum. Throws FileError and Stopped.
void write_table(Table& table, const std::filesystem::path& path, const Limits& limits);

enum class Loading : std::uint8_t {
  copy,  ///< into huge pages, on which lookups are fastest
  map,   ///< for a pattern: as the system caches the file, which is several times quicker to get
};

/// A table file whose header is sound. Any fault is a FileError that names the file.
class TableReader {
 public:
  explicit TableReader(const std::filesystem::path& path);

  [[nodiscard]] const TableKey& key() const { return table_.key; }
  [[nodiscard]] std::uint64_t checksum() const { return table_.checksum; }
  [[nodiscard]] std::uint64_t body_bytes() const { return body_bytes_; }

  /// Reads the entries and checks them against the checksum. `index` must be the key's.
  [[nodiscard]] Table read(std::shared_ptr<const PatternIndex> index, const Limits& limits,
                           Loading loading = Loading::copy);

  [[noreturn]] void reject(std::string_view fault) const;

 private:
  Table read_header();
  template <typename Header>
  Table read_header_as();

  File file_;
  std::uint64_t body_at_ = 0;
  std::uint64_t body_bytes_ = 0;
  Table table_;  ///< all but its index and bytes
};

}  // namespace taquin
