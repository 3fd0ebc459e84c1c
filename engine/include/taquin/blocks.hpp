#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taquin/board.hpp"
#include "taquin/random.hpp"

// Which boards are solvable on any shape (Wilson, 1974). Bring the blank to its goal cell by any path, and
// cut the shape into blocks, the pieces that no one cell cuts. No tile can leave its block, and the kind of a
// block says which orders its tiles can take.
namespace taquin {

enum class BlockKind : std::uint8_t {
  edge,       ///< its one tile stays
  cycle,      ///< its tiles can only turn
  theta0,     ///< the one exception: 120 of the 720 orders
  bipartite,  ///< every even order
  odd,        ///< it has an odd cycle: every order
};

inline constexpr std::array<std::string_view, 5> kBlockKindNames{"edge", "cycle", "theta0", "bipartite",
                                                                 "odd"};

/// Whether a block allows so few orders that they can be listed.
constexpr bool has_few_orders(BlockKind kind) {
  return kind != BlockKind::bipartite && kind != BlockKind::odd;
}

struct Block {
  BlockKind kind;
  Cell entry;               ///< the cell through which the blank comes in from its goal cell
  std::vector<Cell> cells;  ///< the others; those of a cycle in their order round it
};

/// Why a board cannot be solved, seen with its blank at home.
struct Obstacle {
  std::size_t block;
  /// A tile that lies in that block and belongs in another. With none, the block has its own tiles, in an
  /// order that its kind does not allow.
  std::optional<Tile> stray;
};

/// The rule for one goal. Making it, and judging a board, take linear time.
class BlockRule {
 public:
  explicit BlockRule(Board goal);

  [[nodiscard]] const Board& goal() const { return goal_; }
  [[nodiscard]] std::span<const Block> blocks() const { return blocks_; }

  // These three throw InputError for a board of another shape.
  [[nodiscard]] Board with_blank_home(Board board) const;
  [[nodiscard]] std::optional<Obstacle> obstacle(const Board& board) const;
  [[nodiscard]] bool accepts(const Board& board) const { return !obstacle(board); }

  /// For a block that `has_few_orders`: each order that it allows, as the place in `cells` where the
  /// tile of each of its cells belongs.
  [[nodiscard]] std::vector<std::vector<int>> orders(const Block& block) const;
  /// A board that it accepts, each as likely as another.
  [[nodiscard]] Board random_board(Random& random) const;

  /// How many boards it accepts, which past 2^53 is rounded.
  [[nodiscard]] double count() const;
  /// The blocks with their numbers of cells, largest first, as in "odd(5) cycle(4) edge*2".
  [[nodiscard]] std::string text() const;

 private:
  void add_block(Cell entry, std::vector<Cell> cells, std::span<const int> depths);
  [[nodiscard]] bool allows(const Block& block, std::vector<int> order) const;

  Board goal_;
  std::vector<Cell> homes_;  ///< by tile
  std::vector<Block> blocks_;
  std::vector<std::uint32_t> block_of_;  ///< by cell, and likewise the next
  std::vector<int> slot_of_;             ///< its place among its block's cells
};

/// How many boards of a shape can reach any one goal; infinite past about 170 cells.
[[nodiscard]] double count_solvable(const Shape& shape);

}  // namespace taquin
