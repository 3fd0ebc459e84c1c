#include <fmt/format.h>

#include "notation/tile_moves.hpp"
#include "taquin/array_moves.hpp"
#include "taquin/errors.hpp"

namespace taquin {

PlayedMoves ArrayMoves::play(std::span<const std::int64_t> numbers, Board board,
                             const MoveFormat& format) const {
  const Shape shape = board.shape();
  if (!shape.has_directions() && !format.actions.empty())
    throw InputError(fmt::format("{} has no directions for actions to name", shape.name()));
  std::string hint;
  const auto move_for = [&](std::int64_t number) -> std::optional<Move> {
    if (format.notation == MoveNotation::numbers) {
      const auto fitting =
          moves_of_tiles(board, [&](Face face, Cell) { return number > 0 && face == number; });
      if (fitting.size() > 1) hint = ": " + hint_for_alike(board, fitting.front());
      return fitting.size() == 1 ? std::optional(fitting.front()) : std::nullopt;
    }
    if (number < 0 || number >= (format.actions.empty() ? size_ : std::ssize(format.actions)))
      return std::nullopt;
    const auto move = static_cast<int>(number);
    if (shape.has_directions()) {
      const Move named = format.actions.empty() ? kActions[move] : format.actions[move];
      return format.notation == MoveNotation::tile ? opposite(named) : named;
    }
    const std::size_t blank = walls_.empty() ? board.blank() : shape.place(board.blank());
    return after(blank, move) == kIllegal ? std::nullopt : std::optional(move_of(blank, move));
  };
  PlayedMoves played{.is_readable = true, .length = std::ssize(numbers)};
  for (const std::int64_t number : numbers) {
    const std::optional<Move> move = move_for(number);
    if (!move || !board.try_move(*move)) {
      played.reason = fmt::format("move {} is illegal{}", played.legal.size() + 1, hint);
      break;
    }
    played.legal.push_back(*move);
  }
  return played;
}

}  // namespace taquin
