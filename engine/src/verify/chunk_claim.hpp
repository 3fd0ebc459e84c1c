#pragma once

#include <functional>
#include <span>

#include "bfs/sweep/chunk_space.hpp"
#include "bfs/sweep/stage.hpp"
#include "taquin/parity.hpp"

namespace taquin {

/// Sets the bits of those arrangements of a chunk that a claim calls solvable, and clears the others.
/// It is called from many threads.
using ChunkClaim = std::function<void(ChunkId chunk, std::span<Word> accepted)>;

/// Prepares a claim for a space of whole boards, which outlives the result.
using ClaimMaker = std::function<ChunkClaim(const ChunkSpace& space, const Stage& boards)>;

/// That of the BlockRule for the boards' goal.
[[nodiscard]] ChunkClaim make_block_claim(const ChunkSpace& space, const Stage& boards);

class Expression;
class Hypothesis;

[[nodiscard]] ClaimMaker claim_of(const Rule& rule);
[[nodiscard]] ClaimMaker claim_of(const Expression& expression);
[[nodiscard]] ClaimMaker claim_of(const Hypothesis& hypothesis);

}  // namespace taquin
