#include <algorithm>
#include <queue>

#include "common/plain_search.hpp"
#include "common/testing.hpp"
#include "taquin/notation.hpp"
#include "taquin/scramble.hpp"
#include "taquin/solver.hpp"
#include "taquin/tables.hpp"

namespace taquin::testing {
namespace {

/// Dijkstra's search. A move and its undoing cost the same.
Distances plain_costs(const Board& goal, Metric metric) {
  Distances costs;
  std::priority_queue<std::pair<int, Key>> queue;
  for (queue.emplace(0, key_of(goal)); !queue.empty();) {
    const auto [gain, key] = queue.top();
    queue.pop();
    if (!costs.emplace(key, -gain).second) continue;
    for (const Key& next : plain_neighbours(goal.shape(), key, metric == Metric::multi)) {
      if (!costs.contains(next))
        queue.emplace(gain - (metric == Metric::heavy ? next[key.find('\0')] : 1), next);
    }
  }
  return costs;
}

/// Every algorithm, heuristic and weight on some boards. Returns how many pairings could be run.
int expect_within_bounds(const Board& goal, Metric metric, std::span<const Board> boards) {
  const Scratch cache;
  const Distances costs = plain_costs(goal, metric);
  int pairings = 0;
  for (const Algorithm& algorithm : algorithms()) {
    for (const HeuristicInfo& heuristic : heuristics()) {
      for (const double weight : {1.0, 1.15, 3.0}) {
        if (!algorithm.is_optimal || (weight > 1 && !algorithm.takes_weight)) continue;
        const Solver solver({.algorithm = algorithm.name,
                             .heuristic = std::string(heuristic.name),
                             .cache = cache.path(),
                             .weight = weight,
                             .metric = metric});
        for (const Board& board : boards) {
          const Solution solution = solver.solve(board, goal, Limits().within(600));
          if (solution.status == Status::unsupported && !solution.reason.empty() && !solution.optimal) break;
          pairings += &board == boards.data() ? 1 : 0;
          const int least = costs.at(key_of(board));
          EXPECT_TRUE(solution.status == Status::solved &&
                      solution.cost == cost_of(solution.moves, board, metric) && solution.cost >= least &&
                      solution.cost <= weight * least && solution.lower_bound <= least &&
                      solution.cost <= weight * solution.lower_bound &&
                      solution.optimal == (solution.cost == solution.lower_bound))
              << algorithm.name << '/' << heuristic.name << " w=" << weight << ' '
              << kMetricNames[static_cast<int>(metric)] << ' ' << format_board(board) << " to "
              << format_board(goal) << ": " << solution.cost << " and " << solution.lower_bound << " for "
              << least << ' ' << solution.reason;
        }
      }
    }
  }
  return pairings;
}

TEST(SlowCosts, AgreeWithDijkstraOnAllOf2x3) {
  const Board goal = parse_board("4 0 2/5 1 3");
  std::vector<Board> boards;
  for (const auto& entry : plain_distances(goal)) boards.push_back(board_of(goal.shape(), entry.first));
  EXPECT_EQ(expect_within_bounds(goal, Metric::single, boards), 85);
  EXPECT_EQ(expect_within_bounds(goal, Metric::multi, boards), 36);
  EXPECT_EQ(expect_within_bounds(goal, Metric::heavy, boards), 45);
}

TEST(Costs, AgreeWithDijkstraForAnyGoal) {
  Random random(1);
  for (const char* name : {"3x3", "2x4", "2x2x2", "3x3:walls=2", "2x3:torus", "1x4", "1"}) {
    for (const Metric metric : {Metric::single, Metric::multi, Metric::heavy}) {
      const Board goal = random_arrangement(Shape::parse(name), random);
      if (metric == Metric::multi && goal.shape().is_torus()) continue;
      const std::array boards{goal, random_solvable(goal, random), random_solvable(goal, random)};
      EXPECT_GT(expect_within_bounds(goal, metric, boards), 10) << name;
    }
  }
}

TEST(SlowCosts, SlidesOn3x3HaveThePublishedDistribution) {
  const Scratch cache;
  const Board goal = Board::blank_first({3, 3});
  const Solver solver({.heuristic = "exact", .cache = cache.path(), .metric = Metric::multi});
  const auto heuristic = solver.incremental_heuristic(goal);
  Distances found = plain_distances(goal, true);
  for (auto& [key, slides] : found)
    ASSERT_EQ(heuristic->estimate({reinterpret_cast<const std::uint8_t*>(key.data()), key.size()}), slides);
  const std::vector<std::uint64_t> layers = histogram(found);
  EXPECT_EQ(layers.size(), 25U);  // lightln2, SlidingTilesSolver (2022)
  EXPECT_EQ(std::ranges::max(layers), 31'485U);
}

TEST(SlowCosts, ThreadsAndTablesAgreeOn3x4) {
  const Scratch cache;
  Random random(2);
  for (const Metric metric : {Metric::multi, Metric::heavy, Metric::single}) {
    const Board goal = random_arrangement({3, 4}, random);
    const Solver exact({.algorithm = metric == Metric::heavy ? "astar" : "auto",
                        .heuristic = metric == Metric::heavy ? "manhattan" : "exact",
                        .cache = cache.path(),
                        .metric = metric});
    const Solver ida({.algorithm = "ida",
                      .heuristic = metric == Metric::single ? "linear-conflict" : "pdb",
                      .cache = cache.path(),
                      .metric = metric});
    for (int count = 0; count < 20; ++count) {
      const Board board = random_solvable(goal, random);
      EXPECT_EQ(ida.solve(board, goal, {.threads = 1 + count % 3}).cost, exact.solve(board, goal).cost)
          << format_board(board);
    }
  }
  const TableStore store(cache.path());
  for (const auto& file : store.files()) EXPECT_GT(store.inspect(file).kind, TableKind::additive);
}

TEST(Costs, PlainIdaCountsAsKorfDid) {
  Random random(3);
  const Board goal = Board::blank_first({3, 3});
  for (const char* heuristic : {"manhattan", "linear-conflict"}) {
    const Board board = random_solvable(goal, random);
    const Solution plain = Solver({.algorithm = "plain-ida", .heuristic = heuristic}).solve(board, goal);
    const Solution own = Solver({.algorithm = "ida", .heuristic = heuristic, .pruning = Pruning::parent})
                             .solve(board, goal, {.threads = 1});
    EXPECT_EQ(plain.generated, own.generated);
    EXPECT_EQ(plain.moves, own.moves);
  }
}

}  // namespace
}  // namespace taquin::testing
