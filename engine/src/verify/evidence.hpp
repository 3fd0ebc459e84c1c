#pragma once

#include <string>

#include "taquin/verify.hpp"

namespace taquin {

/// Up to here a sweep of every arrangement takes about a second at most.
inline constexpr int kQuickCells = 12;

/// The evidence of a proof that did not count boards: the counts follow from the theorem.
[[nodiscard]] Evidence proof_by_argument(const Shape& shape, std::string summary);

/// Throws UnsupportedError for walls, a torus or a graph, which an argument by parity does not cover.
void require_box(const Shape& shape, std::string_view method);

}  // namespace taquin
