#include "verify/evidence.hpp"

#include <fmt/format.h>
#include "board/packing/combinatorics.hpp"

namespace taquin {

Evidence proof_by_argument(const Shape& shape, std::string summary) {
  constexpr int kMaxCountedCells = 1000;  // 1000! already has 2,568 digits
  Evidence evidence{.verdict = Verdict::proved,
                    .wrongly_accepted = 0,
                    .wrongly_rejected = 0,
                    .summary = std::move(summary)};
  if (shape.cells() <= kMaxCountedCells) {
    evidence.arrangements = factorial_digits(shape.cells());
    evidence.reachable =
        shape.is_line() ? std::to_string(shape.cells()) : factorial_digits(shape.cells(), "2");
    if (shape.is_line()) evidence.components = factorial_digits(shape.cells() - 1);
  }
  if (!shape.is_line()) evidence.components = "2";
  return evidence;
}

void require_box(const Shape& shape, std::string_view method) {
  if (shape.is_box()) return;
  throw UnsupportedError(
      fmt::format("{} proves the parity rule of a box; on {} the methods are exhaustive and sampled", method,
                  shape.name()));
}

}  // namespace taquin
