#include "pdb/store/table_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>

#include "pdb/kinds/merged_table.hpp"
#include "support/io/atomic_file.hpp"
#include "support/io/checksum.hpp"
#include "support/memory/memory.hpp"
#include "taquin/errors.hpp"

// A file has a header, the shape's name and a body. The two layouts below say only where these lie and what
// their fields mean; one reader and one writer do the rest.

namespace taquin {
namespace {

constexpr std::array<char, 8> kMagic{'T', 'A', 'Q', 'U', 'I', 'N', 'D', 'B'};
constexpr std::uint32_t kBoxVersion = 1;    ///< a pattern on a shape that three sides describe, with no name
constexpr std::uint32_t kNamedVersion = 2;  ///< a pattern on any other shape
constexpr std::uint32_t kWholeVersion = 3;  ///< all tiles
constexpr std::uint32_t kSetVersion = 4;    ///< the same layout for a set, which follows the shape's name
constexpr std::uint32_t kDeepVersion = 5;   ///< either of those two, for whole distances
constexpr std::uint64_t kLongestName = 1 << 20;

struct Preamble {
  std::array<char, 8> magic;
  std::uint32_t version;
  std::uint32_t kind;
};

struct PatternHeader {
  Preamble preamble;
  std::array<std::int32_t, 3> sides;
  std::int32_t blank;
  std::uint64_t cells;
  std::uint64_t body_bytes;
  std::uint64_t body_checksum;
  Histogram histogram;
  std::uint64_t header_checksum;

  [[nodiscard]] static std::uint64_t body_at() { return sizeof(PatternHeader); }
  [[nodiscard]] std::uint64_t name_at() const { return body_at() + body_bytes; }
  [[nodiscard]] std::uint64_t longest_name() const {
    return preamble.version == kBoxVersion ? 0 : kLongestName;
  }

  /// Nothing if the fields make no sense.
  [[nodiscard]] std::optional<Table> table(const std::string& name) const {
    if (preamble.kind > 1 ||
        std::ranges::any_of(sides, [](int side) { return side < 1 || side > kMaxTableCells; }))
      return std::nullopt;
    const int count = sides[0] * sides[1] * sides[2];
    if (count > kMaxTableCells || cells >= only(count) || std::popcount(cells) > kMaxPatternTiles ||
        blank < 0 || blank >= count || contains(cells, blank))
      return std::nullopt;
    const Shape shape = name.empty() ? Shape(std::span<const int>(sides).subspan(sides[0] == 1 ? 1 : 0))
                                     : Shape::of_name(name);
    if (shape.cells() != count || !shape.is_bipartite()) return std::nullopt;
    return Table{.key = {shape, cells, blank, static_cast<TableKind>(preamble.kind)}, .histogram = histogram};
  }
};

struct WholeHeader {
  Preamble preamble;
  std::int32_t blank;
  std::uint32_t name_bytes;
  std::uint64_t body_bytes;
  std::uint64_t body_checksum;
  std::uint64_t header_checksum;

  [[nodiscard]] static std::uint64_t name_at() { return sizeof(WholeHeader); }
  [[nodiscard]] std::uint64_t body_at() const { return name_at() + name_bytes; }
  [[nodiscard]] std::uint64_t longest_name() const {
    return std::min<std::uint64_t>(name_bytes, kLongestName);
  }

