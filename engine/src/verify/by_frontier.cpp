#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>

#include "bfs/frontier/frontier.hpp"
#include "board/goal_boards.hpp"
#include "board/packing/combinatorics.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/front_end/text.hpp"
#include "verify/methods.hpp"

namespace taquin {
namespace {

/// A rule, as a frontier search tests it.
struct Claim {
  std::function<bool(const Board&)> accepts;
  /// How many it accepts in all, given the count of those reached, and of those that it accepts among them.
  std::function<std::uint64_t(std::uint64_t reached, std::uint64_t accepted)> count;
};

Evidence visit_all(const Goal& goal, const Claim& claim, const Limits& limits) {
  const auto frontier = make_frontier(goal, {});
  Evidence evidence;
  std::mutex mutex;
  std::uint64_t reached = 0;
  std::uint64_t rejected = 0;
  for (std::uint64_t layer = frontier->stored_in_layer(); layer > 0;) {
    reached += std::exchange(layer, frontier->advance(limits, /*only_count=*/false));
    frontier->for_each_expanded([&](const Board& board) {
      throw_if_stopped(limits);
      if (claim.accepts(board)) return;
      const std::scoped_lock lock(mutex);
      if (rejected++ == 0) evidence.counterexample = board;
    });
    limits.report({goal.shape().name() + ", comparing", "boards", static_cast<double>(reached),
                   count_solvable_patterns(goal)});
  }
  const std::uint64_t accepted = claim.count(reached, reached - rejected);
  evidence.reachable = std::to_string(reached);
  evidence.wrongly_rejected = rejected;
  evidence.rightly_accepted = reached - rejected;
  evidence.wrongly_accepted = accepted - (reached - rejected);
  evidence.verdict = rejected == 0 && evidence.wrongly_accepted == 0 ? Verdict::proved : Verdict::refuted;
  evidence.summary =
      fmt::format("{} reachable, and the rule accepts {}", format_count(reached), format_count(accepted));
  return evidence;
}

Evidence unless_stopped(const Limits& limits, const std::function<Evidence()>& work) {
  Evidence evidence;
  try {
    run_on_threads(limits, [&] { evidence = work(); });
  } catch (const Stopped& stopped) {
    evidence.stop = stopped.reason();
  }
  return evidence;
}

/// Asks the rule about every pattern, with a task for each cell of the blank.
std::uint64_t count_accepted(const Goal& set, const Limits& limits) {
  std::atomic<std::uint64_t> accepted = 0;
  for_ranges(set.shape().cells(), 1, [&](std::size_t blank, std::size_t) {
    Pattern kinds = pattern_of(set.board, set);
    std::erase(kinds, kBlank);
    std::ranges::sort(kinds);
    do {
      throw_if_stopped(limits);
      Pattern pattern = kinds;
      pattern.insert(pattern.begin() + static_cast<Cell>(blank), kBlank);
      if (is_solvable(board_of(std::move(pattern), set), set)) ++accepted;
    } while (std::ranges::next_permutation(kinds).found);
  });
  return accepted;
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
  const Claim claim{[&](const Board& board) { return rule.accepts(board); },
                    [&](std::uint64_t, std::uint64_t) { return static_cast<std::uint64_t>(rule.count()); }};
  return unless_stopped(limits, [&] {
    Evidence evidence = visit_all(rule.goal(), claim, limits);
    evidence.arrangements = factorial_digits(rule.goal().shape().cells());
    evidence.components = factorial_digits(rule.goal().shape().cells(), evidence.reachable);
    return evidence;
  });
}

void require_set_verifiable(const Goal& set) {
  constexpr double kMostBoards = 1e9;
  require_searchable(set.shape());
  if (count_patterns(set) <= kMostBoards) return;
  throw LimitError(fmt::format("the goal tells about {} boards apart, and verify takes at most {}",
                               format_estimate(count_patterns(set)), format_estimate(kMostBoards)));
}

Evidence verify_set(const Goal& set, const Limits& limits) {
  require_set_verifiable(set);
  const auto all = static_cast<std::uint64_t>(std::llround(count_patterns(set)));
  const Claim claim{[&](const Board& board) { return is_solvable(board, set); },
                    [&](std::uint64_t reached, std::uint64_t accepted) {
                      return reached == all ? accepted : count_accepted(set, limits);
                    }};
  return unless_stopped(limits, [&] {
    Evidence evidence = visit_all(set, claim, limits);
    evidence.arrangements = std::to_string(all);
    evidence.summary =
        fmt::format("of {} that the goal tells apart, {}", format_count(all), evidence.summary);
    return evidence;
  });
}

}  // namespace taquin
