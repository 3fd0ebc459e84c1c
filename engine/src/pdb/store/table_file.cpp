#include "pdb/store/table_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>

#include "support/io/atomic_file.hpp"
#include "support/io/checksum.hpp"
#include "support/memory/memory.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace {

constexpr std::array<char, 8> kMagic{'T', 'A', 'Q', 'U', 'I', 'N', 'D', 'B'};
/// Version 2 is for a shape that three sides do not describe. Its name follows the entries.
constexpr std::uint32_t kBoxVersion = 1;
constexpr std::uint32_t kNamedVersion = 2;
constexpr std::uint64_t kLongestName = 1 << 20;

struct Header {
  std::array<char, 8> magic;
  std::uint32_t version;
  std::uint32_t kind;
  std::array<std::int32_t, 3> sides;
  std::int32_t blank;
  std::uint64_t cells;
  std::uint64_t body_bytes;
  std::uint64_t body_checksum;
  Histogram histogram;
  std::uint64_t header_checksum;

  [[nodiscard]] std::uint64_t hash(std::string_view shape_name) const {
    std::string bytes(reinterpret_cast<const char*>(this), offsetof(Header, header_checksum));
    bytes += shape_name;
    return hash_bytes(std::as_bytes(std::span(bytes)));
  }

  [[nodiscard]] bool makes_sense() const {
    if (kind > 1 || std::ranges::any_of(sides, [](int side) { return side < 1 || side > kMaxTableCells; }))
      return false;
    const int count = sides[0] * sides[1] * sides[2];
    return count <= kMaxTableCells && cells < only(count) && std::popcount(cells) <= kMaxPatternTiles &&
           blank >= 0 && blank < count && !contains(cells, blank);
  }
};
static_assert(sizeof(Header) == 2112 && std::endian::native == std::endian::little);

}  // namespace

void write_table(Table& table, const std::filesystem::path& path, const Limits& limits) {
  // No fsync: the checksum exposes a file that a power cut has spoilt, and it is soon built again.
  AtomicFile draft(path);
  table.checksum = write_body(draft.file(), sizeof(Header), std::as_bytes(table.bytes.span()), limits);
  const Pattern& pattern = table.pattern;
  const bool is_plain = pattern.shape.is_plain();
  const Shape box = is_plain ? pattern.shape : Shape{pattern.shape.cells()};
  const std::string name = is_plain ? "" : pattern.shape.name();
  Header header{.magic = kMagic,
                .version = is_plain ? kBoxVersion : kNamedVersion,
                .kind = static_cast<std::uint32_t>(pattern.kind),
                .sides = {box.layers(), box.rows(), box.columns()},
                .blank = pattern.blank,
                .cells = pattern.cells,
                .body_bytes = table.bytes.size(),
                .body_checksum = table.checksum,
                .histogram = table.histogram};
  header.header_checksum = header.hash(name);
  draft.file().write_at(sizeof header + table.bytes.size(), std::as_bytes(std::span(name)));
  draft.file().write_at(0, std::as_bytes(std::span(&header, 1)));
  draft.commit();
}

TableReader::TableReader(const std::filesystem::path& path)
    : file_(path, O_RDONLY | O_NONBLOCK), table_(read_header()) {}

void TableReader::reject(std::string_view fault) const {
  throw FileError(fmt::format("{} {}", file_.name(), fault));
}

Table TableReader::read_header() {
  Header header{};
  const std::uint64_t size = file_.size();
  file_.read_at(0, std::as_writable_bytes(std::span(&header, 1)).first(std::min(size, sizeof header)));
  if (header.magic != kMagic) reject("is not a Taquin table");
  if (size < sizeof header) reject("is cut short");
  if (header.version != kBoxVersion && header.version != kNamedVersion)
    reject(fmt::format("has format version {}, and this program reads up to {}", header.version,
                       kNamedVersion + 1));
  body_bytes_ = size - sizeof header;
  std::string name;
  if (header.version == kNamedVersion) {
    if (body_bytes_ <= header.body_bytes) reject("is cut short");
    name.resize(std::min(body_bytes_ - header.body_bytes, kLongestName));
    body_bytes_ -= name.size();
    file_.read_at(sizeof header + body_bytes_, std::as_writable_bytes(std::span(name)));
  }
  if (header.header_checksum != header.hash(name) || !header.makes_sense()) reject("has a damaged header");
  if (body_bytes_ != header.body_bytes)
    reject(body_bytes_ < header.body_bytes ? "is cut short" : "has bytes past its end");
  const Shape box(std::span<const int>(header.sides).subspan(header.sides[0] == 1 ? 1 : 0));
  const Shape shape = name.empty() ? box : Shape::of_name(name);
  if (shape.cells() != box.cells() || !shape.is_bipartite()) reject("has a damaged header");
  return {.pattern = {shape, header.cells, header.blank, static_cast<TableKind>(header.kind)},
          .histogram = header.histogram,
          .checksum = header.body_checksum};
}

Table TableReader::read(std::shared_ptr<const PatternIndex> index, const Limits& limits, Loading loading) && {
  if (body_bytes_ != Table::byte_count(*index, pattern().kind)) reject("has the wrong size for its pattern");
  require_memory(static_cast<double>(body_bytes_), "the table " + pattern().name(), limits);
  table_.index = std::move(index);
  const bool maps = loading == Loading::map;
  table_.bytes = HugeBuffer<std::uint8_t>(maps ? map_file(file_.descriptor(), sizeof(Header), body_bytes_)
                                               : map_zeroed(body_bytes_));
  const std::span<std::byte> body = std::as_writable_bytes(table_.bytes.span());
  if ((maps ? checksum_of_body(body, limits) : read_body(file_, sizeof(Header), body, limits)) !=
      table_.checksum)
    reject("is damaged: its checksum does not match");
  return std::move(table_);
}

}  // namespace taquin
