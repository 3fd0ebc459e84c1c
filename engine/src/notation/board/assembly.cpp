#include "notation/board/assembly.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/container/small_vector.hpp>
#include <cmath>
#include <tuple>
#include <utility>

#include "board/packing/cell_set.hpp"
#include "support/text/characters.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

/// For each kind of gap: 0 if it parts cells, 1 rows, 2 layers, and so on.
using GapLevels = std::array<std::uint8_t, static_cast<int>(Gap::bracket) + kMaxNesting + 1>;

constexpr int index_of(Gap gap) { return static_cast<int>(gap); }

AmbiguityError shape_in_doubt(std::string_view cause) { return {cause, AmbiguityError::Missing::shape}; }

GapLevels levels_of(std::span<const Token> tokens) {
  constexpr int kWeakGaps = index_of(Gap::slash);
  std::uint64_t kinds = 0;
  for (const Token& token : tokens.subspan(1)) kinds |= std::uint64_t{1} << index_of(token.gap);
  const auto count = [&](int gap) { return std::ranges::count(tokens.subspan(1), Gap(gap), &Token::gap); };
  const auto has = [&](Gap gap) { return (kinds >> index_of(gap)) % 2 == 1; };
  if (has(Gap::line) && has(Gap::bar) && count(index_of(Gap::space)) > count(index_of(Gap::bar)))
    throw InputError(
        "a bar parts some cells and not others: leave out labels, and put a blank line between layers");
  // Between brackets, lines may break anywhere.
  const int first = kinds >> index_of(Gap::bracket) != 0 ? index_of(Gap::bracket) : kWeakGaps;
  GapLevels levels{};
  // As in "1 2; 3 4 // 5 6; 7 0".
  int level = has(Gap::semicolon) && has(Gap::space) && kinds >> kWeakGaps != 0 &&
                      count(index_of(Gap::space)) > count(index_of(Gap::semicolon))
                  ? 1
                  : 0;
  levels[index_of(Gap::semicolon)] = level;
  for (const int gap : CellsOf(kinds >> first << first)) {
    const int slashes = gap - index_of(Gap::double_slash) + 2;
    levels[gap] = level = slashes >= 2 && gap < index_of(Gap::bracket) ? slashes : level + 1;
  }
  // Where a board has only commas, spaces and the like, the commonest of them parts cells.
  for (const int gap : CellsOf(level == 0 && std::popcount(kinds) > 1 ? kinds : 0)) {
    for (const int other : CellsOf(kinds))
      levels[gap] += std::pair(count(other), gap) > std::pair(count(gap), other) ? 1 : 0;
  }
  return levels;
}

Shape shape_from_count(int cells, int stated_side) {
  const int side = static_cast<int>(std::lround(std::sqrt(cells)));
  int edge = 1;
  while (edge * edge * edge < cells) ++edge;
  const bool is_square = side * side == cells;
  const bool is_cube = edge * edge * edge == cells && cells > 1;
  if (is_cube && (edge == stated_side || (!is_square && cells != 8))) return {edge, edge, edge};
  if (is_square && (side == stated_side || !is_cube)) return {side, side};
  if (cells == 8) throw shape_in_doubt("8 cells could be 2x4, 4x2 or 2x2x2");
  if (is_cube)
    throw shape_in_doubt(fmt::format("{0} cells could be {1}x{1} or {2}x{2}x{2}", cells, side, edge));
  std::vector<std::string> names;
  for (int rows = static_cast<int>(std::sqrt(cells)); rows > 1 && names.size() < 3; --rows) {
    if (cells % rows == 0) names.push_back(fmt::format("{}x{}", rows, cells / rows));
    if (cells % rows == 0 && names.size() == 1) names.push_back(fmt::format("{}x{}", cells / rows, rows));
  }
  if (names.empty())
    throw shape_in_doubt(fmt::format("{0} cells make only a line, 1x{0}, with no / between rows", cells));
  throw shape_in_doubt(
      fmt::format("{} cells could be {} or others, with no / between rows", cells, fmt::join(names, ", ")));
}

/// With the shape known, its layers need no marks, and each may be one row.
bool can_write(const Shape& written, const Shape& shape) {
  const int area = shape.rows() * shape.columns();
  const int layers = shape.places() / area;
  return written == shape.box() || written == Shape{layers * shape.rows(), shape.columns()} ||
         (layers > 1 &&
          (written == Shape{layers, area} || written == Shape{layers, shape.rows(), shape.columns()}));
}

