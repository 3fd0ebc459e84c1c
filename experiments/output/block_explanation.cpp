#include "output/block_explanation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "output/explanation.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/parity.hpp"

namespace taquin::cli {
namespace {

/// Places, or faces.
std::string listed(std::span<const int> numbers) {
  constexpr std::size_t kMost = 30;
  std::vector<std::string> words(numbers.size() <= kMost ? numbers.size() : kMost / 3);
  std::ranges::transform(numbers.first(words.size()), words.begin(), format_face);
  if (numbers.size() <= kMost) return fmt::to_string(fmt::join(words, " "));
  return fmt::format("{} and {} more", fmt::join(words, " "), format_count(numbers.size() - words.size()));
}

/// Those of a ring stay in their order round it.
std::string places_of(const Block& block, const Shape& shape) {
  std::vector<int> places{shape.place(block.entry)};
  for (const Cell cell : block.cells) places.push_back(shape.place(cell));
  if (block.kind != BlockKind::cycle) std::ranges::sort(places);
  return listed(places);
}

std::vector<Tile> tiles_in(const Block& block, const Board& board) {
  std::vector<Tile> tiles(block.cells.size());
  std::ranges::transform(block.cells, tiles.begin(), [&](Cell cell) { return board.face(board[cell]); });
  return tiles;
}

std::string_view freedom_of(BlockKind kind) {
  switch (kind) {
    case BlockKind::cycle: return "are a ring, whose tiles can only turn";
    case BlockKind::theta0:
      return "are theta0, the one exceptional graph, whose tiles take only 120 of their 720 orders";
    case BlockKind::bipartite:
      return "have no odd cycle, so their tiles take every even order and no odd one";
    default: return "have an odd cycle, which makes every order of their tiles possible";
  }
}

/// How the tiles stand in a block that has its own.
std::string explain_order(const Block& block, bool is_allowed, const BlockRule& rule, const Board& homed) {
  const Board& goal = rule.goal();
  if (block.kind == BlockKind::cycle) {
    return fmt::format("the ring reads {}, and {} that {}", listed(tiles_in(block, homed)),
                       is_allowed ? "turning can make" : "no turn makes", listed(tiles_in(block, goal)));
  }
  const bool is_whole = rule.blocks().size() == 1;
  const std::string tiles =
      is_whole ? "the tiles" : "the tiles of the cells " + places_of(block, goal.shape());
  if (block.kind == BlockKind::theta0)
    return fmt::format("{} are in one of {} orders", tiles, is_allowed ? "those 120" : "the other 600");
  if (block.kind != BlockKind::bipartite) return tiles + " may stand in any order";
  return fmt::format("{} are in an {} order{}", tiles, is_allowed ? "even" : "odd",
                     is_whole ? ", with " + count_of(count_inversions(homed, goal), "inversion") : "");
}

}  // namespace

std::string explain_blocks(const BlockRule& rule) {
  constexpr int kMostLines = 12;
  const Board& goal = rule.goal();
  std::string text;
  if (rule.blocks().size() > 1) {
    text = fmt::format("  single cells cut the shape into {}, and no tile can change its block\n",
                       count_of(rule.blocks().size(), "block"));
  }
  std::vector<int> fixed;
  int others = 0;
  for (const Block& block : rule.blocks()) {
    if (block.kind == BlockKind::edge) {
      fixed.push_back(goal.shape().place(block.cells.front()));
    } else if (++others <= kMostLines) {
      const std::string which = rule.blocks().size() > 1 ? places_of(block, goal.shape()) + " " : "";
      text += fmt::format("  the cells {}{}\n", which, freedom_of(block.kind));
    }
  }
  if (others > kMostLines)
    text += fmt::format("  and so on for {} more\n", format_count(others - kMostLines));
  std::ranges::sort(fixed);
  if (!fixed.empty()) {
    text += fmt::format("  the tile in {} {} only moves back and forth along one edge\n",
                        fixed.size() == 1 ? "cell" : "each of the cells", listed(fixed));
  }
  return text;
}

std::string explain_verdict(const BlockRule& rule, const Board& board) {
  const Board& goal = rule.goal();
  const Board homed = rule.with_blank_home(board);
  const auto obstacle = rule.obstacle(homed);
  std::string cause = "each block has its own tiles, in an order that it allows";
  if (obstacle && obstacle->stray) {
    cause = fmt::format("tile {} can never leave the cells {}, and it belongs in cell {}",
                        format_face(goal.face(*obstacle->stray)),
                        places_of(rule.blocks()[obstacle->block], goal.shape()),
                        goal.shape().place(goal.cells_by_tile()[*obstacle->stray]));
  } else if (obstacle || rule.blocks().size() == 1) {
    cause = explain_order(rule.blocks()[obstacle ? obstacle->block : 0], !obstacle, rule, homed);
  }
  return fmt::format("{}, so the board is {}", cause, obstacle ? "unsolvable" : "solvable");
}

std::string explain_blocks(const Board& board, const Board& goal) {
  const BlockRule rule(goal);
  const Board homed = rule.with_blank_home(board);
  std::string text = "  cells count from 0 in reading order\n" + explain_blocks(rule);
  if (const std::string picture = draw(homed); homed != board && !picture.empty())
    text += "  with the blank walked to its goal cell, which changes nothing, the board is\n" + picture;
  return text + fmt::format("  {}\n", explain_verdict(rule, board));
}

}  // namespace taquin::cli
