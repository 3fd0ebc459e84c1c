#include "solve/algorithms.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "board/topology.hpp"
#include "taquin/errors.hpp"
#include "taquin/text.hpp"

namespace taquin {

std::span<const Algorithm> algorithms() {
  constexpr int kPacked = Topology::kMaxCells;
  // name, summary, max_cells, is_optimal, uses_heuristic, lists_all, run
  static const std::vector<Algorithm> all{
      {"auto", "optimal if the proof comes in time (10 s), else the best found", Shape::kMaxCells, true, true,
       true, run_automatic},
      {"ida", "iterative-deepening A* (Korf, 1985)", kPacked, true, true, true, run_ida},
      {"astar", "A* (Hart, Nilsson and Raphael, 1968)", kPacked, true, true, false, run_astar},
      {"bibfs", "bidirectional breadth-first search", kPacked, true, false, false, run_bibfs},
      {"mm", "meet in the middle (Holte and others, 2016)", kPacked, true, true, false, run_mm},
      {"nbs", "near-optimal bidirectional search (Chen and others, 2017)", kPacked, true, true, false,
       run_nbs},
      {"bae", "BAE* (Sadhukhan, 2013)", kPacked, true, true, false, run_bae},
      {"beam", "shorter solutions for more time (10 s)", kPacked, false, true, false, run_beam},
      {"constructive", "places the tiles one by one, on any shape", Shape::kMaxCells, false, false, false,
       run_constructive},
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
  std::ranges::reverse(to_start);
  std::ranges::transform(to_start, to_start.begin(), opposite);
  to_start.insert(to_start.end(), to_goal.begin(), to_goal.end());
  return to_start;
}

}  // namespace taquin
