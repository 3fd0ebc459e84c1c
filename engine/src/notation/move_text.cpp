#include <fmt/format.h>

#include <algorithm>

#include "notation/move_letters.hpp"
#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/notation.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

/// Drops separators, and comments from # to the end of their line.
void skip_filler(std::string_view& text) {
  while (!text.empty() && (is_space(text.front()) || text.front() == ',' || text.front() == '#')) {
    text.remove_prefix(text.front() == '#' ? std::min(text.find_first_of("\r\n"), text.size()) : 1);
  }
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, std::ranges::find_if_not(text, is_digit) - text.begin());
  text.remove_prefix(digits.size());
  return digits;
}

/// A run too long to count leaves the board like any other that is too long.
int take_run(std::string_view& text) {
  const std::string_view digits = take_digits(text);
  return digits.empty() ? 1 : parse_integer(digits).value_or(Shape::kMaxCells);
}

/// The most moves that letters and runs can come to. A few bytes can stand for millions of them.
std::int64_t count_letter_moves(std::string_view text, const Shape& shape) {
  const int longest_side = std::max({shape.layers(), shape.rows(), shape.columns()});
  std::int64_t count = 0;
  for (skip_filler(text); !text.empty() && move_of_letter(text.front()); skip_filler(text)) {
    text.remove_prefix(1);
    const int run = take_run(text);
    if (run >= longest_side) break;  // reading ends there, off the board
    count += run;
  }
  return count;
}

void read_letter(std::string_view& text, MoveNotation notation, Board& board, Moves& moves) {
  const auto written = move_of_letter(text.front());
  if (!written) {
    const std::string cause =
        fmt::format("move {}: expected one of U D L R F B at {}", moves.size() + 1, quote(text));
    if (is_digit(text.front())) throw AmbiguityError(cause, AmbiguityError::Missing::move_notation);
    throw InputError(cause);
  }
  text.remove_prefix(1);
  const Move move = notation == MoveNotation::tile ? opposite(*written) : *written;
  const int run = take_run(text);
  if (run == 0) throw InputError(fmt::format("move {}: a run is at least 1 long", moves.size() + 1));
  for (int step = 0; step < run; ++step) {
    if (!board.try_move(move)) {
      throw InputError(
          fmt::format("move {} ({}) takes the blank off the board", moves.size() + 1, letter_of(*written)));
    }
    moves.push_back(move);
  }
}

void read_number(std::string_view& text, Board& board, Moves& moves) {
  if (!is_digit(text.front())) {
    throw InputError(fmt::format("move {}: expected a tile's number at {}", moves.size() + 1, quote(text)));
  }
  const std::string_view digits = take_digits(text);
  for (const Move move : kMoves) {
    const auto cell = board.shape().neighbour(board.blank(), move);
    if (!cell || board[*cell] != parse_integer(digits)) continue;
    board.try_move(move);
    moves.push_back(move);
    return;
  }
  throw InputError(fmt::format("move {}: tile {} is not next to the blank", moves.size() + 1, quote(digits)));
}

}  // namespace

Moves parse_moves(std::string_view text, const Board& board, MoveNotation notation) {
  Board current = board;
  Moves moves;
  if (notation != MoveNotation::numbers) {
    const std::int64_t count = count_letter_moves(text, board.shape());
    if (count > kMaxMoves) {
      throw LimitError(fmt::format("there are {} moves, and the limit is {}", format_count(count),
                                   format_count(kMaxMoves)));
    }
    moves.reserve(count);
  }
  for (skip_filler(text); !text.empty(); skip_filler(text)) {
    if (notation == MoveNotation::numbers) {
      read_number(text, current, moves);
    } else {
      read_letter(text, notation, current, moves);
    }
  }
  return moves;
}

std::string format_moves(std::span<const Move> moves, const Board& board, MoveNotation notation) {
  std::string text;
  if (notation != MoveNotation::numbers) {
    text.reserve(moves.size());
    for (const Move move : moves) {
      text += letter_of(notation == MoveNotation::tile ? opposite(move) : move);
    }
    return text;
  }
  Board current = board;
  for (const Move& move : moves) {
    const Cell target = current.blank();
    current.apply({&move, 1});
    if (!text.empty()) text += ' ';
    text += fmt::format_int(current[target]).c_str();
  }
  return text;
}

}  // namespace taquin
