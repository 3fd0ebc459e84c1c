// A heuristic that follows the search move by move, and a weighted one that admits to overestimating.

#include <iostream>

#include "taquin/notation.hpp"
#include "taquin/solver.hpp"

namespace {

/// The tiles' distances, times a weight. A move changes the distance of one tile.
class WeightedDistance : public taquin::IncrementalHeuristic {
 public:
  WeightedDistance(const taquin::Board& goal, int weight)
      : shape_(goal.shape()), homes_(goal.cells_by_tile()), weight_(weight) {}

  int start(taquin::Tiles tiles, std::uint8_t* /*memo*/) const override {
    int sum = 0;
    for (taquin::Cell cell = 0; cell < shape_.cells(); ++cell) {
      if (tiles[cell] != taquin::kBlank) sum += cost(tiles[cell], cell);
    }
    return sum;
  }

  int follow(taquin::Tiles tiles, taquin::Cell from, taquin::Cell to, int before,
             std::uint8_t* /*memo*/) const override {
    return before + cost(tiles[to], to) - cost(tiles[to], from);
  }

  [[nodiscard]] bool is_admissible() const override { return weight_ == 1; }
  [[nodiscard]] bool is_consistent() const override { return weight_ == 1; }

 private:
  [[nodiscard]] int cost(taquin::Tile tile, taquin::Cell cell) const {
    return weight_ * shape_.distance(cell, homes_[tile]);
  }

  taquin::Shape shape_;
  std::vector<taquin::Cell> homes_;
  int weight_;
};

}  // namespace

int main() {
  const taquin::Board board = taquin::parse_board("8 6 7/2 5 4/3 0 1");
  const taquin::Board goal = taquin::Board::blank_last(board.shape());
  std::cout << taquin::check_heuristic(WeightedDistance(goal, 1), goal).wrong_increments
            << " wrong increments\n";

  for (const int weight : {1, 3}) {
    const auto make = [weight](const taquin::Board& target) {
      return std::make_shared<WeightedDistance>(target, weight);
    };
    const taquin::Solution solution =
        taquin::Solver({.algorithm = "astar", .custom_heuristic = make}).solve(board, goal);
    std::cout << "weight " << weight << ": " << solution.moves.size() << " moves, "
              << (solution.optimal ? "optimal" : "not proved") << ", " << solution.expanded << " expanded\n";
  }
}
