#pragma once

#include "board/rule/loop_group.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// A walk that has the `wanted` effect, which the generators must allow. They are those of one block. Throws
/// LimitError for too many slots, and Stopped.
[[nodiscard]] Moves loop_with_effect(const Permutation& wanted, std::span<const Loop> generators,
                                     const Limits& limits);

}  // namespace taquin
