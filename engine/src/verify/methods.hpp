#pragma once

#include "taquin/blocks.hpp"
#include "taquin/parity.hpp"
#include "verify/evidence.hpp"

// What a trial is run by. The exhaustive sweep and the checker of certificates have headers of their own.
namespace taquin {

/// The method that the options ask for, by name or by what they save. Throws InputError if they do not suit
/// it.
[[nodiscard]] Method asked_method(const VerifyOptions& options);

/// Throws InputError for options that need a goal of one board.
void require_suits_set(const VerifyOptions& options);

/// Whether a shape is too large for a quick sweep, and the rule says that few of its boards are solvable.
[[nodiscard]] bool suits_frontier(const Shape& shape);

/// Visits every board that reaches the goal. The rule is proved if it accepts each, and they are as many as
/// it accepts in all. Throws LimitError if they do not fit.
[[nodiscard]] Evidence verify_by_frontier(const BlockRule& rule, const Limits& limits);

/// For a set: lists the boards that it tells apart and that can reach it, and compares the rule with those.
[[nodiscard]] Evidence verify_set(const Goal& set, const Limits& limits);
/// Throws LimitError if those are too many.
void require_set_verifiable(const Goal& set);

/// Makes a certificate and checks it, and writes it if the trial asks for that.
[[nodiscard]] Evidence certify(const Trial& trial, const Rule& rule, const Limits& limits);

/// Shows by search that any six tiles can be brought to any six cells. The puzzle's group is then
/// 6-transitive, and by the classification of finite simple groups it holds every even permutation.
/// With fewer than eight tiles, all but two of them are enough. Throws InputError on a line.
[[nodiscard]] Evidence verify_by_transitivity(const Board& goal, const Rule& rule, const Limits& limits);

/// Throws what verify_by_transitivity would throw before it starts.
void require_transitivity_fits(const Shape& shape, const Limits& limits);

/// Compares a hypothesis with the proved rule. The simplest boards come first: the goal, the blank in
/// each cell, single exchanges and short walks; then random ones. It can support but never prove.
[[nodiscard]] Evidence sample_hypothesis(const Board& goal, const Hypothesis& hypothesis,
                                         const VerifyOptions& options, const Limits& limits);

/// Solves random boards that the rule accepts, and replays the solutions.
[[nodiscard]] Evidence sample_solutions(const Board& goal, const Rule& rule, const VerifyOptions& options,
                                        const Limits& limits);

}  // namespace taquin
