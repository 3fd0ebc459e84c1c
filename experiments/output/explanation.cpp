#include "output/explanation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "output/block_explanation.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/parity.hpp"

namespace taquin::cli {
namespace {

constexpr std::array kAxisWords{"layer", "row", "column"};

/// "3 before 2 1; 2 before 1", for boards small enough to check by eye.
std::string list_inversions(const Board& board, const Board& goal) {
  constexpr int kMaxCells = 27;
  if (board.shape().cells() > kMaxCells) return "";
  const std::vector<Cell> home = goal.cells_by_tile();
  std::string lines;
  for (Cell cell = 0; cell < board.shape().cells(); ++cell) {
    std::vector<Tile> passed;
    for (const Tile later : board.tiles().subspan(cell + 1)) {
      if (board[cell] != kBlank && later != kBlank && home[later] < home[board[cell]])
        passed.push_back(later);
    }
    if (!passed.empty())
      lines += fmt::format("    {} stands before {}\n", board[cell], fmt::join(passed, " "));
  }
  return lines;
}

}  // namespace

std::string draw(const Board& board) {
  const Shape& shape = board.shape();
  const int width = static_cast<int>(std::to_string(shape.cells() - 1).size()) + 1;
  const int cube = shape.layers() * shape.rows() * shape.columns();
  if (shape.places() / cube * shape.rows() > 40 || shape.layers() * (shape.columns() * width + 3) > 120)
    return "";
  std::string text;
  for (int first = 0; first < shape.places(); first += cube) {
    if (first > 0) text += '\n';
    for (int row = 0; row < shape.rows(); ++row) {
      for (int layer = 0; layer < shape.layers(); ++layer) {
        text += layer == 0 ? " " : "  |";
        for (int column = 0; column < shape.columns(); ++column) {
          const Cell cell = shape.cell_in(first + (layer * shape.rows() + row) * shape.columns() + column);
          text += fmt::format("{:>{}}",
                              cell == Shape::kWall    ? "="
                              : board[cell] == kBlank ? "."
                                                      : std::to_string(board[cell]),
                              width);
        }
      }
      text += '\n';
    }
  }
  return text;
}

std::string explain_parity(const Board& board, const Board& goal) {
  const Shape& shape = board.shape();
  const Rule rule = Rule::of(shape);
  if (rule.by_blocks) return explain_blocks(board, goal);
  const std::int64_t inversions = count_inversions(board, goal);

  std::vector<std::string> by_axis;
  std::vector<std::int64_t> terms{inversions};
  std::int64_t sum = inversions;
  for (const Axis axis : kAllAxes) {
    if (shape.side(axis) == 1) continue;
    const int distance = axis_distance(shape, axis, board.blank(), goal.blank());
    by_axis.push_back(axis < kAxes.size() ? count_of(distance, kAxisWords[axis])
                                          : fmt::format("{} along axis {}", distance, axis + 1));
    if (rule.counts_axis[axis]) sum += *terms.insert(terms.begin() + 1, distance);
  }
  std::string text = fmt::format(
      "  inversions: {}\n{}  the blank's distance from its goal cell: {}\n  rule on {}: {}\n", inversions,
      list_inversions(board, goal), fmt::join(by_axis, ", "), shape.name(), rule.text());
  const std::string_view verdict = rule.accepts(inversions, board.blank(), goal) ? "solvable" : "unsolvable";
  if (rule.keeps_order) {
    return text +
           fmt::format(
               "  tiles on a line cannot pass each other, and these are {} order, so the board is {}\n",
               inversions == 0 ? "in" : "out of", verdict);
  }
  return text + fmt::format("  {}{} is {}, so the board is {}\n",
                            terms.size() > 1 ? fmt::format("{} = ", fmt::join(terms, " + ")) : "", sum,
                            sum % 2 == 0 ? "even" : "odd", verdict);
}

std::string describe(const Goal& goal) {
  constexpr std::size_t kLongest = 200;
  return fmt::format("{}, goal {}{}", goal.board.shape().name(),
                     std::string_view(goal.name).substr(0, kLongest),
                     goal.name.size() > kLongest ? "..." : "");
}

std::string_view moves_legend(const Shape& shape, MoveNotation notation) {
  if (notation == MoveNotation::numbers || !shape.has_directions()) return ". These tiles slide in turn:";
  return notation == MoveNotation::tile ? ". Each letter says where a tile slides:"
                                        : ". Each letter moves the blank:";
}

std::string other_goal_hint(const Board& unsolvable) {
  for (const std::string_view word : kUsualGoals) {
    if (const auto goal = Goal::if_fits(word, unsolvable.shape());
        goal && is_solvable(unsolvable, goal->board))
      return fmt::format("; it can be solved towards another goal, --goal {}", word);
  }
  return "";
}

}  // namespace taquin::cli
