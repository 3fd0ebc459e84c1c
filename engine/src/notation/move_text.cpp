#include <fmt/format.h>

#include <algorithm>

#include "notation/move_letters.hpp"
#include "notation/move_scanner.hpp"
#include "notation/tile_moves.hpp"
#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

/// Calls `take` with each direction and the length of its run, until that returns false. A run's length
/// follows its direction, as in R2D, or else always precedes it, as in 2RD.
template <typename Take>
void for_each_run(MoveScanner& text, bool counts_lead, const Take& take) {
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
    if (!written && text.has_actions())
      throw InputError(fmt::format("move {}: no action has the number at {}", done + 1, quote(start)));
    if (!written) {
      // The first letters of a misspelt word may have passed for moves.
      const std::string_view word = text.from_word();
      const std::string cause = fmt::format(
          "{}: expected one of U D L R F B, a word such as up, or an arrow, at {}",
          text.place(start,
                     std::max<std::int64_t>(done + 1 - (std::ssize(word) - std::ssize(text.rest())), 1)),
          quote(counts_lead ? start : word));
      if (is_digit(start.front())) throw AmbiguityError(cause, AmbiguityError::Missing::move_notation);
      throw InputError(cause);
    }
    if (!counts_lead && !text.has_actions()) digits = text.take_digits();
    // A run too long to count leaves the board like any other that is too long.
    const int run = digits.empty() ? 1 : parse_integer(digits).value_or(Shape::kMaxCells);
    if (run == 0) throw InputError(fmt::format("move {}: a run is at least 1 long", done + 1));
    if (!take(*written, run)) return;
    done += run;
  }
}

/// An illegal move, and all after it.
struct Surplus {
  std::int64_t count = 0;
  std::string reason;
};

/// Throws, unless there is a `surplus` to count the moves in.
template <typename Reason>
void refuse_moves(Surplus* surplus, std::int64_t count, const Reason& reason) {
  if (surplus == nullptr) throw InputError(reason());
  if (surplus->count == 0) surplus->reason = reason();
  surplus->count += count;
}

Moves read_directions(MoveScanner text, Board board, MoveNotation notation, bool counts_lead,
                      Surplus* surplus = nullptr) {
  const Shape& shape = board.shape();
  const int longest_side = std::max({shape.layers(), shape.rows(), shape.columns()});
  Moves moves;
  // A few bytes can stand for millions of moves, so a list that may be too long is counted first.
  if (std::ssize(text.rest()) > kMaxMoves / longest_side) {
    std::int64_t count = 0;
    MoveScanner copy = text;
    for_each_run(copy, counts_lead, [&](Move, int run) {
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
      if ((surplus != nullptr && surplus->count > 0) || !board.try_move(move)) {
        refuse_moves(surplus, run - step, [&] {
          return fmt::format("move {} ({}) takes the blank off the board{}", moves.size() + 1,
                             letter_of(written), shape.walls().empty() ? "" : " or into a wall");
        });
        break;
      }
      moves.push_back(move);
    }
    return true;
  });
  if (surplus != nullptr && text.is_mixed())
    throw InputError("it has both letters and words, and one may only explain the other");
  return moves;
}

/// Each tile's number may have a direction beside it: always the tile's, or always the blank's.
Moves read_tiles(MoveScanner text, Board board, bool needs_directions, Surplus* surplus = nullptr) {
  Moves moves;
  int sense = 0;  // 1 once the directions prove to be the blank's, -1 the tile's
  const bool directions_lead = text.advance() && !is_digit(text.rest().front());
  while (text.advance()) {
    const std::string_view start = text.rest();
    const auto place = [&] { return text.place(start, std::ssize(moves) + 1); };
    std::optional<Move> written = directions_lead ? text.take_direction() : std::nullopt;
    if (directions_lead) text.advance();
    const std::string_view digits = text.take_digits();
    if (digits.empty())
      throw InputError(fmt::format("{}: expected a tile's number at {}", place(), quote(start)));
    if (!directions_lead && text.advance() && !is_digit(text.rest().front())) written = text.take_direction();
    if (needs_directions && !written) {
      throw AmbiguityError(fmt::format("{}: expected one of U D L R F B at {}", place(), quote(start)),
                           AmbiguityError::Missing::move_notation);
    }
    const auto tile = parse_integer(digits);
    const auto fitting = moves_of_tiles(board, [&](Face face, Cell) { return face == tile; });
    if ((surplus != nullptr && surplus->count > 0) || fitting.empty()) {
      refuse_moves(surplus, 1, [&] {
        return fmt::format("{}: tile {} is not next to the blank", place(), quote(digits));
      });
      continue;
    }
    const Move move = fitting.front();
    if (written) {
      const Move said = *written;
      if (sense == 0) sense = said == move ? 1 : -1;
      if (said != (sense > 0 ? move : opposite(move))) {
        throw InputError(fmt::format("{}: tile {} cannot go with {}", place(), digits, letter_of(said)));
      }
    }
    board.try_move(move);
    moves.push_back(move);
  }
  return moves;
}

