// Solves a board, and counts the boards that are as far from the goal.
#include <iostream>

#include "taquin/taquin.hpp"

int main(int argc, char** argv) {
  try {
    const taquin::Board board = taquin::parse_board(argc > 1 ? argv[1] : "8 6 7/2 5 4/3 0 1");
    const taquin::Board goal = taquin::Board::blank_last(board.shape());

    const taquin::Solution solution =
        taquin::Solver({.optimal = true}).solve(board, goal, taquin::Limits().within(60));
    if (solution.status != taquin::Status::solved) {
      std::cout << (solution.status == taquin::Status::unsolvable ? "unsolvable\n"
                                                                  : "not solved within the limits\n");
      return 1;
    }
    const int length = static_cast<int>(solution.moves.size());
    std::cout << length << " moves: " << taquin::format_moves(solution.moves, board) << '\n';

    const taquin::Census census = taquin::take_census(goal, {.max_depth = length});
    if (census.stop == taquin::Stop::none) std::cout << census.layers.back() << " boards are that far\n";
  } catch (const taquin::Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
