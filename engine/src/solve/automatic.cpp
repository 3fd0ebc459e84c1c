#include <algorithm>

#include "heuristics/choice/prices.hpp"
#include "solve/algorithms.hpp"
#include "solve/beam/beam.hpp"
#include "solve/beam/beam_guide.hpp"
#include "solve/beam/windows.hpp"
#include "solve/ending.hpp"
#include "solve/options.hpp"

namespace taquin {
namespace {

const prices::Schedule& schedule_for(const Shape& shape) {
  return *std::ranges::lower_bound(prices::kSchedules, shape.cells(), {}, &prices::Schedule::cells);
}

/// Unless the search is over. One that has a share of `seconds` is only a try.
void run_part(SearchContext& search, std::optional<double> seconds, const std::function<void()>& part) {
  if (search.is_proved()) return;
  seconds ? try_within(search, *seconds, part) : part();
}

/// The same, for a part that the result names if it finds a cheaper solution.
void run_part(SearchContext& search, const char* name, std::optional<double> seconds,
              const std::function<void()>& part, const char* heuristic = "") {
  const auto before = search.best_cost();
  run_part(search, seconds, part);
  if (search.best_cost() != before) search.notes().credit(name, heuristic);
}

void try_proof(SearchContext& search, double seconds) {
  run_part(search, seconds, [&] { search.prove(); });
}

void construct(SearchContext& search) {
  run_part(search, "constructive", {}, [&] { offer_first_solution(search); });
}

void run_beams(SearchContext& search, double seconds) {
  run_part(
      search, "beam", seconds, [&] { improve_by_beam(search); },
      is_learned_beam_first(search.wanted()) ? kLearnedLabel : "");
}

/// Without a table of distances, IDA* gets a short try, which settles easy boards. Then a beam finds a good
/// solution. If that is near the lower bound, IDA* has the rest of the time to rule out shorter ones, and
/// else a wider beam has it.
void solve_small(SearchContext& search) {
  const prices::Schedule& schedule = schedule_for(search.goal().shape());
  search.notes().algorithm = "ida";
  if (search.look_up()) return;
  if (needs_proof(search.options())) return search.prove();
  search.start_anytime();
  const double seconds = search.limits().seconds_left();
  try_proof(search, seconds * schedule.first_proof);
  construct(search);
  run_beams(search, seconds * schedule.first_beam);
  const auto is_provable = [&] {
    return search.best_length().value() - search.lower_bound() <= schedule.provable_gap;
  };
  if (!is_provable()) run_beams(search, search.limits().seconds_left());
  if (is_provable() || &schedule == prices::kSchedules.data())
    try_proof(search, search.limits().seconds_left());
}

void solve_large(SearchContext& search) {
  const SolveOptions& options = search.options();
  if (options.all) throw LimitError("listing all shortest solutions takes at most 64 cells");
  if (options.checkpoint) search.limits().notify("a search of over 64 cells saves no checkpoint");
  if (!options.optimal) search.start_anytime();
  run_part(
      search, "ida",
      options.optimal ? std::nullopt
                      : std::optional(prices::kShareForWideProof * search.limits().seconds_left()),
      [&] { try_wide_ida(search, options.optimal ? UINT64_MAX : prices::kMostWideNodes); }, "manhattan");
  construct(search);
  if (options.optimal && !search.is_proved())
    throw LimitError("the board is too far from the goal to search for a shortest solution");
  if (!options.optimal) run_beams(search, search.limits().seconds_left());
}

/// A beam's solutions are short in single moves, and the cheapest of them is kept.
void settle_for_beam(SearchContext& search) {
  construct(search);
  if (Displacements::suits(search.goal().shape())) run_beams(search, search.limits().seconds_left());
}

/// How much of the time a search gets before `settle_for_beam`.
double share_before_beam(const Shape& shape) {
  return !Displacements::suits(shape) ? 1 : schedule_for(shape).other_costs;
}

/// In another metric: IDA*, and if that takes long, a beam.
void solve_by_cost(SearchContext& search) {
  const Shape& shape = search.goal().shape();
  search.notes().algorithm = "ida";
  if (needs_proof(search.options())) return search.prove();
  search.start_anytime();
  if (shape.cells() <= kMaxSearchCells)
    try_proof(search, search.limits().seconds_left() * share_before_beam(shape));
  settle_for_beam(search);
}

/// A* where it serves, since a high weight sends IDA* down long blind alleys. If that meets a limit, a beam's
/// solution may still be within the weight.
void solve_by_weight(SearchContext& search) {
  const bool needs_ida = rules_of(search.options().metric).joins_slides || search.options().checkpoint;
  const Algorithm& algorithm = find_algorithm(needs_ida ? "ida" : "astar");
  const Shape& shape = search.goal().shape();
  search.notes().algorithm = algorithm.name;
  std::exception_ptr limit;
  const auto try_search = [&] {
    limit = limit_met_by([&] {
      if (shape.cells() > algorithm.max_cells) throw LimitError("a weighted search takes at most 64 cells");
      algorithm.run(search);
    });
  };
  // With no time limit the search runs to its end, and only a beam after it has the default one.
  const bool is_timed = search.limits().deadline.has_value();
  if (is_timed) {
    search.start_anytime();
    search.run_within(search.limits().seconds_left() * share_before_beam(shape), try_search);
  } else {
    try_search();
  }
  if (!limit) return;
  if (!is_timed) search.start_anytime();
  settle_for_beam(search);
  if (!search.is_within_weight()) std::rethrow_exception(limit);
}

void solve_as_suits(SearchContext& search) {
  const SolveOptions& options = search.options();
  if (options.weight > 1) return solve_by_weight(search);
  if (!counts_moves(options.metric)) return solve_by_cost(search);
  search.goal().shape().cells() > kMaxSearchCells ? solve_large(search) : solve_small(search);
}

}  // namespace

void run_automatic(SearchContext& search) {
  const std::exception_ptr limit = limit_met_by([&] { solve_as_suits(search); });
  // Tables can meet a limit before any part has run.
  if (!search.best_length() && !needs_proof(search.options()) &&
      search.goal().shape().cells() <= kMaxSearchCells)
    construct(search);
  if (limit) std::rethrow_exception(limit);
}

void drop_loops(SearchContext& search, const Moves& given) {
  search.notes().credit("given");
  run_part(search, "loops", search.limits().seconds_left(),
           [&] { search.offer(without_loops(search.start(), given, search.limits())); });
}

void run_shortening(SearchContext& search, const Algorithm& anew) {
  if (search.is_proved()) return;
  if (needs_proof(search.options())) return anew.run(search);
  search.start_anytime();
  const SearchNotes before = search.notes();
  const std::optional<int> length = search.best_length();
  const double share = BeamGuide::suits(search.goal().shape()) ? prices::kShareForSolvingAnew
                                                               : prices::kShareForSolvingAnewWithoutBeam;
  // A board that is too large to be solved anew can still have its windows shortened.
  limit_met_by([&] { search.run_within(share * search.limits().seconds_left(), [&] { anew.run(search); }); });
  if (search.best_length() == length) search.notes().credit(before.algorithm, before.heuristic);
  run_part(search, "windows", search.limits().seconds_left(), [&] { improve_by_windows(search); });
}

}  // namespace taquin
