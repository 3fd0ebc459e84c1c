#include "solve/proof/open_iteration.hpp"

#include "notation/move_letters.hpp"

namespace taquin {

std::string lines_of(std::span<const Moves> walks) {
  std::string lines;
  for (const Moves& walk : walks) {
    for (const Move move : walk) lines += letter_of(move);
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
      walks.back().push_back(move_of_letter(letter).value());
    }
  }
  walks.pop_back();
  return walks;
}

}  // namespace taquin
