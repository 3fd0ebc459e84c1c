#include "solve/proof/open_iteration.hpp"

#include "notation/move_letters.hpp"

namespace taquin {

/// A move that has no letter is its number with this bit.
constexpr int kUnlettered = 0x80;

std::string lines_of(std::span<const Moves> walks) {
  std::string lines;
  for (const Moves& walk : walks) {
    for (const Move move : walk)
      lines +=
          move <= kMoves.back() ? letter_of(move) : static_cast<char>(kUnlettered | static_cast<int>(move));
    lines += '\n';
  }
  return lines;
}

std::vector<Moves> walks_in(std::string_view lines) {
  std::vector<Moves> walks(1);
  for (const char letter : lines) {
    if (letter == '\n') {
      walks.emplace_back();
    } else {
      walks.back().push_back(move_of_letter(letter).value_or(static_cast<Move>(letter & (kUnlettered - 1))));
    }
  }
  walks.pop_back();
  return walks;
}

}  // namespace taquin
