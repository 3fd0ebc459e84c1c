#include <fmt/format.h>

#include <algorithm>

#include "notation/move_letters.hpp"
#include "notation/move_scanner.hpp"
#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/notation.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

/// Calls `take` with each direction and the length of its run, until that returns false. A run's length
/// follows its direction, as in R2D, or else always precedes it, as in 2RD.
template <typename Take>
void for_each_run(MoveScanner text, bool counts_lead, const Take& take) {
  for (std::int64_t done = 0; text.advance();) {
    if (const std::string_view letters = text.take_plain_letters(); !letters.empty()) {
      for (const char letter : letters) {
        if (!take(*move_of_letter(letter), 1)) return;
      }
      done += std::ssize(letters);
      continue;
    }
    const std::string_view start = text.rest();
    std::string_view digits = counts_lead ? text.take_digits() : "";
    const auto written = text.take_direction();
    if (!written) {
      // The first letters of a misspelt word may have passed for moves.
      const std::string_view word = text.from_word();
      const std::string cause =
          fmt::format("move {}: expected one of U D L R F B, a word such as up, or an arrow, at {}",
                      std::max<std::int64_t>(done + 1 - (std::ssize(word) - std::ssize(text.rest())), 1),
                      quote(counts_lead ? start : word));
      if (is_digit(start.front())) throw AmbiguityError(cause, AmbiguityError::Missing::move_notation);
      throw InputError(cause);
    }
    if (!counts_lead) digits = text.take_digits();
    // A run too long to count leaves the board like any other that is too long.
    const int run = digits.empty() ? 1 : parse_integer(digits).value_or(Shape::kMaxCells);
    if (run == 0) throw InputError(fmt::format("move {}: a run is at least 1 long", done + 1));
    if (!take(*written, run)) return;
    done += run;
  }
}

/// With `surplus`, an illegal move is no error: it and all after it are only counted there.
Moves read_directions(const MoveScanner& text, Board board, MoveNotation notation, bool counts_lead,
                      std::int64_t* surplus = nullptr) {
  const Shape& shape = board.shape();
  const int longest_side = std::max({shape.layers(), shape.rows(), shape.columns()});
  Moves moves;
  // A few bytes can stand for millions of moves, so a list that may be too long is counted first.
  if (std::ssize(text.rest()) > kMaxMoves / longest_side) {
    std::int64_t count = 0;
    for_each_run(text, counts_lead, [&](Move, int run) {
      count += run < longest_side ? run : 0;
      return run < longest_side;  // else reading ends there, off the board
    });
    if (count > kMaxMoves) {
      throw LimitError(fmt::format("there are {} moves, and the limit is {}", format_count(count),
                                   format_count(kMaxMoves)));
    }
    moves.reserve(count);
  }
  for_each_run(text, counts_lead, [&](Move written, int run) {
    const Move move = notation == MoveNotation::tile ? opposite(written) : written;
    for (int step = 0; step < run; ++step) {
      if ((surplus != nullptr && *surplus > 0) || !board.try_move(move)) {
        if (surplus != nullptr) {
          *surplus += run - step;
          break;
        }
        throw InputError(fmt::format("move {} ({}) takes the blank off the board{}", moves.size() + 1,
                                     letter_of(written), shape.walls().empty() ? "" : " or into a wall"));
      }
      moves.push_back(move);
    }
    return true;
  });
  return moves;
}

/// Each tile's number may have a direction beside it: always the tile's, or always the blank's.
Moves read_tiles(MoveScanner text, Board board, bool needs_directions, std::int64_t* surplus = nullptr) {
  Moves moves;
  int sense = 0;  // 1 once the directions prove to be the blank's, -1 the tile's
  const bool directions_lead = text.advance() && !is_digit(text.rest().front());
  while (text.advance()) {
    const std::string_view start = text.rest();
    std::optional<Move> written = directions_lead ? text.take_direction() : std::nullopt;
    if (directions_lead) text.advance();
    const std::string_view digits = text.take_digits();
    if (digits.empty())
      throw InputError(
          fmt::format("move {}: expected a tile's number at {}", moves.size() + 1, quote(start)));
    if (!directions_lead && text.advance() && !is_digit(text.rest().front())) written = text.take_direction();
    if (needs_directions && !written) {
      throw AmbiguityError(
          fmt::format("move {}: expected one of U D L R F B at {}", moves.size() + 1, quote(start)),
          AmbiguityError::Missing::move_notation);
    }
    const auto tile = parse_integer(digits);
    const auto move = std::ranges::find_if(board.shape().moves(), [&](Move candidate) {
      const auto cell = board.shape().neighbour(board.blank(), candidate);
      return cell && board[*cell] == tile;
    });
    if (surplus != nullptr && (*surplus > 0 || move == board.shape().moves().end())) {
      ++*surplus;
      continue;
    }
    if (move == board.shape().moves().end())
      throw InputError(
          fmt::format("move {}: tile {} is not next to the blank", moves.size() + 1, quote(digits)));
    if (written) {
      const Move said = *written;
      if (sense == 0) sense = said == *move ? 1 : -1;
      if (said != (sense > 0 ? *move : opposite(*move))) {
        throw InputError(
            fmt::format("move {}: tile {} cannot go with {}", moves.size() + 1, digits, letter_of(said)));
      }
    }
    board.try_move(*move);
    moves.push_back(*move);
  }
  return moves;
}

