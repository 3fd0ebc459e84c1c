#pragma once

#include <functional>
#include <optional>

#include "taquin/parity.hpp"
#include "verify/evidence.hpp"

namespace taquin {

/// Gives a certificate's loops one at a time, then nothing.
using LoopSource = std::function<std::optional<Moves>()>;

/// Replays a certificate on a plain board, knowing nothing of how it was made. The rule is proved if
///
///  - no move changes its answer, so that it accepts every reachable board, and
///  - each loop turns exactly three tiles, and together the loops link all tiles. Such 3-cycles
///    generate every even permutation, so every board that it accepts is reachable.
///
/// On a line the loops must instead take the blank to both ends.
[[nodiscard]] Evidence check_certificate(const Board& goal, const Rule& rule, const LoopSource& next_loop,
                                         const Limits& limits);

/// A refutation, if moves do not keep the rule's answer or it parts boards by more than parity; or a stop.
[[nodiscard]] std::optional<Evidence> refute_by_invariant(const Board& goal, const Rule& rule,
                                                          const Limits& limits);

}  // namespace taquin
