#include "verify/evidence.hpp"

#include "board/combinatorics.hpp"

namespace taquin {

Evidence proof_by_argument(const Shape& shape, std::string summary) {
  constexpr int kMaxCountedCells = 1000;  // 1000! already has 2,568 digits
  Evidence evidence{.verdict = Verdict::proved,
                    .wrongly_accepted = 0,
                    .wrongly_rejected = 0,
                    .summary = std::move(summary)};
  if (shape.cells() <= kMaxCountedCells) {
    evidence.arrangements = factorial_digits(shape.cells());
    evidence.reachable = shape.is_line() ? std::to_string(shape.cells()) : factorial_digits(shape.cells(), 2);
  }
  return evidence;
}

}  // namespace taquin
