#include <algorithm>
#include <map>

#include "board/graphs/topology.hpp"
#include "board/symmetry.hpp"
#include "common/plain_search.hpp"
#include "common/testing.hpp"
#include "taquin/notation.hpp"
#include "taquin/parity.hpp"
#include "taquin/scramble.hpp"

namespace taquin::testing {
namespace {

TEST(Shape, ReadsSidesSlowestFirst) {
  const Shape shape = Shape::parse("2x3X4");
  EXPECT_EQ(shape.name(), "2x3x4");
  EXPECT_EQ(shape.coordinates(23), (Coordinates{1, 2, 3}));
  EXPECT_EQ(shape.neighbour(0, Move::back), 12);
  EXPECT_FALSE(shape.neighbour(3, Move::right));
  for (const char* bad : {"", "3x", "x3", "-3x3", "3.5x3", "three"}) {
    EXPECT_TRUE(fails_with("not a shape", [&] { return Shape::parse(bad); })) << bad;
  }
  EXPECT_TRUE(fails_with("at least 1", [] { return Shape::parse("0x3"); }));
  EXPECT_TRUE(fails_with("1 to 6 sides", [] { return Shape::parse("2x2x2x2x2x2x2"); }));
  EXPECT_TRUE(fails_with<LimitError>("limit", [] { return Shape::parse("99999999999x65536x65536"); }));
}

TEST(Board, MakesTheUsualGoals) {
  EXPECT_EQ(format_board(Board::snail({3, 3})), "1 2 3/8 0 4/7 6 5");
  EXPECT_EQ(format_board(Board::snail({4, 1})), "1/2/3/0");
  EXPECT_EQ(format_board(Board::blank_first({2, 2, 2})), "0 1/2 3//4 5/6 7");
}

TEST(Parity, CountsTheWorkedExample) {
  const Board board = parse_board("3 0 2 5 8 1 6 4 7");
  EXPECT_EQ(count_inversions(board, Board::blank_last({3, 3})), 10);
  EXPECT_TRUE(is_solvable(board, Board::blank_last({3, 3})));
}

TEST(Parity, AgreesWithSearchForAnyGoal) {
  Random random(1);
  for (const char* name : {"1", "2", "1x4", "5x1", "4x1x1", "2x2", "2x3", "3x2", "2x1x3", "3x2x1", "2x2x2"}) {
    const Shape shape = Shape::parse(name);
    const Board goal = random_arrangement(shape, random);
    const Distances reachable = plain_distances(goal);
    for (const Board& board : all_arrangements(shape)) {
      ASSERT_EQ(is_solvable(board, goal), reachable.contains(key_of(board))) << format_board(board);
      ASSERT_EQ(Rule::of(shape).accepts(board, goal), reachable.contains(key_of(board)))
          << format_board(board);
    }
  }
}

TEST(Scramble, IsUniformOverTheSolvableBoards) {
  Random random(2);
  const Board goal = Board::blank_first({2, 3});
  const Distances reachable = plain_distances(goal);
  constexpr int kEach = 50;
  std::map<Key, int> counts;
  for (std::size_t draw = 0; draw < kEach * reachable.size(); ++draw)
    ++counts[key_of(random_solvable(goal, random))];
  double chi_square = 0;
  for (const auto& [key, count] : counts) {
    EXPECT_TRUE(reachable.contains(key));
    chi_square += 1.0 * (count - kEach) * (count - kEach) / kEach;
  }
  EXPECT_EQ(counts.size(), reachable.size());
  EXPECT_LT(chi_square, 448);  // 359 degrees of freedom, p = 0.001
}

TEST(Topology, AgreesWithTheShapeAndIsBipartite) {
  for (const Shape& shape : {Shape{1, 5}, Shape{3, 4}, Shape{4, 4, 4}}) {
    const Topology topology(shape);
    EXPECT_TRUE(topology.is_bipartite());
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
      CellSet reached = 0;
      for (const auto [move, next] : topology.steps(cell)) {
        EXPECT_EQ(topology.after(cell, move), next);
        reached |= only(next);
      }
      EXPECT_EQ(topology.neighbours(cell), reached);
      for (Cell other = 0; other < shape.cells(); ++other)
        EXPECT_EQ(contains(reached, other), shape.distance(cell, other) == 1);
    }
  }
}

TEST(Symmetry, CarriesMovesAlong) {
  Random random(3);
  for (const auto& [name, count] : std::map<std::string, std::size_t>{{"1x4", 2},
                                                                      {"3x4", 4},
                                                                      {"4x4", 8},
                                                                      {"2x2x3", 16},
                                                                      {"3x3x3", 48},
                                                                      {"3x3:walls=4", 8},
                                                                      {"4x4:walls=5", 2}}) {
    const Shape shape = Shape::parse(name);
    std::vector<Symmetry> group = symmetries(shape);
    EXPECT_EQ(group.size(), count);
    group.push_back(Symmetry::longest_side_first(shape));
    for (const Symmetry& symmetry : group) {
      const auto image_of = [&](const Board& board) {
        std::vector<Tile> tiles(shape.cells());
        for (Cell cell = 0; cell < shape.cells(); ++cell) tiles[symmetry(cell)] = board[cell];
        return Board(symmetry.image(), tiles);
      };
      const Board board = random_arrangement(shape, random);
      const Board image = image_of(board);
      for (const Key& next : plain_neighbours(shape, key_of(board))) {
        const Key moved = key_of(image_of(board_of(shape, next)));
        EXPECT_EQ(std::ranges::count(plain_neighbours(image.shape(), key_of(image)), moved), 1);
      }
    }
  }
}

TEST(Shape, DistancesOnBoxesAndToriAreThoseOfTheirGraphs) {
  for (const char* name : {"1x1", "1x6", "5x1", "3x4", "2x3x4", "2x1x3x2", "4x5:torus", "3x3x4:torus"}) {
    const Shape shape = Shape::of_name(name);
    std::vector<Shape::Edge> edges;
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
      for (const Move move : shape.moves()) {
        if (const Cell next = shape.neighbour(cell, move).value_or(cell); next > cell)
          edges.emplace_back(cell, next);
      }
    }
    const Shape graph = Shape::graph(shape.cells(), edges);
    for (Cell cell = 0; cell < shape.cells(); ++cell)
      EXPECT_EQ(shape.distances_from(cell), graph.distances_from(cell)) << name;
  }
}

}  // namespace
}  // namespace taquin::testing
