#pragma once

#include <span>
#include <string_view>

#include "taquin/board.hpp"
#include "taquin/limits.hpp"

namespace taquin {

class Job;

struct Algorithm {
  std::string_view name;
  std::string_view summary;
  int max_cells;
  bool is_optimal;
  bool uses_heuristic;
  bool lists_all;
  /// Sets the solution's moves for a board that is solvable.
  void (*run)(Job& job);
};

/// Help, parsing and the tests all read this list, so a new algorithm is a file and a row.
[[nodiscard]] std::span<const Algorithm> algorithms();
/// Throws InputError.
[[nodiscard]] const Algorithm& find_algorithm(std::string_view name);

void run_automatic(Job& job);
void run_constructive(Job& job);
void run_beam(Job& job);
/// Shortens the job's solution until its deadline, which it must have.
void improve_by_beam(Job& job);
/// The constructive solver's moves, for a board that is solvable. Throws LimitError and Stopped.
[[nodiscard]] Moves construct_solution(const Board& start, const Board& goal, const Limits& limits);
/// For boards near the goal on shapes of any size. Returns whether it found a shortest solution.
bool try_wide_ida(Job& job, std::uint64_t max_nodes);
void run_ida(Job& job);
void run_astar(Job& job);
void run_bibfs(Job& job);
void run_mm(Job& job);
void run_nbs(Job& job);
void run_bae(Job& job);

/// The moves from start to goal, given those from a board between them to each.
[[nodiscard]] Moves joined(Moves to_start, const Moves& to_goal);

}  // namespace taquin
