#pragma once

#include <optional>

#include "support/text/characters.hpp"
#include "taquin/shape.hpp"
#include "taquin/text.hpp"

namespace taquin {

constexpr char letter_of(Move move) { return std::string_view("FBUDLR")[static_cast<int>(move)]; }

/// Takes either case.
constexpr std::optional<Move> move_of_letter(char letter) {
  for (const Move move : kMoves) {
    if (letter_of(move) == to_upper(letter)) return move;
  }
  return std::nullopt;
}

}  // namespace taquin
