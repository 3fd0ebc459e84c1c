#include "solve/algorithms.hpp"
#include "solve/constructive/constructive.hpp"
#include "solve/ida/wide_ida.hpp"
#include "solve/proof/iterative_deepening.hpp"
#include "solve/search_resources.hpp"
#include "solve/suboptimal/beam.hpp"

namespace taquin {
namespace {

/// Runs a part, and names it in the result if it finds a shorter solution.
void run_credited(SearchContext& search, const char* name, const std::function<void()>& part) {
  const std::optional<int> before = search.best_length();
  part();
  std::string& label = search.resources().labels().algorithm;
  if (search.best_length() != before && label != "meet") label = name;
}

void solve_large(SearchContext& search) {
  constexpr std::uint64_t kQuickNodes = 1 << 20;
  const SolveOptions& options = search.options();
  if (options.all) throw LimitError("listing all shortest solutions takes at most 64 cells");
  if (options.checkpoint && options.on_notice)
    options.on_notice("a search of over 64 cells saves no checkpoint");
  if (!options.optimal) search.resources().start_anytime();
  run_credited(search, "ida", [&] { try_wide_ida(search, options.optimal ? UINT64_MAX : kQuickNodes); });
  if (search.is_proved()) return;
  run_credited(search, "constructive", [&] { run_constructive(search); });
  if (options.optimal && !search.is_proved())
    throw LimitError("the board is too far from the goal to search for a shortest solution");
}

}  // namespace

/// IDA* gets a short try, which settles easy boards. Then a beam finds a good solution, and IDA* goes on
/// for the rest of the time. It need only rule out what is shorter than that solution.
void run_automatic(SearchContext& search) {
  const int cells = search.goal().shape().cells();
  if (cells > kMaxSearchCells) {
    solve_large(search);
    return;
  }
  SearchResources& resources = search.resources();
  resources.labels().algorithm = "ida";
  IterativeDeepening ida(search, search.options().all ? ProofMethod::ida : ProofMethod::any);
  if (needs_proof(search.options())) {
    ida.run();
    return;
  }
  resources.start_anytime();
  const double seconds = resources.seconds_left();
  const auto run_part = [&](const char* name, double share, const std::function<void()>& part) {
    if (!search.is_proved()) run_credited(search, name, [&] { resources.run_within(seconds * share, part); });
  };
  // Up to 4x4 a proof nearly always comes, and past 3x3x3 it rarely does unless it comes at once.
  run_part("ida", cells <= 16 ? 0.5 : 0.05, [&] { ida.run(); });
  run_part("constructive", 1, [&] { search.offer(construct_solution(search.start(), search.goal(), {})); });
  run_part("beam", cells <= 27 ? 0.15 : 0.6, [&] { improve_by_beam(search); });
  run_part("ida", 1, [&] { ida.run(); });
}

}  // namespace taquin
