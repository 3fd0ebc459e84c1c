// Goals that are sets, against a plain search.
#include <fmt/format.h>

#include <numeric>

#include "board/matching.hpp"
#include "common/plain_sets.hpp"
#include "common/testing.hpp"
#include "heuristics/search_heuristic.hpp"
#include "taquin/taquin.hpp"

namespace taquin::testing {
namespace {

constexpr int kSets = 126;

std::optional<int> distance_in(const Distances& distances, const Key& key) {
  const auto found = distances.find(key);
  return found == distances.end() ? std::nullopt : std::optional(found->second);
}

void for_random_sets(int count, const std::function<void(const PlainSet&, const Goal&, Random&)>& test) {
  Random random(27);
  for (int turn = 0; turn < count; ++turn) {
    const PlainSet set = random_set(turn, random);
    const Goal goal = set.goal();
    SCOPED_TRACE(fmt::format("{} to {} on {}", format_board(goal.board), goal.name, set.shape.name()));
    test(set, goal, random);
  }
}

TEST(Sets, VerdictsAndLayersAreThoseOfAPlainSearch) {
  for_random_sets(kSets, [](const PlainSet& set, const Goal& goal, Random& random) {
    const Distances distances = set.distances();
    const Census census = take_census(goal, {.find_antipodes = true});
    ASSERT_EQ(census.layers, histogram(distances));
    std::set<Key> farthest;
    for (const Board& board : census.antipodes) {
      ASSERT_EQ(distance_in(distances, set.seen(board.faces())), std::ssize(census.layers) - 1);
      farthest.insert(set.seen(board.faces()));
    }
    ASSERT_EQ(farthest.size(), census.layers.back());
    ASSERT_EQ(census.antipodes.size(), farthest.size());
    if (!set.shape.is_graph() && !set.shape.is_torus()) {
      ASSERT_EQ(take_census(goal, {.metric = Metric::multi}).layers, histogram(set.distances(true)));
    }
    for (int sample = 0; sample < 100; ++sample) {
      const Board board = set.random_board(random);
      const std::optional<Board> target = reachable_target(board, goal);
      ASSERT_EQ(is_solvable(board, goal), distances.contains(set.seen(board.faces()))) << format_board(board);
      ASSERT_EQ(target.has_value(), is_solvable(board, goal));
      ASSERT_TRUE(!target || (goal.is_met_by(*target) && is_solvable(board, *target)));
    }
  });
}

TEST(Sets, TheFrontierSearchCountsTheSame) {
  for_random_sets(kSets / 3, [](const PlainSet& set, const Goal& goal, Random&) {
    if (goal.is_plain()) return;
    const Finding finding = verify(goal);
    ASSERT_EQ(finding.verdict, Verdict::proved);
    ASSERT_EQ(finding.reachable, std::to_string(set.distances().size()));
  });
}

TEST(Sets, SlowEveryAlgorithmAndHeuristicFindsTheTrueLength) {
  const Scratch cache;
  std::vector<Solver> solvers;
  for (const auto& [algorithm, heuristic] :
       std::vector<std::pair<const char*, const char*>>{{"auto", "auto"},
                                                        {"ida", "pdb"},
                                                        {"ida", "exact"},
                                                        {"astar", "manhattan"},
                                                        {"astar", "pdb:small"},
                                                        {"astar", "exact"},
                                                        {"bibfs", "auto"}})
    solvers.emplace_back(
        SolveOptions{.algorithm = algorithm, .heuristic = heuristic, .optimal = true, .cache = cache.path()});
  const Solver plain({.algorithm = "plain-ida", .heuristic = "manhattan"});
  const Solver constructive({.algorithm = "constructive"});
  const Solver weighted({.algorithm = "astar", .heuristic = "manhattan", .weight = 2});
  const Solver slides({.optimal = true, .cache = cache.path(), .metric = Metric::multi});
  for_random_sets(kSets, [&](const PlainSet& set, const Goal& goal, Random& random) {
    if (goal.is_plain()) return;
    const Distances distances = set.distances();
    const Distances in_slides =
        set.shape.is_graph() || set.shape.is_torus() ? Distances() : set.distances(true);
    scramble_each(goal, 3, random.below(1000), {}, [&](std::uint64_t, const Board& board) {
      const int distance = distances.at(set.seen(board.faces()));
      for (const Solver& solver : solvers) {
        const Solution solution = solver.solve(board, goal);
        ASSERT_EQ(solution.cost, distance) << format_board(board) << solution.algorithm << solution.reason;
        ASSERT_TRUE(solution.optimal);
        Board end = board;
        end.apply(solution.moves);
        ASSERT_EQ(distances.at(set.seen(end.faces())), 0);
        ASSERT_EQ(parse_moves(format_moves(solution.moves, board, MoveNotation::numbers), board,
                              MoveNotation::numbers),
                  solution.moves);
      }
      ASSERT_TRUE(distance > 14 || plain.solve(board, goal).cost == distance);
      const Solution built = constructive.solve(board, goal);
      ASSERT_EQ(built.status, Status::solved);
      ASSERT_LE(built.lower_bound, distance);
      ASSERT_LE(weighted.solve(board, goal).cost, 2 * distance);
      ASSERT_TRUE(in_slides.empty() ||
                  slides.solve(board, goal).cost == in_slides.at(set.seen(board.faces())));
    });
  });
}

TEST(Sets, LabelsAndGradedBoardsAreTrue) {
  const Scratch cache;
  const Labeller by_table({.cache = cache.path()});
  const Labeller by_search({.heuristic = "pdb", .cache = cache.path()});
  for_random_sets(kSets / 3, [&](const PlainSet& set, const Goal& goal, Random&) {
    if (goal.is_plain()) return;
    const Distances distances = set.distances();
    const int radius = static_cast<int>(histogram(distances).size()) - 1;
    for (const GradedBoard& graded : by_table.scramble(goal, {0, radius, 6}).boards) {
      ASSERT_EQ(distances.at(set.seen(graded.board.faces())), graded.distance);
      const Label label = by_table.label(graded.board, goal);
      ASSERT_EQ(label.distance, graded.distance);
      ASSERT_EQ(by_search.label(graded.board, goal).best_moves, label.best_moves);
      for (const Move move : set.shape.moves()) {
        Board next = graded.board;
        const bool is_nearer = next.try_move(move) && distances.at(set.seen(next.faces())) < graded.distance;
        ASSERT_EQ(label.best_moves[slide_index(move, 1)], is_nearer);
      }
    }
  });
}

TEST(Sets, EstimatesFollowAWalkAndAreConsistent) {
  const Scratch cache;
  Random random(1);
  for (const auto& [shape, text] :
       std::vector<std::pair<Shape, const char*>>{{{4, 4}, "RATE/YOUR/MIND/PAL_"},
                                                  {{4, 4}, "tiles:1-3,5,9"},
                                                  {{3, 4}, "1 1 2 2/* * 3 */4 * * 0"},
                                                  {Shape::parse("3x4:torus"), "1 1 1 2/2 2 3 3/3 * * *"}}) {
    const Goal goal(text, shape);
    for (const char* name : {"manhattan", "pdb:small"}) {
      const auto heuristic = Solver({.heuristic = name, .cache = cache.path()}).incremental_heuristic(goal);
      Board board = goal.board;
      Memo memo;
      int estimate = heuristic->start({tile_array(board).data(), board.tiles().size()}, memo.data());
      ASSERT_EQ(estimate, 0);
      int highest = 0;
      for (int step = 0; step < 500; ++step) {
        const Cell to = board.blank();
        board = random_walk(board, 1, random);
        const TileArray tiles = tile_array(board);
        const int next =
            heuristic->follow({tiles.data(), board.tiles().size()}, board.blank(), to, estimate, memo.data());
        ASSERT_LE(std::abs(next - std::exchange(estimate, next)), 1);
        ASSERT_EQ(next, heuristic->estimate({tiles.data(), board.tiles().size()}));
        highest = std::max(highest, next);
      }
      EXPECT_GE(highest, 5) << text << name;
    }
  }
}

TEST(Sets, AMatchingIsTheLeastOfAll) {
  Random random(1);
  for (int turn = 0; turn < 200; ++turn) {
    const int columns = 1 + turn % 6;
    const int rows = 1 + static_cast<int>(random.below(columns));
    std::array<int, 36> costs{};
    for (int& cost : costs) cost = static_cast<int>(random.below(9));
    std::vector<int> order(columns);
    std::iota(order.begin(), order.end(), 0);
    int least = INT32_MAX;
    do {
      int sum = 0;
      for (int row = 0; row < rows; ++row) sum += costs[6 * row + order[row]];
      least = std::min(least, sum);
    } while (std::ranges::next_permutation(order).found);
    std::array<int, 7> row_of{};
    EXPECT_EQ(least_cost_matching<6>(
                  rows, columns, [&](int row, int column) { return costs[6 * row + column]; }, row_of),
              least);
  }
}

/// Gue and Kim (2007).
TEST(Sets, OneLoadTakesThePublishedMoves) {
  const Scratch cache;
  const Solver solver({.optimal = true, .cache = cache.path()});
  for (int side = 2; side <= 8; ++side) {
    const Shape shape{side, side};
    const Goal goal("tiles:1", shape);
    for (int row = 2; row <= side; ++row) {
      for (int column = 1; column <= row; ++column) {
        Board board = Board::blank_first(shape);
        board.exchange(1, (row - 1) * side + column - 1);
        EXPECT_EQ(solver.solve(board, goal).cost, row > column ? 6 * row + 2 * column - 13 : 8 * row - 11)
            << format_board(board);
      }
    }
  }
}

TEST(Sets, HeavyTilesCostTheirFaces) {
  const Instance alike = read_board("2 2 0/3 1 1/2 1 3", {.goal = "1 1 1/2 2 2/3 3 0"});
  const Solution cheapest = Solver({.algorithm = "astar", .heuristic = "manhattan", .metric = Metric::heavy})
                                .solve(alike.board, *alike.goal);
  // Dijkstra's search over faces.
  std::set<std::pair<int, Key>> open{{0, "\2\2" + Key(1, '\0') + "\3\1\1\2\1\3"}};
  for (std::set<Key> closed; !open.begin()->second.starts_with("\1\1\1\2\2\2\3\3");) {
    const auto [cost, key] = open.extract(open.begin()).value();
    if (!closed.insert(key).second) continue;
    for (const Key& next : plain_neighbours({3, 3}, key)) open.emplace(cost + next[key.find('\0')], next);
  }
  EXPECT_EQ(cheapest.cost, open.begin()->first);
  EXPECT_EQ(Solver({.optimal = true, .metric = Metric::heavy}).solve(alike.board, *alike.goal).cost,
            cheapest.cost);
}

TEST(Sets, CodeThatKnowsOnlyOneBoardIsNotAsked) {
  const Board board = parse_board("0 4 6/2 3 8/7 1 5");
  const Goal row("tiles:1-3", board);
  Algorithm own{"own", [](SearchContext& search) { search.prove_at_least(99); }};
  EXPECT_EQ(Solver({.custom_algorithm = own}).solve(board, row).status, Status::unsupported);
  const auto make = [](const Board& goal) {
    return Solver({.heuristic = "manhattan"}).incremental_heuristic(goal);
  };
  EXPECT_EQ(Solver({.algorithm = "ida", .custom_heuristic = make}).solve(board, row).status,
            Status::unsupported);
  for (const char* algorithm : {"meet", "mm", "nbs", "bae"})
    EXPECT_EQ(Solver({.algorithm = algorithm}).solve(board, row).status, Status::unsupported);
  EXPECT_TRUE(fails_with("different tiles", [&] { return Solver().solve(parse_faces("ABC/DEF/GH_"), row); }));
}

}  // namespace
}  // namespace taquin::testing
