#include "taquin/solver.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "common/plain_search.hpp"
#include "common/testing.hpp"
#include "pdb/table_key.hpp"
#include "solve/tree/duplicate_walks.hpp"
#include "taquin/notation.hpp"
#include "taquin/scramble.hpp"

namespace taquin::testing {
namespace {

class Solving : public ::testing::Test {
 protected:
  /// Every built-in heuristic, and weak tables of many pictures, so that the searches have work to do.
  std::vector<std::string> heuristic_names(const Shape& shape) {
    std::string pictures;
    for (int picture = 0; picture < 6; ++picture) {
      std::string marks = ".";
      for (int tile = 1; tile < shape.cells(); ++tile) marks += static_cast<char>('a' + tile / 4);
      random_.shuffle(std::span(marks));
      for (int at = 0; at < shape.cells(); at += shape.columns())
        pictures += marks.substr(at, shape.columns()) + "\n";
    }
    const std::string file = "pdb:" + folder_.write(shape.name() + ".txt", pictures).string();
    std::vector<std::string> names{file, file + "+additive", "pdb+additive+no-mirror"};
    for (const HeuristicInfo& info : heuristics()) names.emplace_back(info.name);
    return names;
  }

  Solver solver(SolveOptions options) {
    options.cache = folder_.path();
    return Solver(std::move(options));
  }

  /// With `samples` 0, on every solvable board.
  void expect_optimal(const Board& goal, std::string_view algorithm, std::size_t samples) {
    const Distances distances = plain_distances(goal);
    std::vector<Board> boards{goal};
    for (std::size_t count = 0; count < samples; ++count) boards.push_back(random_solvable(goal, random_));
    for (const auto& entry : samples == 0 ? distances : Distances())
      boards.push_back(board_of(goal.shape(), entry.first));
    for (const std::string& heuristic : heuristic_names(goal.shape())) {
      const Solver chosen = solver({.algorithm = std::string(algorithm), .heuristic = heuristic});
      for (const Board& board : boards) {
        const Solution solution = chosen.solve(board, goal);
        if ((algorithm == "bae" || algorithm == "meet") && heuristic.find("+additive") != std::string::npos) {
          ASSERT_EQ(solution.status, Status::unsupported);
          continue;
        }
        ASSERT_TRUE(solution.status == Status::solved && solution.optimal &&
                    std::ssize(solution.moves) == distances.at(key_of(board)))
            << algorithm << " with " << heuristic << " on " << format_board(board) << " to "
            << format_board(goal);
      }
      if (!find_algorithm(algorithm).uses_heuristic) break;
    }
  }

