#include "solve/option_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "heuristics/choice/by_metric.hpp"
#include "taquin/field.hpp"
#include "taquin/front_end/files.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {

void require_sound(const SolverState& solver) {
  const SolveOptions& options = solver.options;
  const Algorithm& algorithm = solver.algorithm;
  if (algorithm.name.empty() || !algorithm.run)
    throw InputError("an algorithm needs a name and a function to run");
  if (options.all && !algorithm.lists_all)
    throw InputError(fmt::format("{} cannot list all solutions: use ida", algorithm.name));
  if (options.optimal && !algorithm.is_optimal)
    throw InputError(fmt::format("{} cannot prove a solution optimal", algorithm.name));
  if (options.split && std::abs(*options.split) > kMaxSplit)
    throw InputError(fmt::format("a split is from -{0} to {0}, not {1}", kMaxSplit, *options.split));
  if ((options.split || options.filter_bytes) && !algorithm.takes_split)
    throw InputError(fmt::format("only meet has a split and a filter, not {}", algorithm.name));
  if (std::isnan(options.weight) || options.weight < 1 || options.weight > kMaxWeight)
    throw InputError(fmt::format("a weight is from 1 to {}, not {}", kMaxWeight, options.weight));
  if (!options.checkpoint) return;
  require_planned_proof(solver, "cannot save a checkpoint");
  if (options.all) throw InputError("a search for all solutions cannot save a checkpoint");
  make_folder(options.checkpoint->folder);
}

void require_planned_proof(const SolverState& solver, std::string_view lack) {
  if (solver.algorithm.has_planned_proof()) return;
  throw InputError(
      fmt::format("{} {}: {} ida or meet", solver.algorithm.name, lack,
                  solver.options.custom_algorithm ? "give it the proof_method any," : "use auto,"));
}

void require_heuristic_suits_metric(const SolverState& solver) {
  MetricHeuristics::of(solver.options.metric)
      .require_takes(solver.caches->heuristics.chosen(), solver.options.custom_heuristic != nullptr);
}

void require_supported(const SolverState& solver, const Goal& goal) {
  const Shape& shape = goal.shape();
  const SolveOptions& options = solver.options;
  const std::string name = printable(solver.algorithm.name);
  if (!goal.is_plain() && !solver.algorithm.takes_sets)
    throw UnsupportedError(fmt::format("{} needs a goal of one board: use auto, ida, astar or bibfs", name));
  if (options.weight > 1 && !solver.algorithm.takes_weight)
    throw UnsupportedError(fmt::format("{} takes no weight: use auto, astar or ida", name));
  if (options.weight > 1 && needs_proof(options))
    throw UnsupportedError("a weighted search proves no solution optimal");
  if (counts_moves(options.metric)) return;
  const std::string_view metric = name_of(options.metric, kMetricNames);
  if (std::ranges::count(solver.algorithm.metrics, options.metric) == 0)
    throw UnsupportedError(fmt::format("{} does not minimise the metric {}: use auto or ida", name, metric));
  if (options.all) throw UnsupportedError("only the metric single has its solutions listed");
  const std::vector<Face> faces = goal.board.has_faces() ? goal.board.faces() : std::vector<Face>();
  if (rules_of(options.metric).price != nullptr &&
      std::ranges::any_of(faces, [](Face face) { return face < 0 || face >= kMaxSearchCells; }))
    throw UnsupportedError(
        fmt::format("the metric {} charges each tile its number, so it takes no letter, no * on the board, "
                    "and no number from {} on",
                    metric, kMaxSearchCells));
  require_metric_suits(options.metric, shape);
  if (solver.algorithm.uses_heuristic) require_heuristic_suits_metric(solver);
}

void require_within_reach(const SolverState& solver, const Shape& shape) {
  const Algorithm& algorithm = solver.algorithm;
  const bool needs_tables =
      algorithm.uses_heuristic && solver.caches->heuristics.chosen().family == HeuristicFamily::tables;
  const int most = needs_tables ? std::min(kMaxTableCells, algorithm.max_cells) : algorithm.max_cells;
  if (shape.cells() <= most) return;
  throw LimitError(fmt::format("{} takes at most {} cells, and {} has {}",
                               needs_tables ? "pdb" : algorithm.name, most, shape.name(), shape.cells()));
}

}  // namespace taquin
