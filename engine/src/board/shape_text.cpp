#include "board/shape_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "support/io/checksum.hpp"
#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

constexpr std::string_view kGraph6Prefix = "graph6:";
constexpr std::string_view kGraphFilePrefix = "graph:";
constexpr std::string_view kWallsPrefix = "walls=";

// graph6 has six bits in each character, counted from '?'. It gives the number of cells, and then the upper
// triangle of the adjacency matrix, a column at a time.
constexpr char kZero = '?';
constexpr char kLongCount = '~';  ///< three more characters hold the number of cells
constexpr int kBitsEach = 6;

std::size_t bit_of_edge(Cell low, Cell high) { return high * (high - 1) / 2 + low; }
int mask_of(std::size_t bit) { return 1 << (kBitsEach - 1 - bit % kBitsEach); }
std::size_t matrix_length(int cells) { return (bit_of_edge(0, cells) + kBitsEach - 1) / kBitsEach; }

std::string format_graph6(const Shape& shape) {
  const int cells = shape.cells();
  std::string matrix(matrix_length(cells), kZero);
  for (Cell high = 1; high < cells; ++high) {
    for (Cell low = 0; low < high; ++low) {
      const std::size_t bit = bit_of_edge(low, high);
      if (shape.distance(low, high) == 1) matrix[bit / kBitsEach] += static_cast<char>(mask_of(bit));
    }
  }
  const auto digit = [](int value) { return static_cast<char>(kZero + value % 64); };
  if (cells < kLongCount - kZero) return digit(cells) + matrix;
  return std::string{kLongCount, kZero, digit(cells / 64), digit(cells)} + matrix;
}

/// Numbers too large for any shape come out as one that is just too large.
std::optional<std::vector<int>> numbers_in(std::string_view text, char separator) {
  std::vector<int> numbers;
  for (const std::string_view part : split(text, separator)) {
    const std::string_view digits = trim(part);
    if (digits.empty() || !std::ranges::all_of(digits, is_digit)) return std::nullopt;
    numbers.push_back(parse_integer(digits).value_or(Shape::kMaxCells + 1));
  }
  return numbers;
}

}  // namespace

Shape parse_graph6(std::string_view text) {
  const auto fault = [written = text](std::string_view cause) {
    return InputError(fmt::format("{} is not graph6: {}", quote(written), cause));
  };
  constexpr std::string_view kHeader = ">>graph6<<";
  if (text.starts_with(kHeader)) text.remove_prefix(kHeader.size());
  if (text.starts_with(':') || text.starts_with('&') || text.starts_with(">>"))
    throw fault("sparse6 and digraph6 are not read");
  if (text.empty() || std::ranges::any_of(text, [](char c) { return c < kZero || c > kLongCount; }))
    throw fault("that has only the characters ? to ~; a list of edges is graph:FILE");
  const std::string_view count = text.front() == kLongCount ? text.substr(1, 3) : text.substr(0, 1);
  int cells = 0;
  for (const char digit : count) cells = cells << kBitsEach | (digit - kZero);
  const std::string_view matrix(count.end(), text.end());
  if (cells <= Shape::kMaxGraphCells && matrix.size() != matrix_length(cells)) {
    throw fault(fmt::format("the edges of {} take {}, not {}", count_of(cells, "cell"),
                            count_of(matrix_length(cells), "character"), matrix.size()));
  }
  std::vector<Shape::Edge> edges;
  for (Cell high = 1; high < cells && cells <= Shape::kMaxGraphCells; ++high) {
    for (Cell low = 0; low < high; ++low) {
      const std::size_t bit = bit_of_edge(low, high);
      if (((matrix[bit / kBitsEach] - kZero) & mask_of(bit)) != 0) edges.emplace_back(low, high);
    }
  }
  return Shape::graph(cells, edges);
}

Shape Shape::parse(std::string_view text) {
  return text.starts_with(kGraphFilePrefix) ? read_edge_list(text.substr(kGraphFilePrefix.size()))
                                            : of_name(text);
}

Shape Shape::of_name(std::string_view text) {
  std::string plain = lower_case(trim(text));
  if (plain.starts_with(kGraph6Prefix)) return parse_graph6(trim(trim(text).substr(kGraph6Prefix.size())));
  if (plain.starts_with(kGraphFilePrefix))
    throw InputError("here a graph is written as graph6:TEXT, and not as a file");
  if (plain == "theta0") return theta0();
  boost::replace_all(plain, "×", "x");
  const std::vector<std::string_view> parts = split(plain, ':');
  const auto sides = numbers_in(parts.front(), 'x');
  if (!sides) {
    throw InputError(fmt::format(
        "{} is not a shape: write its sides, as in 3x4 or 2x2x3, or 3x3:walls=4, 3x4:torus, graph6:TEXT or "
        "graph:FILE",
        quote(text)));
  }
  Shape shape(*sides);
  std::vector<int> walls;
  for (const std::string_view written : std::span(parts).subspan(1)) {
    const std::string_view part = trim(written);
    const auto listed =
        part.starts_with(kWallsPrefix) ? numbers_in(part.substr(kWallsPrefix.size()), ',') : std::nullopt;
    if (listed && std::ranges::max(*listed) > kMaxCells) {
      throw InputError(fmt::format("{} has a wall outside the board", quote(text)));
    }
    if (listed) {
      walls.insert(walls.end(), listed->begin(), listed->end());
    } else if (part == "torus") {
      shape = shape.as_torus();
    } else {
      throw InputError(fmt::format("{} is not a shape: after the sides come :torus or :walls=5,6, not {}",
                                   quote(text), quote(part)));
    }
  }
  return shape.with_walls(std::move(walls));
}

std::string Shape::name() const {
  if (is_graph()) return std::string(kGraph6Prefix) + format_graph6(*this);
  std::string name;
  for (const Axis axis : std::span(kAllAxes).last(dimensions_))
    (name += name.empty() ? "" : "x") += std::to_string(side(axis));
  if (wraps_) name += ":torus";
  if (details_) name += fmt::format(":{}{}", kWallsPrefix, fmt::join(walls(), ","));
  return name;
}

std::string file_name_of(const Shape& shape) {
  constexpr std::size_t kLongest = 60;
  std::string name = shape.name();
  if (shape.is_graph() || name.size() > kLongest) {
    return fmt::format("{}_{:016x}", name.substr(0, name.find(':')),
                       hash_bytes(std::as_bytes(std::span(name))));
  }
  std::ranges::replace_if(name, [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
  return name;
}

}  // namespace taquin
