// Gives the solvers a heuristic of your own, after checking it against true distances.
#include <iostream>

#include <taquin/notation.hpp>
#include <taquin/solver.hpp>

namespace {

/// Every tile that is out of place needs at least one move.
class MisplacedTiles : public taquin::Heuristic {
 public:
  explicit MisplacedTiles(taquin::Board goal) : goal_(std::move(goal)) {}

  [[nodiscard]] int estimate(taquin::Tiles tiles) const override {
    int misplaced = 0;
    for (taquin::Cell cell = 0; cell < std::ssize(tiles); ++cell) {
      if (tiles[cell] != taquin::kBlank && tiles[cell] != goal_[cell]) ++misplaced;
    }
    return misplaced;
  }

  [[nodiscard]] bool is_consistent() const override { return true; }

 private:
  taquin::Board goal_;
};

}  // namespace

int main() {
  const taquin::Board board = taquin::parse_board("3 0 2/5 8 1/6 4 7");
  const taquin::Board goal = taquin::Board::blank_last(board.shape());

  const taquin::HeuristicReport report = taquin::check_heuristic(MisplacedTiles(goal), goal);
  std::cout << report.overestimates << " overestimates on " << report.boards << " boards\n";

  const taquin::Solver solver({.algorithm = "ida", .custom_heuristic = [](const taquin::Board& target) {
                                 return std::make_shared<MisplacedTiles>(target);
                               }});
  const taquin::Solution solution = solver.solve(board, goal);
  if (solution.status != taquin::Status::solved) return 1;
  std::cout << solution.moves.size() << " moves: " << taquin::format_moves(solution.moves, board) << '\n';
}
