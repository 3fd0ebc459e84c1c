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
    std::vector<std::string> passed;
    for (const Tile later : board.tiles().subspan(cell + 1)) {
      if (board[cell] != kBlank && later != kBlank && home[later] < home[board[cell]])
        passed.push_back(format_face(board.face(later)));
    }
    if (!passed.empty())
      lines += fmt::format("    {} stands before {}\n", format_face(board.face(board[cell])),
                           fmt::join(passed, " "));
  }
  return lines;
}

std::string explain_set(const Board& board, const Goal& set) {
  const std::optional<Board> target = reachable_target(board, set);
  const std::string reason = explain_set_rule(set);
  if (!target)
    return reason + "  no order that the tiles can take meets the goal, so the board is unsolvable\n";
  const std::string picture = draw(*target);
  return reason +
         fmt::format("  the board is solvable: it can reach {}\n{}",
                     picture.empty() ? "a board that meets the goal" : "this one, which meets the goal",
                     picture);
}

}  // namespace

std::string explain_set_rule(const Goal& set) {
  const Shape& shape = set.shape();
  const BlockRule rule(set.board);
  const bool is_one_block =
      shape.is_box() && rule.blocks().size() == 1 && !has_few_orders(rule.blocks().front().kind);
  const std::string orders =
      is_one_block ? "  moves give the tiles every even order and no odd one\n" : explain_blocks(rule);
  const std::vector<int> sizes = set.kind_sizes();
  const auto kind = static_cast<Tile>(std::ranges::max_element(sizes) - sizes.begin());
  if (sizes[kind] == 1)
    return orders + "  the goal is two boards, since the blank and one tile may lie either way round\n";
  const bool is_wanted =
      std::ranges::any_of(set.board.tiles(), [&](Cell cell) { return set.wanted_in(cell) == kind; });
  const std::string alike =
      fmt::format("  the goal cannot tell {} apart",
                  is_wanted ? "the tiles " + format_face(set.board.face(kind)) : "its free tiles");
  if (std::ranges::count(rule.blocks(), BlockKind::bipartite, &Block::kind) == 0)
    return orders + alike + '\n';
  return orders + fmt::format("{}, and exchanging two {} turns an odd order into an even one{}\n", alike,
                              rule.blocks().size() > 1 ? "in one block" : "of them",
                              is_one_block ? ",\n  so parity forbids nothing" : "");
}

std::string draw(const Board& board) {
  const Shape& shape = board.shape();
  const int width = static_cast<int>(std::to_string(std::ranges::max(board.faces())).size()) + 1;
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
                                                      : format_face(board.face(board[cell])),
                              width);
        }
      }
      text += '\n';
    }
  }
  return text;
}

std::string explain_parity(const Board& board, const Goal& wanted) {
  if (!wanted.is_plain()) return explain_set(board, wanted);
  const Board& goal = wanted.board;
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

std::string other_goal_hint(const Instance& instance) {
  const Board& unsolvable = instance.board;
  if (unsolvable.has_faces() || !instance.goal->is_plain()) return "";
  for (const std::string_view word : kUsualGoals) {
    if (const auto goal = Goal::if_fits(word, unsolvable.shape());
        goal && is_solvable(unsolvable, goal->board))
      return fmt::format("; it can be solved towards another goal, --goal {}", word);
  }
  return "";
}

}  // namespace taquin::cli
