#pragma once

#include "taquin/checkpoint.hpp"
#include "taquin/communicator.hpp"
#include "verify/chunk_claim.hpp"
#include "verify/evidence.hpp"

namespace taquin {

/// Finds every board that reaches `goal`, by a search with room for all n! arrangements, and compares
/// each arrangement with the claim. Throws LimitError if that cannot fit.
[[nodiscard]] Evidence verify_exhaustively(const Board& goal, const ClaimMaker& claim, const Limits& limits,
                                           const std::optional<Checkpointing>& checkpoint = {},
                                           Communicator& communicator = Communicator::alone());

/// Throws the LimitError that verify_exhaustively would.
void require_exhaustive_fits(const Shape& shape, const Limits& limits,
                             Communicator& communicator = Communicator::alone());

}  // namespace taquin
