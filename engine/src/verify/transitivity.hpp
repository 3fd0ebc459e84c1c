#pragma once

#include "taquin/parity.hpp"
#include "verify/evidence.hpp"

namespace taquin {

/// Shows by search that any six tiles can be brought to any six cells. The puzzle's group is then
/// 6-transitive, and by the classification of finite simple groups it holds every even permutation.
/// With fewer than eight tiles, all but two of them are enough. Throws InputError on a line.
[[nodiscard]] Evidence verify_by_transitivity(const Board& goal, const Rule& rule, const Limits& limits);

/// Throws what verify_by_transitivity would throw before it starts.
void require_transitivity_fits(const Shape& shape, const Limits& limits);

}  // namespace taquin