/// On a board with faces: words as `format_tile` writes them.
Moves read_faces(std::string_view text, Board board, Surplus* surplus) {
  static constexpr std::string_view kGaps = " \t\r\n,;[]\"'";
  Moves moves;
  for (std::size_t at = 0; (at = text.find_first_not_of(kGaps, at)) != kNowhere;) {
    const std::string_view word = text.substr(at, text.find_first_of(kGaps, at) - at);
    const std::string_view face = word.substr(0, word.find('@'));
    at += word.size();
    if (face.size() > 1 && !parse_integer(face))
      throw InputError(fmt::format("move {}: expected a tile at {}", moves.size() + 1, quote(word)));
    const auto fitting = moves_of_tiles(board, [&](Face shown, Cell cell) {
      return format_face(shown) == face &&
             (face == word || parse_integer(word.substr(face.size() + 1)) == board.shape().place(cell));
    });
    if (fitting.size() == 1 && (surplus == nullptr || surplus->count == 0)) {
      board.try_move(moves.emplace_back(fitting.front()));
      continue;
    }
    refuse_moves(surplus, 1, [&] {
      return fitting.empty()
                 ? fmt::format("move {}: tile {} is not next to the blank", moves.size() + 1, quote(word))
                 : fmt::format("move {}: {}", moves.size() + 1, hint_for_alike(board, fitting.front()));
    });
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

Moves read_moves(std::string_view text, const Board& board, MoveFormat format, Surplus* surplus) {
  const bool has_comments = surplus == nullptr;
  if (board.has_faces() && (format.notation == MoveNotation::numbers || !board.shape().has_directions()))
    return read_faces(text, board, surplus);
  if (!board.shape().has_directions()) {
    if (MoveScanner probe(text, format, has_comments); probe.advance() && probe.take_direction())
      throw InputError(
          fmt::format("on {} a move is a tile's number, and no direction", board.shape().name()));
    format = MoveNotation::numbers;
  }
  MoveScanner scanner(text, format, has_comments);
  if (format.notation == MoveNotation::numbers) return read_tiles(scanner, board, false, surplus);
  if (scanner.has_actions() || !scanner.advance() || !is_digit(scanner.rest().front()))
    return read_directions(scanner, board, format.notation, false, surplus);
  // A number before a direction is a tile's, or else it counts: the step in "1 up 2 left", the run in 2R.
  const auto read_counted = [&, steps = scanner.with_bare_steps()](bool are_steps, Surplus* its) {
    return read_directions(are_steps ? steps : scanner, board, format.notation, !are_steps, its);
  };
  Surplus unplayed;
  const bool are_steps = if_legal([&] { return read_counted(true, &unplayed); }).has_value();
  const auto counted = if_legal([&] { return read_counted(are_steps, nullptr); });
  const auto tiles = if_legal([&] { return read_tiles(scanner, board, true); });
  if (counted && tiles && *tiles != *counted) {
    throw AmbiguityError("the numbers could be tiles or counts: write a run as R2, and a step as 1. R",
                         AmbiguityError::Missing::move_notation);
  }
  if (counted || tiles) return counted ? *counted : *tiles;
  return are_steps ? read_counted(true, surplus) : read_tiles(scanner, board, true, surplus);
}

}  // namespace

MoveFormat::MoveFormat(MoveNotation named, std::string_view order) : notation(named) {
  for (const char letter : order) {
    const std::optional<Move> move = move_of_letter(letter);
    if (letter == ',') continue;
    if (!move || std::ranges::count(actions, *move) > 0)
      throw InputError(
          fmt::format("actions are directions, each once, as in URDL, and not {}", quote(order)));
    actions.push_back(*move);
  }
  if (!actions.empty() && notation == MoveNotation::numbers)
    throw InputError("numbers are either actions or tiles, so actions do not go with the notation 'numbers'");
}

Moves parse_moves(std::string_view text, const Board& board, const MoveFormat& format) {
  return read_moves(text, board, format, nullptr);
}

PlayedMoves play_moves(std::string_view text, const Board& board, const MoveFormat& format) {
  try {
    Surplus surplus;
    Moves legal = read_moves(text, board, format, &surplus);
    return {true, std::ssize(legal) + surplus.count, std::move(legal), std::move(surplus.reason)};
  } catch (const Error& error) {
    return {.reason = error.what()};
  }
}

std::optional<MoveNotation> notation_that_solves(std::string_view text, const Board& board, const Goal& goal,
                                                 MoveFormat tried) {
  const MoveNotation first = tried.notation;
  for (const MoveNotation notation : {MoveNotation::blank, MoveNotation::tile, MoveNotation::numbers}) {
    if (notation == first || (notation == MoveNotation::numbers && !tried.actions.empty())) continue;
    tried.notation = notation;
    const auto moves = if_legal([&] { return parse_moves(text, board, tried); });
    if (!moves) continue;
    Board end = board;
    end.apply(*moves);
    if (goal.is_met_by(end)) return notation;
  }
  return std::nullopt;
}

std::string format_tile(const Board& board, Cell cell) {
  const Face face = board.face(board[cell]);
  const auto is_rival = [&](Face shown, Cell next) { return shown == face && next != cell; };
  const bool has_rival = board.has_faces() && !moves_of_tiles(board, is_rival).empty();
  return has_rival ? fmt::format("{}@{}", format_face(face), board.shape().place(cell)) : format_face(face);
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
    if (!text.empty()) text += ' ';
    text += format_tile(current, current.shape().neighbour(current.blank(), move).value_or(0));
    current.apply({&move, 1});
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