class Assembly {
 public:
  Assembly(Tokens tokens, const ShapeHints& hints, Writing& writing)
      : tokens_(std::move(tokens)), hints_(hints), writing_(writing) {}

  Board board() {
    if (tokens_.empty()) throw InputError("the board is empty");
    writing_.line = tokens_.front().line;
    const bool has_marks = settle_characters();
    find_rows();
    const auto blank = [&] { return std::ranges::find(tokens_, kBlank, &Token::value); };
    writing_.implies_blank = !has_marks && blank() == tokens_.end();
    if (writing_.implies_blank && tokens_.size() == 1 && !hints_.required)
      throw InputError(fmt::format("{} alone is no board", quote(tokens_.front().text)));
    const auto may_follow_hole = [&](const Token& token) { return token.empties_before > 0; };
    if (!has_marks &&
        (writing_.implies_blank || rows_are_lines_ || std::ranges::any_of(tokens_, may_follow_hole)))
      fill_hole();
    const Shape shape = without_walls(shape_with_walls());
    const auto highest = blank() == tokens_.end() && !has_marks
                             ? std::ranges::find(tokens_, std::ssize(tokens_), &Token::value)
                             : blank();
    const bool is_numbered = highest != tokens_.end() && std::exchange(highest->value, kBlank) != kBlank;
    std::vector<Tile> tiles(tokens_.size());
    std::ranges::transform(tokens_, tiles.begin(), &Token::value);
    try {
      const bool has_faces =
          has_marks || (hints_.allows_faces && !is_numbered && std::ranges::min(tiles) >= 0);
      return has_faces ? Board::of_faces(shape, std::move(tiles)) : Board(shape, std::move(tiles));
    } catch (const TileError&) {
      Tally before;
      for (const Token& token : tokens_) {
        writing_.line = token.line;
        if (token.value < 0 || token.value >= std::ssize(tokens_) || !before.continues_with({&token, 1}))
          break;
        before.add({&token, 1});
      }
      throw;
    }
  }

 private:
  [[nodiscard]] int rows() const { return writing_.rows; }
  [[nodiscard]] int cells() const { return static_cast<int>(tokens_.size()); }
  [[nodiscard]] std::span<const Token> row(int at) const {
    return std::span(tokens_).subspan(starts_[at], starts_[at + 1] - starts_[at]);
  }
  [[nodiscard]] int level(const Token& token) const { return levels_[index_of(token.gap)]; }

  /// Returns whether some cells show letters or stars.
  bool settle_characters() {
    Tokens spelt = hints_.allows_faces ? spell_letters(tokens_) : Tokens();
    if (spelt.empty()) spelt = spell_out(tokens_);
    if (!spelt.empty()) tokens_ = std::move(spelt);
    if (std::ranges::any_of(tokens_, [](const Token& token) { return token.kind > Token::Kind::blank; }))
      require_no_word();
    if (!hints_.allows_faces) return false;
    const auto is_mark = [](const Token& token) {
      return token.value < 0 && token.text.size() == 1 && token.kind == Token::Kind::number;
    };
    // A lone star is the blank.
    const bool has_stars = std::ranges::count(tokens_, kBlank, &Token::value) > 1;
    for (Token& token : tokens_) {
      if (has_stars && token.text == "*")
        std::tie(token.value, token.kind) = std::pair(kStar, Token::Kind::number);
    }
    return std::ranges::any_of(tokens_, is_mark);
  }

  void require_no_word() {
    const auto letters = std::ranges::count(tokens_, Token::Kind::letter, &Token::kind);
    for (Token& token : tokens_) {
      const bool is_letter = token.kind == Token::Kind::letter;
      if (is_letter && letters == 1 && to_lower(token.text.front()) == 'b') token.value = kBlank;
      if (token.kind != Token::Kind::word && (!is_letter || token.value <= cells())) continue;
      writing_.line = token.line;
      std::string stray(token.text);
      std::erase_if(stray, is_digit);
      const bool is_in_run = token.text.size() > stray.size() + 2 && !stray.empty();
      throw InputError(fmt::format(
          "{} is not a tile's number{}", quote(token.text),
          is_in_run ? fmt::format(", and {} in it is neither a tile nor a blank, such as 0", quote(stray))
                    : ""));
    }
  }

