#include "common/plain_search.hpp"

#include <map>
#include "common/testing.hpp"
#include "taquin/notation.hpp"
#include "taquin/scramble.hpp"
#include "taquin/solver.hpp"

namespace taquin::testing {
namespace {

class Meeting : public ::testing::Test {
 protected:
  Solver meet(const std::string& heuristic, std::optional<int> split = {},
              std::optional<std::uint64_t> filter = {}) {
    return Solver({.algorithm = "meet",
                   .heuristic = heuristic,
                   .cache = folder_.path(),
                   .split = split,
                   .filter_bytes = filter});
  }

  Scratch folder_;
  Random random_{14};
};

TEST_F(Meeting, GivesTheDistanceWithAnySplitAndFilter) {
  const Board goal = random_arrangement({2, 4}, random_);
  const Distances distances = plain_distances(goal);
  const std::string tables = "pdb:" + folder_.write("p.txt", "aabb/abb.\nabab/aba.").string();
  for (const std::string& heuristic : {std::string("manhattan"), tables}) {
    for (const int split : {-kMaxSplit, -3, -1, 0, 1, 2, kMaxSplit}) {
      for (const std::uint64_t filter : {8, 64, 100'000}) {
        const Solver solver = meet(heuristic, split, filter);
        for (int count = 0; count < 8; ++count) {
          const Board board = random_solvable(goal, random_);
          const Solution solution = solver.solve(board, goal);
          ASSERT_TRUE(solution.optimal && std::ssize(solution.moves) == distances.at(key_of(board)))
              << format_board(board) << " with " << heuristic << ", split " << split << ", filter " << filter;
        }
      }
    }
  }
}

TEST_F(Meeting, SlowGivesTheDistanceOnATwentiethOf3x3AndAllOf2x2x2) {
  for (const Shape& shape : {Shape{3, 3}, Shape{2, 2, 2}}) {
    const Board goal = Board::blank_last(shape);
    std::vector<Board> boards;
    std::vector<int> distances;
    for (const auto& [key, distance] : plain_distances(goal)) {
      if (shape.cells() == 9 && random_.below(20) != 0) continue;
      boards.push_back(board_of(shape, key));
      distances.push_back(distance);
    }
    const std::string pictures = shape.cells() == 9 ? "aaa/abb/bb." : "aa/aa/bb/b.";
    const auto solutions = meet("pdb:" + folder_.write("p.txt", pictures).string()).solve_many(boards, goal);
    for (std::size_t at = 0; at < boards.size(); ++at)
      ASSERT_TRUE(solutions[at].optimal && std::ssize(solutions[at].moves) == distances[at])
          << format_board(boards[at]);
  }
}

TEST_F(Meeting, SlowAgreesWithIdaOnLargerShapesAndAnyGoal) {
  for (const auto& [name, walk] : std::map<std::string, int>{{"3x4", 300}, {"4x4", 120}, {"3x3x3", 34}}) {
    const Board goal = random_arrangement(Shape::parse(name), random_);
    const Solver ida({.algorithm = "ida", .heuristic = "linear-conflict"});
    const std::array meetings{meet("pdb:small"), meet("pdb:small", -2, 256), meet("pdb:small", 3),
                              meet("linear-conflict", 1, 4096)};
    for (int count = 0; count < 4; ++count) {
      const Board board = random_walk(goal, walk, random_);
      const std::size_t length = ida.solve(board, goal).moves.size();
      for (const Solver& solver : meetings) {
        const Solution solution = solver.solve(board, goal);
        EXPECT_TRUE(solution.optimal && solution.moves.size() == length)
            << format_board(board) << " to " << format_board(goal);
      }
    }
  }
}

TEST_F(Meeting, SavesNodesAsFarAsItsFilterAllows) {
  const Board board = parse_board("0 11 10 9/8 7 6 5/4 3 1 2");
  const Board goal = Board::blank_last(board.shape());
  const auto expanded = [&](const Solver& solver) {
    return solver.forecast(made_solvable(board, goal), goal, {.bound = 43, .check = true})
        .real_expanded.value();
  };
  const std::uint64_t one_sided = expanded(Solver({.algorithm = "ida", .heuristic = "manhattan"}));
  EXPECT_LT(expanded(meet("manhattan")), one_sided * 3 / 4);
  // A filter of one word soon claims every board.
  EXPECT_GT(expanded(meet("manhattan", 0, 8)), one_sided);
}

TEST_F(Meeting, RefusesOptionsThatMakeNoSense) {
  EXPECT_TRUE(fails_with("only meet has", [] { return Solver({.algorithm = "ida", .split = 1}); }));
  EXPECT_TRUE(fails_with("from -200 to 200", [&] { return meet("manhattan", 201); }));
}

}  // namespace
}  // namespace taquin::testing
