// Tests two guesses at which boards are solvable, on every arrangement of 2x4.

#include <iostream>

#include "taquin/notation.hpp"
#include "taquin/parity.hpp"
#include "taquin/verify.hpp"

namespace {

bool swaps_match_blank(const taquin::Board& board, const taquin::Board& goal) {
  return taquin::count_swaps(board, goal) % 2 == board.shape().distance(board.blank(), goal.blank()) % 2;
}

}  // namespace

int main() {
  const taquin::Board goal = taquin::Board::blank_last({2, 4});
  const taquin::Hypothesis as_text("even(inversions)");
  const taquin::Hypothesis as_code("swaps match the blank's distance", swaps_match_blank);
  for (const taquin::Hypothesis& hypothesis : {as_text, as_code}) {
    const taquin::Finding finding = taquin::verify(goal, {.hypothesis = hypothesis});
    std::cout << hypothesis.text() << ": ";
    if (finding.counterexample) {
      std::cout << "refuted by " << taquin::format_board(*finding.counterexample) << '\n';
    } else if (finding.verdict == taquin::Verdict::proved) {
      std::cout << "proved on " << finding.arrangements << " arrangements\n";
    }
  }
}