  Scratch folder_;
  Random random_{9};
};

TEST_F(Solving, EveryOptimalAlgorithmAndHeuristicOnAllOf2x3) {
  for (const Algorithm& algorithm : algorithms()) {
    if (!algorithm.is_optimal) continue;
    expect_optimal(random_arrangement({2, 3}, random_), algorithm.name, 0);
    expect_optimal(random_arrangement({1, 5}, random_), algorithm.name, 0);
  }
}

TEST_F(Solving, SlowEveryOptimalAlgorithmAndHeuristicOnSamples) {
  for (const Algorithm& algorithm : algorithms()) {
    for (const char* name : {"3x3", "2x4", "2x2x2"}) {
      if (algorithm.is_optimal)
        expect_optimal(random_arrangement(Shape::parse(name), random_), algorithm.name, 60);
    }
  }
}

TEST_F(Solving, SlowOptimalOnAllOf3x3And2x2x2) {
  for (const Shape& shape : {Shape{3, 3}, Shape{2, 2, 2}}) {
    const Board goal = Board::blank_last(shape);
    const Solver chosen = solver(
        {.heuristic =
             "pdb:" + folder_.write("p.txt", shape.cells() == 9 ? "aaa/abb/bb." : "aa/aa/bb/b.").string()});
    for (const auto& [key, distance] : plain_distances(goal)) {
      ASSERT_EQ(std::ssize(chosen.solve(board_of(shape, key), goal).moves), distance);
    }
  }
}

TEST_F(Solving, SlowAlgorithmsAgreeWithPlainIdaOnLargerShapes) {
  for (const auto& [name, walk] :
       std::map<std::string, int>{{"4x4", 28}, {"5x5", 24}, {"3x3x3", 16}, {"6x6", 20}, {"4x4x4", 12}}) {
    const Board goal = random_arrangement(Shape::parse(name), random_);
    const Board board = random_walk(goal, walk, random_);
    const Solution plain =
        solver({.algorithm = "ida", .heuristic = "manhattan", .pruning = Pruning::parent}).solve(board, goal);
    ASSERT_TRUE(plain.status == Status::solved && !plain.moves.empty()) << name;
    const std::size_t length = plain.moves.size();
    for (const Algorithm& algorithm : algorithms()) {
      for (const char* heuristic : {"manhattan", "linear-conflict", "pdb:small"}) {
        if (!algorithm.is_optimal || (goal.shape().cells() > kMaxTableCells && heuristic[0] == 'p')) continue;
        EXPECT_EQ(solver({.algorithm = std::string(algorithm.name), .heuristic = heuristic})
                      .solve(board, goal)
                      .moves.size(),
                  length)
            << algorithm.name << " with " << heuristic << " on " << name;
      }
    }
  }
}

std::uint64_t count_shortest_paths(const Shape& shape, const Key& key, const Distances& distances) {
  std::uint64_t paths = distances.at(key) == 0 ? 1 : 0;
  for (const Key& next : plain_neighbours(shape, key)) {
    if (distances.at(next) < distances.at(key)) paths += count_shortest_paths(shape, next, distances);
  }
  return paths;
}

TEST_F(Solving, SlowAllListsEveryShortestPath) {
  const Board goal = Board::blank_last({3, 3});
  const Distances distances = plain_distances(goal);
  for (const std::string& heuristic : heuristic_names(goal.shape())) {
    const Solver chosen = solver({.heuristic = heuristic, .all = true});
    for (int count = 0; count < 40; ++count) {
      const Board board = count == 0 ? parse_board("8 6 7/2 5 4/3 0 1") : random_solvable(goal, random_);
      const std::vector<Moves> all = chosen.solve(board, goal).all;
      ASSERT_EQ(all.size(), count_shortest_paths(goal.shape(), key_of(board), distances)) << heuristic;
      ASSERT_EQ(std::set(all.begin(), all.end()).size(), all.size());
    }
  }
}

TEST_F(Solving, SlowAStoppedListKeepsWhatItHasFound) {
  /// Cancels the search once it has met the goal a few times.
  struct Interrupter : Heuristic {
    [[nodiscard]] int estimate(Tiles tiles) const override {
      const int distance = inner->estimate(tiles);
      if (distance == 0 && ++goals_seen == 4) cancel = true;
      return distance;
    }
    [[nodiscard]] bool is_admissible() const override { return true; }
    std::shared_ptr<const Heuristic> inner;
    mutable int goals_seen = 0;
    mutable std::atomic<bool> cancel = false;
  };
  const Board board = parse_board("8 6 7/2 5 4/3 0 1");
  const Board goal = Board::blank_last(board.shape());
  auto heuristic = std::make_shared<Interrupter>();
  heuristic->inner = solver({.heuristic = "manhattan"}).incremental_heuristic(goal);
  const Solution solution =
      solver({.custom_heuristic = [&](const Board&) { return heuristic; }, .all = true})
          .solve(board, goal, {.threads = 1, .is_cancelled = [&] { return heuristic->cancel.load(); }});
  EXPECT_EQ(solution.status, Status::interrupted);
  ASSERT_FALSE(solution.all.empty());
  for (const Moves& moves : solution.all) EXPECT_EQ(moves.size(), 31U);
}

TEST_F(Solving, SlowEveryHeuristicIsAdmissibleAndAsConsistentAsItSays) {
  for (const Shape& shape : {Shape{3, 3}, Shape{2, 2, 2}}) {
    const Board goal = Board::blank_last(shape);
    for (const std::string& name : heuristic_names(shape)) {
      const auto heuristic = solver({.heuristic = name}).incremental_heuristic(goal);
      const HeuristicReport report = check_heuristic(*heuristic, goal);
      EXPECT_TRUE(report.exact && report.overestimates == 0 && report.wrong_increments == 0) << name;
      EXPECT_TRUE(!heuristic->is_consistent() || report.inconsistent_moves == 0) << name;
    }
  }
}

TEST_F(Solving, TheCheckFindsAnOverestimate) {
  struct AlwaysTwo : Heuristic {
    [[nodiscard]] int estimate(Tiles /*tiles*/) const override { return 2; }
  };
  const Board goal = Board::blank_last({2, 3});
  const HeuristicReport report = check_heuristic(AlwaysTwo(), goal);
  EXPECT_EQ(report.overestimates, 3U);
  EXPECT_EQ(report.counterexample, goal);
}

TEST(PruningAutomaton, ReachesEveryBoardByOneShortestWalk) {
  for (const auto& [name, walks] : std::map<std::string, double>{{"4x4", 3e5}, {"2x2x3", 3e4}}) {
    const Board start = Board::in_order(Shape::parse(name), 1);
    const int length = walk_length_within(start.shape(), walks);
    ASSERT_GE(length, 7);
    const PruningAutomaton automaton(start.shape(), walks, Duplicates::all, {});
    Distances reached;
    const auto walk = [&](const auto& self, const Board& board, PruningAutomaton::State state,
                          int depth) -> void {
      ASSERT_TRUE(reached.emplace(key_of(board), depth).second);
      for (const auto& edge :
           automaton.edges(state).first(depth < length ? automaton.edges(state).size() : 0)) {
        Board next = board;
        next.try_move(edge.move);
        self(self, next, edge.next, depth + 1);
      }
    };
    walk(walk, start, automaton.start(start.blank()), 0);
    EXPECT_TRUE(reached == plain_distances(start, false, length)) << name;
  }
}

}  // namespace
}  // namespace taquin::testing
