#pragma once

#include <array>
#include <optional>

#include "support/text/characters.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/shape.hpp"

namespace taquin {

constexpr char letter_of(Move move) { return std::string_view("FBUDLR")[static_cast<int>(move)]; }

/// Takes either case.
inline std::optional<Move> move_of_letter(char letter) {
  static constexpr auto kByLetter = [] {
    std::array<std::optional<Move>, 256> table{};
    for (const Move move : kMoves) table[letter_of(move)] = table[to_lower(letter_of(move))] = move;
    return table;
  }();
  return kByLetter[static_cast<unsigned char>(letter)];
}

}  // namespace taquin