  [[nodiscard]] std::optional<Table> table(const std::string& name) const {
    const Shape shape = Shape::of_name(name.substr(0, name.find('\n')));
    const auto kind = static_cast<TableKind>(preamble.kind);
    const bool is_deep = preamble.version == kDeepVersion;
    const bool is_of_set = name.find('\n') != std::string::npos;
    if ((is_deep || is_of_set) && kind != TableKind::exact && kind != TableKind::exact_multi)
      return std::nullopt;
    if (is_of_set) {
      require_searchable(shape);
      TableKey key = key_of_set(shape, kind, name.substr(name.find('\n') + 1));
      key.is_deep = is_deep;
      return Table{key};
    }
    const bool suits = kind == TableKind::merged ? has_merged_table(shape) : shape.cells() <= kMaxExactCells;
    if (preamble.kind < 2 || preamble.kind >= kTableKindNames.size() || !suits || blank < 0 ||
        blank >= shape.cells())
      return std::nullopt;
    return Table{{shape, (only(shape.cells()) - 1) ^ only(blank), blank, kind, is_deep}};
  }
};

static_assert(sizeof(PatternHeader) == 2112 && sizeof(WholeHeader) == 48 &&
              std::endian::native == std::endian::little);

template <typename Header>
std::uint64_t checksum_of_header(const Header& header, std::string_view name) {
  std::string bytes(reinterpret_cast<const char*>(&header), offsetof(Header, header_checksum));
  bytes += name;
  return hash_bytes(std::as_bytes(std::span(bytes)));
}

template <typename Header>
void write_table_as(Header header, std::string_view name, Table& table, File& file, const Limits& limits) {
  header.body_bytes = table.bytes.size();
  header.body_checksum = table.checksum =
      write_body(file, header.body_at(), std::as_bytes(table.bytes.span()), limits);
  header.header_checksum = checksum_of_header(header, name);
  file.write_at(header.name_at(), std::as_bytes(std::span(name)));
  file.write_at(0, std::as_bytes(std::span(&header, 1)));
}

}  // namespace

void write_table(Table& table, const std::filesystem::path& path, const Limits& limits) {
  const TableKey& key = table.key;
  const std::uint32_t version = key.is_deep            ? kDeepVersion
                                : !key.set.empty()     ? kSetVersion
                                : !key.is_pattern()    ? kWholeVersion
                                : key.shape.is_plain() ? kBoxVersion
                                                       : kNamedVersion;
  const Preamble preamble{kMagic, version, static_cast<std::uint32_t>(key.kind)};
  const std::string name =
      version == kBoxVersion ? "" : key.shape.name() + (key.set.empty() ? "" : "\n" + key.set);
  // No fsync: the checksum exposes a file that a power cut has spoilt, and it is soon built again.
  AtomicFile draft(path);
  if (version >= kWholeVersion) {
    const WholeHeader header{preamble, key.blank, static_cast<std::uint32_t>(name.size())};
    write_table_as(header, name, table, draft.file(), limits);
  } else {
    const Shape box = version == kBoxVersion ? key.shape : Shape{key.shape.cells()};
    const PatternHeader header{.preamble = preamble,
                               .sides = {box.layers(), box.rows(), box.columns()},
                               .blank = key.blank,
                               .cells = key.cells,
                               .histogram = table.histogram};
    write_table_as(header, name, table, draft.file(), limits);
  }
  draft.commit();
}

TableReader::TableReader(const std::filesystem::path& path)
    : file_(path, O_RDONLY | O_NONBLOCK), table_(read_header()) {}

void TableReader::reject(std::string_view fault) const {
  throw FileError(fmt::format("{} {}", file_.name(), fault));
}

template <typename Header>
Table TableReader::read_header_as() {
  Header header{};
  const std::uint64_t size = file_.size();
  if (size < sizeof header) reject("is cut short");
  file_.read_at(0, std::as_writable_bytes(std::span(&header, 1)));
  const std::uint64_t name_at = std::min(header.name_at(), size);
  std::string name(std::min(header.longest_name(), size - name_at), ' ');
  if (name.empty() && header.longest_name() > 0) reject("is cut short");
  file_.read_at(name_at, std::as_writable_bytes(std::span(name)));
  std::optional<Table> table;
  if (header.header_checksum == checksum_of_header(header, name)) table = header.table(name);
  if (!table) reject("has a damaged header");
  table->checksum = header.body_checksum;
  body_at_ = header.body_at();
  body_bytes_ = size - sizeof header - name.size();
  if (body_bytes_ != header.body_bytes)
    reject(body_bytes_ < header.body_bytes ? "is cut short" : "has bytes past its end");
  return *std::move(table);
}

Table TableReader::read_header() {
  Preamble preamble{};
  file_.read_at(
      0, std::as_writable_bytes(std::span(&preamble, 1)).first(std::min(file_.size(), sizeof preamble)));
  if (preamble.magic != kMagic) reject("is not a Taquin table");
  if (file_.size() < sizeof preamble) reject("is cut short");
  if (preamble.version < kBoxVersion || preamble.version > kDeepVersion)
    reject(fmt::format("has format version {}, and this program reads up to {}", preamble.version,
                       kDeepVersion));
  return preamble.version >= kWholeVersion ? read_header_as<WholeHeader>() : read_header_as<PatternHeader>();
}

Table TableReader::read(std::shared_ptr<const PatternIndex> index, const Limits& limits, Loading loading) {
  Table table{key(), std::move(index), {}, table_.histogram, checksum()};
  if (body_bytes_ != table.byte_count()) reject("has the wrong size for its tiles");
  require_memory(static_cast<double>(body_bytes_ + table.step_bytes()), "the table " + key().name(), limits);
  const bool maps = loading == Loading::map;
  table.bytes = HugeBuffer<std::uint8_t>(maps ? map_file(file_.descriptor(), body_at_, body_bytes_)
                                              : map_zeroed(body_bytes_));
  const std::span<std::byte> body = std::as_writable_bytes(table.bytes.span());
  if ((maps ? checksum_of_body(body, limits) : read_body(file_, body_at_, body, limits)) != checksum())
    reject("is damaged: its checksum does not match");
  return table;
}

}  // namespace taquin
