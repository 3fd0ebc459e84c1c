#pragma once

#include "taquin/algorithm.hpp"

namespace taquin {

// The built-in algorithms. Each is a file, and a row of the table in algorithms.cpp.

void run_automatic(SearchContext& search);
void run_ida(SearchContext& search);
void run_plain_ida(SearchContext& search);
void run_meet(SearchContext& search);
void run_astar(SearchContext& search);
void run_bibfs(SearchContext& search);
void run_mm(SearchContext& search);
void run_nbs(SearchContext& search);
void run_bae(SearchContext& search);
void run_beam(SearchContext& search);
void run_constructive(SearchContext& search);

/// `auto`, from a solution that has been offered.
void run_shortening(SearchContext& search, const Moves& given);

/// The moves from start to goal, given those from a board between them to each.
[[nodiscard]] Moves joined(Moves to_start, const Moves& to_goal);

}  // namespace taquin