template <typename Read>
std::optional<Moves> if_legal(const Read& read) {
  try {
    return read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

Moves parse_moves(std::string_view text, const Board& board, MoveNotation notation) {
  if (!board.shape().has_directions()) {
    notation = MoveNotation::numbers;
    if (MoveScanner probe(text, notation); probe.advance() && probe.take_direction())
      throw InputError(
          fmt::format("on {} a move is a tile's number, and no direction", board.shape().name()));
  }
  MoveScanner scanner(text, notation);
  if (notation == MoveNotation::numbers) return read_tiles(scanner, board, false);
  if (!scanner.advance() || !is_digit(scanner.rest().front()))
    return read_directions(scanner, board, notation, false);
  // In 2R, the number is a tile's or a run's.
  const auto as_tiles = [&] { return read_tiles(scanner, board, true); };
  const auto runs = if_legal([&] { return read_directions(scanner, board, notation, true); });
  if (!runs) return as_tiles();
  if (const auto tiles = if_legal(as_tiles); tiles && *tiles != *runs) {
    throw AmbiguityError("the numbers could be tiles or runs: write a run as R2",
                         AmbiguityError::Missing::move_notation);
  }
  return *runs;
}

PlayedMoves play_moves(std::string_view text, const Board& board, MoveNotation notation) {
  if (!board.shape().has_directions()) notation = MoveNotation::numbers;
  std::int64_t surplus = 0;
  const auto read = [&] {
    MoveScanner scanner(text, notation);
    if (notation == MoveNotation::numbers) return read_tiles(scanner, board, false, &surplus);
    if (!scanner.advance() || !is_digit(scanner.rest().front()))
      return read_directions(scanner, board, notation, false, &surplus);
    if (auto moves = if_legal([&] { return parse_moves(text, board, notation); })) return *std::move(moves);
    Moves moves = read_tiles(scanner, board, true, &surplus);
    return surplus > 0 ? moves : parse_moves(text, board, notation);  // which then names a doubt
  };
  try {
    Moves legal = read();
    return {true, std::ssize(legal) + surplus, std::move(legal)};
  } catch (const Error&) {
    return {};
  }
}

std::optional<MoveNotation> notation_that_solves(std::string_view text, const Board& board, const Board& goal,
                                                 MoveNotation tried) {
  for (const MoveNotation notation : {MoveNotation::blank, MoveNotation::tile, MoveNotation::numbers}) {
    if (notation == tried) continue;
    const auto moves = if_legal([&] { return parse_moves(text, board, notation); });
    if (!moves) continue;
    Board end = board;
    end.apply(*moves);
    if (end == goal) return notation;
  }
  return std::nullopt;
}

std::string format_moves(std::span<const Move> moves, const Board& board, MoveNotation notation) {
  std::string text;
  if (notation != MoveNotation::numbers && board.shape().has_directions()) {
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

std::string format_slides(std::span<const Move> moves, const Board& board, MoveNotation notation) {
  std::string letters = format_moves(moves, board, notation);
  if (notation == MoveNotation::numbers || !board.shape().has_directions()) return letters;
  std::string text;
  for (std::size_t at = 0, end = 0; at < letters.size(); at = end) {
    end = std::min(letters.find_first_not_of(letters[at], at), letters.size());
    text += letters[at];
    if (end - at > 1) text += std::to_string(end - at);
  }
  return text;
}

}  // namespace taquin
