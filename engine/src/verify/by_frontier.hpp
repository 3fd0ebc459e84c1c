#pragma once

#include "taquin/blocks.hpp"
#include "verify/evidence.hpp"

namespace taquin {

/// Whether a shape is too large for a quick sweep, and the rule says that few of its boards are solvable.
[[nodiscard]] bool suits_frontier(const Shape& shape);

/// Visits every board that reaches the goal. The rule is proved if it accepts each, and they are as many as
/// it accepts in all. Throws LimitError if they do not fit.
[[nodiscard]] Evidence verify_by_frontier(const BlockRule& rule, const Limits& limits);

/// For a set: lists the boards that it tells apart and that can reach it, and compares the rule with those.
[[nodiscard]] Evidence verify_set(const Goal& set, const Limits& limits);
/// Throws LimitError if those are too many.
void require_set_verifiable(const Goal& set);

}  // namespace taquin
