#include "solve/algorithms.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "board/graphs/topology.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

std::vector<Metric> metrics_where(bool (*holds)(const MetricRules&)) {
  std::vector<Metric> metrics;
  for (std::size_t at = 0; at < kMetrics.size(); ++at) {
    if (holds(kMetrics[at])) metrics.push_back(static_cast<Metric>(at));
  }
  return metrics;
}

}  // namespace

static_assert(kMaxSearchCells == Topology::kMaxCells);

std::span<const Algorithm> algorithms() {
  // Help, parsing and the tests all read this table.
  static const std::vector<Metric> every = metrics_where([](const MetricRules&) { return true; });
  static const std::vector<Metric> by_tile =
      metrics_where([](const MetricRules& its) { return !its.joins_slides; });
  static const std::vector<Algorithm> all{
      {.name = "auto",
       .run = run_automatic,
       .summary = "optimal if the proof comes in time (10 s), else the best found",
       .max_cells = Shape::kMaxCells,
       .lists_all = true,
       .takes_weight = true,
       .metrics = every,
       .takes_sets = true,
       .takes_pruning = true,
       .shortens = true,
       .proof_method = ProofMethod::any},
      {.name = "ida",
       .run = &SearchContext::prove,
       .summary = "iterative-deepening A* (Korf, 1985)",
       .lists_all = true,
       .takes_weight = true,
       .metrics = every,
       .takes_sets = true,
       .takes_pruning = true,
       .proof_method = ProofMethod::ida},
      {.name = "plain-ida",
       .run = &SearchContext::prove,
       .summary = "IDA* as in the textbook, on one thread",
       .takes_weight = true,
       .metrics = every,
       .takes_sets = true,
       .proof_method = ProofMethod::textbook},
      {.name = "meet",
       .run = &SearchContext::prove,
       .summary = "depth-first from both ends, in little memory",
       .takes_pruning = true,
       .takes_split = true,
       .proof_method = ProofMethod::meet},
      {.name = "astar",
       .run = run_astar,
       .summary = "A* (Hart, Nilsson and Raphael, 1968)",
       .takes_weight = true,
       .metrics = by_tile,
       .takes_sets = true},
      {.name = "bibfs",
       .run = run_bibfs,
       .summary = "bidirectional breadth-first search",
       .uses_heuristic = false,
       .takes_sets = true},
      {.name = "mm",
       .run = run_mm,
       .summary = "meet in the middle (Holte and others, 2016)",
       .metrics = by_tile},
      {.name = "nbs",
       .run = run_nbs,
       .summary = "near-optimal bidirectional search (Chen and others, 2017)",
       .metrics = by_tile},
      {.name = "bae", .run = run_bae, .summary = "BAE* (Sadhukhan, 2013)", .metrics = by_tile},
      {.name = "beam",
       .run = run_beam,
       .summary = "shorter solutions for more time (10 s), by a learned ranking",
       .max_cells = Shape::kMaxCells,
       .is_optimal = false,
       .takes_sets = true},
      {.name = "constructive",
       .run = run_constructive,
       .summary = "places the tiles one by one, on any shape",
       .max_cells = Shape::kMaxCells,
       .is_optimal = false,
       .uses_heuristic = false,
       .metrics = every,
       .takes_sets = true},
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
