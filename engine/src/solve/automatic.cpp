#include "solve/algorithms.hpp"
#include "solve/beam/beam.hpp"
#include "solve/beam/beam_guide.hpp"
#include "solve/beam/windows.hpp"
#include "solve/cost/cost_deepening.hpp"
#include "solve/ida/wide_ida.hpp"
#include "solve/proof/iterative_deepening.hpp"
#include "solve/search_resources.hpp"

namespace taquin {
namespace {

/// Runs a part for at most `seconds`, and names it in the result if it finds a shorter solution.
void run_part(SearchContext& search, const char* name, std::optional<double> seconds,
              const std::function<void()>& part) {
  if (search.is_proved()) return;
  const auto before = search.best_cost();
  if (seconds) {
    search.resources().run_within(*seconds, part);
  } else {
    part();
  }
  std::string& label = search.resources().labels().algorithm;
  if (search.best_cost() != before && (label != "meet" || std::string_view(name) != "ida")) label = name;
}

/// IDA* gets a short try, which settles easy boards. Then a beam finds a good solution. If that is near the
/// lower bound, IDA* has the rest of the time to rule out shorter ones, and else a wider beam has it.
void solve_by_search(SearchContext& search) {
  const int cells = search.goal().shape().cells();
  SearchResources& resources = search.resources();
  IterativeDeepening ida(search, search.options().all ? ProofMethod::ida : ProofMethod::any);
  if (needs_proof(search.options())) {
    ida.run();
    return;
  }
  resources.start_anytime();
  const double seconds = resources.seconds_left();
  const auto prove = [&] { ida.run(); };
  const auto improve = [&] { improve_by_beam(search); };
  // Up to 4x4 a proof nearly always comes, and past 3x3x3 it rarely does unless it comes at once.
  run_part(search, "ida", seconds * (cells <= 16 ? 0.5 : cells <= 27 ? 0.05 : 0.01), prove);
  run_part(search, "constructive", {}, [&] { offer_first_solution(search); });
  run_part(search, "beam", seconds * (cells <= 27 ? 0.1 : 0.03), improve);
  // Each two moves make a proof about six times as long, and tables win back some six moves.
  const auto is_provable = [&] {
    return search.best_length().value() - search.lower_bound() <= (cells <= 27 ? 20 : 12);
  };
  if (!is_provable()) run_part(search, "beam", resources.seconds_left(), improve);
  if (is_provable() || cells <= 16) run_part(search, "ida", resources.seconds_left(), prove);
}

void solve_small(SearchContext& search) {
  SearchResources& resources = search.resources();
  resources.labels().algorithm = "ida";
  const ExactTable* table = search.options().all ? nullptr : resources.exact_table();
  if (table != nullptr) return walk_down(search, *table);
  solve_by_search(search);
  resources.heuristics().note_search(search.goal().shape(), search.generated() / 2);
}

void solve_large(SearchContext& search) {
  constexpr std::uint64_t kQuickNodes = 1 << 20;
  const SolveOptions& options = search.options();
  if (options.all) throw LimitError("listing all shortest solutions takes at most 64 cells");
  if (options.checkpoint && options.on_notice)
    options.on_notice("a search of over 64 cells saves no checkpoint");
  SearchResources& resources = search.resources();
  if (!options.optimal) resources.start_anytime();
  run_part(search, "ida", options.optimal ? std::nullopt : std::optional(resources.seconds_left() / 20),
           [&] { try_wide_ida(search, options.optimal ? UINT64_MAX : kQuickNodes); });
  run_part(search, "constructive", {}, [&] { offer_first_solution(search); });
  if (options.optimal && !search.is_proved())
    throw LimitError("the board is too far from the goal to search for a shortest solution");
  if (!options.optimal) run_part(search, "beam", resources.seconds_left(), [&] { improve_by_beam(search); });
}

/// In another metric: IDA*, and if that takes long, the cheapest of a beam's short solutions.
void solve_by_cost(SearchContext& search) {
  SearchResources& resources = search.resources();
  const Shape& shape = search.goal().shape();
  CostDeepening ida(search, false);
  resources.labels().algorithm = "ida";
  if (needs_proof(search.options())) return ida.run();
  resources.start_anytime();
  const double seconds = resources.seconds_left();
  const auto prove = [&] {
    if (shape.cells() <= kMaxSearchCells) ida.run();
  };
  run_part(search, "ida", seconds * (shape.cells() <= 16 ? 0.9 : 0.5), prove);
  run_part(search, "constructive", {}, [&] { offer_first_solution(search); });
  if (Ways::suits(shape))
    run_part(search, "beam", resources.seconds_left(), [&] { improve_by_beam(search); });
}

/// A* where it serves, since a high weight sends IDA* down long blind alleys.
void solve_by_weight(SearchContext& search) {
  const Algorithm& algorithm = find_algorithm(search.options().metric == Metric::multi ? "ida" : "astar");
  if (search.goal().shape().cells() > algorithm.max_cells)
    throw LimitError("a weighted search takes at most 64 cells");
  search.resources().labels().algorithm = algorithm.name;
  algorithm.run(search);
}

/// A board that is too large to be solved anew can still have its windows shortened.
void solve_if_within_reach(SearchContext& search) {
  try {
    run_automatic(search);
  } catch (const Stopped&) {
    throw;
  } catch (const LimitError&) {
    if (needs_proof(search.options())) throw;
  }
}

}  // namespace

void run_automatic(SearchContext& search) {
  const SolveOptions& options = search.options();
  const Shape& shape = search.goal().shape();
  if (options.weight > 1) {
    solve_by_weight(search);
  } else if (options.metric != Metric::single) {
    solve_by_cost(search);
  } else if (shape.cells() > kMaxSearchCells) {
    solve_large(search);
  } else {
    solve_small(search);
  }
  SearchResources::Labels& labels = search.resources().labels();
  if (labels.algorithm == "beam" && Ways::suits(shape)) labels.heuristic = kLearnedLabel;
}

void run_shortening(SearchContext& search, const Moves& given) {
  SearchResources& resources = search.resources();
  resources.labels().algorithm = "given";
  if (!needs_proof(search.options())) resources.start_anytime();
  run_part(search, "loops", {}, [&] { search.offer(without_loops(search.start(), given, search.limits())); });
  if (search.is_proved()) return;
  if (needs_proof(search.options())) return run_automatic(search);
  const std::string label = resources.labels().algorithm;
  const std::optional<int> length = search.best_length();
  const double share = BeamGuide::suits(search.goal().shape()) ? 0.8 : 0.3;
  resources.run_within(share * resources.seconds_left(), [&] { solve_if_within_reach(search); });
  if (search.best_length() == length) resources.labels().algorithm = label;
  run_part(search, "windows", resources.seconds_left(), [&] { improve_by_windows(search); });
}

}  // namespace taquin
