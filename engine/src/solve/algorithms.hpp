#pragma once

#include "taquin/algorithm.hpp"

namespace taquin {

// The built-in algorithms. Each is a row of the table in algorithms.cpp, and gets what a user's gets.

void run_automatic(SearchContext& search);
void run_astar(SearchContext& search);
void run_bibfs(SearchContext& search);
void run_mm(SearchContext& search);
void run_nbs(SearchContext& search);
void run_bae(SearchContext& search);
void run_beam(SearchContext& search);
void run_constructive(SearchContext& search);

/// IDA* with the Manhattan distance, for boards near the goal on shapes of any size. Throws Stopped.
void try_wide_ida(SearchContext& search, std::uint64_t max_nodes);

/// The two steps of shortening a solution that has been offered. The first needs no bound, so it can come
/// before one is sought.
void drop_loops(SearchContext& search, const Moves& given);
void run_shortening(SearchContext& search, const Algorithm& anew);

/// The moves from start to goal, given those from a board between them to each.
[[nodiscard]] Moves joined(Moves to_start, const Moves& to_goal);

}  // namespace taquin