  void find_rows() {
    levels_ = levels_of(tokens_);
    for (int at = 0; at < cells(); ++at) {
      if (at == 0 || level(tokens_[at]) > 0) starts_.push_back(at);
    }
    const Gap first_gap = starts_.size() > 1 ? tokens_[starts_[1]].gap : Gap::space;
    rows_are_lines_ = first_gap >= Gap::line && first_gap <= Gap::paragraph;
    // One cell a line is a list, not a column.
    if (rows_are_lines_ && std::ssize(starts_) == cells()) starts_ = {0};
    writing_.rows = static_cast<int>(starts_.size());
    starts_.push_back(cells());
  }

  /// The places of a row's holes: empty fields, or in a grid that is lined up, space where the next row has a
  /// tile.
  [[nodiscard]] std::vector<int> holes_in(int at, bool at_ends) const {
    const std::span<const Token> own = row(at);
    const std::span<const Token> beside = row(at == 0 ? rows() - 1 : at - 1);
    const bool is_spaced =
        rows_are_lines_ && own.size() < 1000 && (own.size() > 1 ? own : beside).back().gap == Gap::space;
    const auto space_before = [&](int place) {
      return own[place].column - own[place - 1].column - std::ssize(own[place - 1].text);
    };
    // A row with even spaces need not be lined up.
    bool is_even = own.size() >= beside.size();
    for (int place = 2; is_even && place < std::ssize(own); ++place)
      is_even = space_before(place) == space_before(1);
    std::vector<int> holes;
    for (int place = at_ends ? 0 : 1; place < std::ssize(own); ++place) {
      const Token& token = own[place];
      const int left =
          place == 0 ? 0 : own[place - 1].column + static_cast<int>(own[place - 1].text.size()) + 1;
      if (token.column - left <= 1 && token.empties_before == 0) continue;
      const auto tile = token.column - left > 1 && is_spaced && (!is_even || place == 0)
                            ? std::ranges::lower_bound(beside, left, {}, &Token::column)
                            : beside.end();
      // Tabs may only line a grid up.
      const bool is_empty = place > 0 && token.empties_before > 0 && (at_ends || token.gap != Gap::space);
      if (is_empty || (tile != beside.end() && tile->column + std::ssize(tile->text) < token.column))
        holes.insert(holes.end(), std::max<int>(place > 0 ? token.empties_before : 1, 1),
                     starts_[at] + place);
    }
    if (!holes.empty() || !at_ends || (rows() > 1 && own.size() >= beside.size())) return holes;
    // Empty fields before every row are a margin.
    if (own.front().empties_before > (rows() > 1 ? beside.front().empties_before : 0))
      holes.push_back(starts_[at]);
    if (own.back().empty_after && (rows() == 1 || holes.empty())) holes.push_back(starts_[at + 1]);
    return holes;
  }

  /// Makes a hole the blank. To close a second one would hide a fault.
  void fill_hole() {
    const int side = static_cast<int>(std::lround(std::sqrt(cells())));
    const bool is_full =
        rows() == 1 && (hints_.required ? hints_.required->places() : side * side) == cells();
    const bool lacks_blank = writing_.implies_blank && !is_full;
    std::optional<std::pair<int, int>> found;
    for (int at = 0; at < rows(); ++at) {
      for (const int hole : holes_in(at, lacks_blank)) {
        writing_.line = row(at).front().line;
        if (found || !lacks_blank)
          throw TileError("there are two blanks, if each hole is one; a wall is written =");
        found = {at, hole};
      }
    }
    if (!found) return;
    const auto [at, hole] = *found;
    tokens_.insert(tokens_.begin() + hole, {"0", kBlank, writing_.line, Token::Kind::blank});
    if (hole == starts_[at]) std::swap(tokens_[hole].gap, tokens_[hole + 1].gap);
    for (int later = at + 1; later <= rows(); ++later) ++starts_[later];
  }

  /// The first part at each level sets the size of the others.
  [[nodiscard]] Shape written_shape() const {
    const auto is_in_layer = [&](int start) {
      return start == 0 || start == cells() || level(tokens_[start]) == 1;
    };
    if (std::ranges::all_of(starts_, is_in_layer)) return {rows(), starts_[1]};
    std::vector<int> sides{starts_[1]};
    for (int outer = 2, inner = 1; inner < rows(); ++outer) {
      const auto starts_part = [&](int at) { return at == rows() || level(tokens_[starts_[at]]) >= outer; };
      int part = 1;
      while (!starts_part(part)) ++part;
      for (int at = 1; at <= rows(); ++at) {
        if (starts_part(at) == (at % part == 0)) continue;
        if (rows_are_lines_ && rows() == starts_[1])
          return {rows(), rows()};  // a stray empty line parts no square
        throw InputError(outer == 2
                             ? "layers differ in height"
                             : fmt::format("the parts between {} differ in size", std::string(outer, '/')));
      }
      sides.insert(sides.begin(), part / std::exchange(inner, part));
    }
    return Shape(sides);
  }

