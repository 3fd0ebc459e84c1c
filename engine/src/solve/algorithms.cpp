#include "solve/algorithms.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "board/topology.hpp"
#include "taquin/errors.hpp"
#include "taquin/text.hpp"

namespace taquin {

static_assert(kMaxSearchCells == Topology::kMaxCells);

std::span<const Algorithm> algorithms() {
  // Help, parsing and the tests all read this table.
  static const std::vector<Algorithm> all{
      {.name = "auto",
       .run = run_automatic,
       .summary = "optimal if the proof comes in time (10 s), else the best found",
       .max_cells = Shape::kMaxCells,
       .lists_all = true},
      {.name = "ida", .run = run_ida, .summary = "iterative-deepening A* (Korf, 1985)", .lists_all = true},
      {"meet", run_meet, "depth-first from both ends, in little memory"},
      {"astar", run_astar, "A* (Hart, Nilsson and Raphael, 1968)"},
      {.name = "bibfs",
       .run = run_bibfs,
       .summary = "bidirectional breadth-first search",
       .uses_heuristic = false},
      {"mm", run_mm, "meet in the middle (Holte and others, 2016)"},
      {"nbs", run_nbs, "near-optimal bidirectional search (Chen and others, 2017)"},
      {"bae", run_bae, "BAE* (Sadhukhan, 2013)"},
      {.name = "beam",
       .run = run_beam,
       .summary = "shorter solutions for more time (10 s), by a learned ranking",
       .max_cells = Shape::kMaxCells,
       .is_optimal = false},
      {.name = "constructive",
       .run = run_constructive,
       .summary = "places the tiles one by one, on any shape",
       .max_cells = Shape::kMaxCells,
       .is_optimal = false,
       .uses_heuristic = false},
  };
  return all;
}

const Algorithm& find_algorithm(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Algorithm& algorithm : algorithms()) {
    if (algorithm.name == name) return algorithm;
    names.push_back(algorithm.name);
  }
  throw InputError(fmt::format("{} is not an algorithm: use one of {}", quote(name), fmt::join(names, ", ")));
}

Moves joined(Moves to_start, const Moves& to_goal) {
  Moves moves = reversed(std::move(to_start));
  moves.insert(moves.end(), to_goal.begin(), to_goal.end());
  return moves;
}

}  // namespace taquin
