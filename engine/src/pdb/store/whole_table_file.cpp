#include <fcntl.h>
#include <fmt/format.h>

#include <numeric>

#include "pdb/kinds/exact_table.hpp"
#include "pdb/kinds/merged_table.hpp"
#include "pdb/kinds/whole_table.hpp"
#include "support/io/atomic_file.hpp"
#include "support/io/checksum.hpp"
#include "support/memory/memory.hpp"

namespace taquin {
namespace {

constexpr std::string_view kWholeMark("TAQUINDB\3\0\0\0", 12);

/// The shape's name follows it, and then the body.
struct WholeHeader {
  std::array<char, kWholeMark.size()> mark;
  std::uint32_t kind;
  std::int32_t blank;
  std::uint32_t name_bytes;
  std::uint64_t body_bytes;
  std::uint64_t body_checksum;
  std::uint64_t header_checksum;

  [[nodiscard]] std::uint64_t hash(std::string_view name) const {
    const std::string bytes =
        std::string(reinterpret_cast<const char*>(this), offsetof(WholeHeader, header_checksum)).append(name);
    return hash_bytes(std::as_bytes(std::span(bytes)));
  }
};
static_assert(sizeof(WholeHeader) == 48);

TableFile read_whole_header(File& file) {
  constexpr std::uint32_t kLongestShapeName = 1 << 20;
  const auto fault = [&](std::string_view words) {
    return FileError(fmt::format("{} {}", file.name(), words));
  };
  WholeHeader header{};
  if (file.size() < sizeof header) throw fault("is cut short");
  file.read_at(0, std::as_writable_bytes(std::span(&header, 1)));
  if (!std::ranges::equal(header.mark, kWholeMark)) throw fault("is not a table of all tiles");
  std::string name(
      std::min<std::uint64_t>({header.name_bytes, kLongestShapeName, file.size() - sizeof header}), ' ');
  file.read_at(sizeof header, std::as_writable_bytes(std::span(name)));
  if (header.header_checksum != header.hash(name)) throw fault("has a damaged header");
  const WholeKey key{Shape::of_name(name), header.blank, static_cast<TableKind>(header.kind)};
  const bool suits =
      key.kind == TableKind::merged ? has_merged_table(key.shape) : key.shape.cells() <= kMaxExactCells;
  if (header.kind < 2 || header.kind >= kTableKindNames.size() || !suits || key.blank < 0 ||
      key.blank >= key.shape.cells() || key.bytes() != static_cast<double>(header.body_bytes))
    throw fault("has a damaged header");
  const std::uint64_t size = sizeof header + name.size() + header.body_bytes;
  if (file.size() != size) throw fault(file.size() < size ? "is cut short" : "has bytes past its end");
  std::vector<Cell> cells(key.shape.cells());
  std::iota(cells.begin(), cells.end(), 0);
  std::erase(cells, key.blank);
  return {key.shape, std::move(cells), key.blank, key.kind, header.body_bytes, header.body_checksum};
}

}  // namespace

bool is_whole_table_file(const std::filesystem::path& path) {
  File file(path, O_RDONLY | O_NONBLOCK);
  std::string mark(std::min<std::uint64_t>(kWholeMark.size(), file.size()), ' ');
  file.read_at(0, std::as_writable_bytes(std::span(mark)));
  return mark == kWholeMark;
}

TableFile inspect_whole_table(const std::filesystem::path& path) {
  File file(path, O_RDONLY | O_NONBLOCK);
  return read_whole_header(file);
}

WholeTable read_whole_table(const std::filesystem::path& path, const Limits& limits) {
  File file(path, O_RDONLY | O_NONBLOCK);
  const TableFile header = read_whole_header(file);
  const WholeKey key{header.shape, header.blank, header.kind};
  require_memory(key.bytes(), "the table " + key.name(), limits);
  WholeTable table{key, HugeBuffer<std::uint8_t>(header.bytes)};
  if (read_body(file, file.size() - header.bytes, std::as_writable_bytes(table.bytes.span()), limits) !=
      header.checksum)
    throw FileError(fmt::format("{} is damaged: its checksum does not match", file.name()));
  return table;
}

void write_whole_table(const WholeTable& table, const std::filesystem::path& path, const Limits& limits) {
  AtomicFile draft(path);
  const std::string name = table.key.shape.name();
  WholeHeader header{.kind = static_cast<std::uint32_t>(table.key.kind),
                     .blank = table.key.blank,
                     .name_bytes = static_cast<std::uint32_t>(name.size()),
                     .body_bytes = table.bytes.size()};
  std::ranges::copy(kWholeMark, header.mark.begin());
  header.body_checksum =
      write_body(draft.file(), sizeof header + name.size(), std::as_bytes(table.bytes.span()), limits);
  header.header_checksum = header.hash(name);
  draft.file().write_at(sizeof header, std::as_bytes(std::span(name)));
  draft.file().write_at(0, std::as_bytes(std::span(&header, 1)));
  draft.commit();
}

}  // namespace taquin