  [[nodiscard]] Shape shape_of_list() const {
    try {
      return shape_from_count(cells(), hints_.stated.number);
    } catch (const AmbiguityError&) {
      if (hints_.allows_faces || std::ranges::count(tokens_, kBlank, &Token::value) < 2) throw;
      throw InputError(
          fmt::format("the {} cells have two blanks, so no shape would make them a board", cells()));
    }
  }

  [[nodiscard]] Shape shape_with_walls() const {
    const std::optional<Shape> known = hints_.known(cells());
    const int width = starts_[1];
    int odd = 1;
    while (odd < rows() && std::ssize(row(odd)) == width) ++odd;
    // NumPy breaks a long list into lines.
    const bool may_be_wrapped = rows() > 1 && rows_are_lines_ && row(1).front().in_brackets && width >= 10;
    if (rows() == 1 || (may_be_wrapped && (odd < rows() || known))) return known ? *known : shape_of_list();
    if (may_be_wrapped && rows() != width)
      throw shape_in_doubt(fmt::format("the lines could be rows of {}, or one long list", width));
    if (odd < rows()) {
      writing_.line = row(odd).front().line;
      throw InputError(fmt::format("rows differ in length: row {} has {}, but row 1 has {}", odd + 1,
                                   count_of(row(odd).size(), "cell"), width));
    }
    Shape written = written_shape();
    if (known && can_write(written, *known)) return *known;
    const bool is_transposed = known && written == Shape{known->layers(), known->columns(), known->rows()};
    if (hints_.required || (known && hints_.stated.binds && !is_transposed))
      throw InputError(
          fmt::format("the board is written as {}, but the shape is {}", written.name(), known->name()));
    // Each line may be a layer of a cube.
    const int side = std::min(rows(), width);
    if (known || !rows_are_lines_ || written.layers() > 1 || side < 2 ||
        std::int64_t{side} * side * side != cells())
      return written;
    if (side == hints_.stated.number) return {side, side, side};
    if (side == 2 || side == width) return written;
    throw shape_in_doubt(fmt::format("the board could be {0} or {1}x{1}x{1}", written.name(), side));
  }

  /// Moves the walls from the tokens to the shape.
  Shape without_walls(const Shape& shape) {
    std::vector<int> walls;
    for (int place = 0; place < cells(); ++place) {
      if (tokens_[place].kind == Token::Kind::wall) walls.push_back(place);
    }
    if (walls.empty()) return shape;
    if (shape.places() != cells() || (!shape.walls().empty() && !std::ranges::equal(walls, shape.walls())))
      throw InputError(fmt::format("the board's cells and walls are not those of {}", shape.name()));
    std::erase_if(tokens_, [](const Token& token) { return token.kind == Token::Kind::wall; });
    try {
      return shape.walls().empty() ? shape.with_walls(std::move(walls)) : shape;
    } catch (const InputError& error) {
      throw TileError(error.what());  // the text is surely a board, so no other reading is to be tried
    }
  }

  Tokens tokens_;
  const ShapeHints& hints_;
  Writing& writing_;
  GapLevels levels_{};
  boost::container::small_vector<int, 16> starts_;  ///< each row's first token, and then the number of tokens
  bool rows_are_lines_ = false;
};

}  // namespace

std::optional<Shape> ShapeHints::known(std::int64_t cells) const {
  if (required || !stated.has_sides()) return required;
  auto [layers, rows, columns] = stated.sides;
  layers = std::max(layers, 1);
  // One side that binds gives the other.
  if (stated.binds && (rows == 0) != (columns == 0))
    (rows == 0 ? rows : columns) =
        static_cast<int>(std::max<std::int64_t>(cells / layers / std::max(rows, columns), 1));
  if (rows == 0 || columns == 0 ||
      (!stated.binds && 1.0 * layers * rows * columns != static_cast<double>(cells)))
    return std::nullopt;
  return layers > 1 ? Shape{layers, rows, columns} : Shape{rows, columns};
}

Board assemble(Tokens tokens, const ShapeHints& hints, Writing& writing) {
  return Assembly(std::move(tokens), hints, writing).board();
}

}  // namespace taquin
