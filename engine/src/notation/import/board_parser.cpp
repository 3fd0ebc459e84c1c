#include "notation/import/board_parser.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "taquin/errors.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

std::size_t first_wrong_tile(const std::vector<Token>& tokens) {
  std::vector<bool> seen(tokens.size() + 1);
  const auto wrong = std::ranges::find_if(tokens, [&](const Token& token) {
    if (token.value < 0 || token.value >= std::ssize(tokens) || seen[token.value]) return true;
    seen[token.value] = true;
    return false;
  });
  return wrong - tokens.begin();
}

/// Names the stray character of a word such as 4132G5786.
std::string fault_in_run(std::string_view word) {
  const std::size_t first = word.find_first_not_of("0123456789");
  const std::size_t length = word.find_last_not_of("0123456789") + 1 - first;
  if (first == std::string_view::npos || word.size() < length + 3) return "";
  return fmt::format(", and {} in it is neither a tile nor a blank, such as 0",
                     quote(word.substr(first, length)));
}

}  // namespace

/// 732140586 is one run, and 732/140/586 three of one length. As numbers they would be far too high.
void BoardParser::spell_out_runs() {
  constexpr std::size_t kMostRuns = 5;
  const std::size_t length = tokens_.front().text.size();
  if (tokens_.size() > kMostRuns || length < 2 ||
      (length == 2 && tokens_.size() > 1 && tokens_[1].gap < Gap::slash))
    return;
  std::vector<Token> cells;
  for (const Token& token : tokens_) {
    std::vector<Token> run = spell_out(token);
    const bool is_small_number = token.kind == Token::Kind::number && token.value <= std::ssize(tokens_);
    if (run.empty() || token.text.size() != length || (is_small_number && length == 2 && tokens_.size() > 2))
      return;
    run.front().gap = cells.empty() ? Gap::none : std::max(token.gap, Gap::slash);
    cells.insert(cells.end(), run.begin(), run.end());
  }
  tokens_ = std::move(cells);
}

void BoardParser::settle_letters() {
  constexpr int kValueOfB = 11;
  const auto letters = std::ranges::count(tokens_, Token::Kind::letter, &Token::kind);
  for (Token& token : tokens_) {
    if (token.kind == Token::Kind::letter && letters == 1 && token.value == kValueOfB) token.value = kBlank;
    if (token.kind != Token::Kind::word &&
        (token.kind != Token::Kind::letter || token.value <= std::ssize(tokens_)))
      continue;
    suspect_ = &token - tokens_.data();
    throw InputError(fmt::format("{} is not a tile's number{}", quote(token.text), fault_in_run(token.text)));
  }
}

std::optional<int> BoardParser::hole_among_fields(int row) const {
  const int first = layout_.row_starts[row];
  const int end = layout_.row_starts[row + 1];
  for (int token = first + 1; token < end; ++token) {
    if (tokens_[token].empties_before > 0) return token;
  }
  // Empty fields before every row are a margin.
  const bool is_only_row = layout_.rows() == 1;
  const int margin = is_only_row ? 0 : tokens_[layout_.row_starts[row == 0 ? 1 : 0]].empties_before;
  const bool at_start = tokens_[first].empties_before > margin;
  const bool at_end = tokens_[end - 1].empty_after;
  if (is_only_row && at_start && at_end) throw InputError("the blank could be first or last: write it as 0");
  return at_start ? first : at_end ? std::optional(end) : std::nullopt;
}

/// In a grid that is lined up, the blank may be mere space.
std::optional<int> BoardParser::hole_among_columns(int row, int full_row) const {
  const auto offset_of = [&](const Token& token) -> std::size_t {
    return token.text.begin() - text_.begin();
  };
  const auto line_start = [&](int of_row) {
    return text_.rfind('\n', offset_of(tokens_[layout_.row_starts[of_row]])) + 1;
  };
  const std::size_t start = line_start(row);
  const std::size_t line_length = std::min(text_.find('\n', start), text_.size()) - start;
  const std::size_t full_start = line_start(full_row);
  std::optional<int> hole;
  int token = layout_.row_starts[row];
  for (int column = 0; column < layout_.length(full_row); ++column) {
    const Token& above = tokens_[layout_.row_starts[full_row] + column];
    const std::size_t left = offset_of(above) - full_start;
    if (token < layout_.row_starts[row + 1] && offset_of(tokens_[token]) - start < left + above.text.size() &&
        left < offset_of(tokens_[token]) - start + tokens_[token].text.size()) {
      ++token;
    } else if (hole || left >= line_length) {
      return std::nullopt;
    } else {
      hole = token;
    }
  }
  return hole;
}

