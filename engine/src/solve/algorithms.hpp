#pragma once

#include "taquin/algorithm.hpp"

namespace taquin {

class Search;

/// What an iteration may be: one walk from the start, a meeting, whichever is forecast to be quickest, or a
/// walk as in Korf (1985).
enum class ProofMethod : std::uint8_t { ida, meet, any, textbook };

/// That of an algorithm whose iterations can be shared, saved and forecast.
[[nodiscard]] std::optional<ProofMethod> method_of(const Algorithm& algorithm);

// The built-in algorithms. Each is a file, and a row of the table in algorithms.cpp.

void run_astar(SearchContext& search);
void run_bibfs(SearchContext& search);
void run_mm(SearchContext& search);
void run_nbs(SearchContext& search);
void run_bae(SearchContext& search);
void run_beam(SearchContext& search);
void run_constructive(SearchContext& search);

// These go by iterations, which the solver shares among ranks, saves and forecasts.

void run_automatic(Search& search);
void run_ida(Search& search);
void run_plain_ida(Search& search);
void run_meet(Search& search);

/// IDA* with the Manhattan distance, for boards near the goal on shapes of any size. Throws Stopped.
void try_wide_ida(Search& search, std::uint64_t max_nodes);

/// The two steps of shortening a solution that has been offered. The first needs no bound, so it can come
/// before one is sought.
void drop_loops(Search& search, const Moves& given);
void run_shortening(Search& search);

/// The moves from start to goal, given those from a board between them to each.
[[nodiscard]] Moves joined(Moves to_start, const Moves& to_goal);

}  // namespace taquin
