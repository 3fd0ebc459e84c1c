#include "verify/by_frontier.hpp"

#include <fmt/format.h>

#include <mutex>

#include "bfs/frontier/frontier.hpp"
#include "board/combinatorics.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

Evidence visit_all(const BlockRule& rule, const Limits& limits) {
  const Shape& shape = rule.goal().shape();
  const auto frontier = make_frontier(rule.goal(), {});
  Evidence evidence;
  std::mutex mutex;
  std::uint64_t reached = 0;
  std::uint64_t rejected = 0;
  for (std::uint64_t layer = 1; layer > 0;) {
    reached += std::exchange(layer, frontier->advance(limits, /*only_count=*/false));
    frontier->for_each_expanded([&](const Board& board) {
      throw_if_stopped(limits);
      if (rule.accepts(board)) return;
      const std::scoped_lock lock(mutex);
      if (rejected++ == 0) evidence.counterexample = board;
    });
    limits.report({shape.name() + ", comparing", "boards", static_cast<double>(reached), rule.count()});
  }
  evidence.arrangements = factorial_digits(shape.cells());
  evidence.reachable = std::to_string(reached);
  evidence.components = factorial_digits(shape.cells(), evidence.reachable);
  evidence.wrongly_rejected = rejected;
  evidence.rightly_accepted = reached - rejected;
  evidence.wrongly_accepted = static_cast<std::uint64_t>(rule.count()) - (reached - rejected);
  evidence.verdict = rejected == 0 && evidence.wrongly_accepted == 0 ? Verdict::proved : Verdict::refuted;
  evidence.summary = fmt::format("{} reachable, and the rule accepts {}", format_count(reached),
                                 format_count(static_cast<std::uint64_t>(rule.count())));
  return evidence;
}

}  // namespace

bool suits_frontier(const Shape& shape) {
  // A board costs a microsecond here, and a thousandth of that in the sweep.
  constexpr double kCostRatio = 1000;
  constexpr double kMostBoards = 1e12;
  if (shape.is_box() || shape.cells() <= kQuickCells || shape.cells() > Topology::kMaxCells) return false;
  return count_solvable(shape) < std::min(approximate_factorial(shape.cells()) / kCostRatio, kMostBoards);
}

Evidence verify_by_frontier(const BlockRule& rule, const Limits& limits) {
  Evidence evidence;
  try {
    run_on_threads(limits, [&] { evidence = visit_all(rule, limits); });
  } catch (const Stopped& stopped) {
    evidence.stop = stopped.reason();
  }
  return evidence;
}

}  // namespace taquin