void BoardParser::insert_unwritten_blank(const ShapeHints& hints) {
  int row = 0;
  for (int other = 1; other < layout_.rows(); ++other) {
    if (layout_.length(other) < layout_.length(row)) row = other;
  }
  const int full_row = row == 0 ? layout_.rows() - 1 : 0;
  if (layout_.rows() > 1 && layout_.length(row) + 1 != layout_.length(full_row)) return;
  if (layout_.rows() == 1) {
    try {
      if (layout_.shape(hints).cells() == layout_.cells()) return;
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
      // So many cells make no shape, but one more may.
    }
  }
  auto hole = hole_among_fields(row);
  if (!hole && layout_.rows() > 1 && layout_.rows_are_lines) hole = hole_among_columns(row, full_row);
  if (!hole) return;
  tokens_.insert(tokens_.begin() + *hole,
                 {tokens_[layout_.row_starts[row]].text, kBlank, Token::Kind::blank});
  for (int later = row + 1; later <= layout_.rows(); ++later) ++layout_.row_starts[later];
}

/// Moves the walls from the tokens to the shape.
Shape BoardParser::take_walls(const Shape& shape) {
  std::vector<int> walls;
  for (int place = 0; place < std::ssize(tokens_); ++place) {
    if (tokens_[place].kind == Token::Kind::wall) walls.push_back(place);
  }
  if (shape.places() != std::ssize(tokens_) ||
      (!shape.walls().empty() && !std::ranges::equal(walls, shape.walls())))
    throw InputError(fmt::format("the board's cells and walls are not those of {}", shape.name()));
  std::erase_if(tokens_, [](const Token& token) { return token.kind == Token::Kind::wall; });
  try {
    return shape.walls().empty() ? shape.with_walls(std::move(walls)) : shape;
  } catch (const InputError& error) {
    throw TileError(error.what());  // the text is surely a board, so no other reading is to be tried
  }
}

Board BoardParser::assemble(const ShapeHints& hints) {
  if (tokens_.empty()) throw InputError("the board is empty");
  spell_out_runs();
  settle_letters();
  layout_.divide(tokens_);
  const auto has_blank = [&] { return std::ranges::find(tokens_, kBlank, &Token::value) != tokens_.end(); };
  blank_was_implied_ = !has_blank();
  if (blank_was_implied_ && tokens_.size() == 1 && !hints.required)
    throw InputError(fmt::format("{} alone is no board", quote(tokens_.front().text)));
  if (blank_was_implied_) insert_unwritten_blank(hints);
  const auto walls = std::ranges::count(tokens_, Token::Kind::wall, &Token::kind);
  const auto highest =
      has_blank() ? tokens_.end() : std::ranges::find(tokens_, layout_.cells() - walls, &Token::value);
  if (highest != tokens_.end()) highest->value = kBlank;

  suspect_ = layout_.row_starts[layout_.odd_row().value_or(0)];
  const Shape shape = walls == 0 ? layout_.shape(hints) : take_walls(layout_.shape(hints));
  std::vector<Tile> tiles(tokens_.size());
  std::ranges::transform(tokens_, tiles.begin(), &Token::value);
  try {
    return {shape, std::move(tiles)};
  } catch (const TileError&) {
    suspect_ = first_wrong_tile(tokens_);
    throw;
  }
}

Board BoardParser::parse(std::string_view text, const ShapeHints& hints) {
  text_ = text;
  suspect_ = 0;
  fault_line_ = 0;
  scan(text, tokens_);
  try {
    return assemble(hints);
  } catch (const InputError&) {
    if (suspect_ < tokens_.size())
      fault_line_ = static_cast<int>(std::count(text.begin(), tokens_[suspect_].text.begin(), '\n'));
    throw;
  }
}

}  // namespace taquin
