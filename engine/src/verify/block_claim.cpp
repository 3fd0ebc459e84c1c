#include <algorithm>
#include <mutex>

#include "board/rule/loop_group.hpp"
#include "taquin/blocks.hpp"
#include "verify/chunk_claim.hpp"

// The block rule for all orders of a chunk at once. Each of its conditions is a set of orders, made of sets
// that say which tile a slot holds and which of two slots holds the higher.
namespace taquin {
namespace {

using Orders = std::vector<Word>;

void keep(Orders& orders, const Orders& others) {
  for (std::size_t at = 0; at < orders.size(); ++at)
    orders[at] = orders[at].without(orders[at].without(others[at]));
}

void add(Orders& orders, const Orders& others) {
  for (std::size_t at = 0; at < orders.size(); ++at) orders[at] |= others[at];
}

void toggle(Orders& orders, const Orders& others) {
  for (std::size_t at = 0; at < orders.size(); ++at) {
    for (const int half : {0, 1}) orders[at].halves[half] ^= others[at].halves[half];
  }
}

struct OrderSets {
  explicit OrderSets(int tiles)
      : none(chunk_words(tiles)), all(none), holds(tiles, std::vector(tiles, none)), inverted(holds) {
    Order order = Order::ascending(tiles);
    do {
      const auto [word, bit] = rank_order(order);
      all[word].set(bit);
      for (int slot = 0; slot < tiles; ++slot) {
        holds[slot][order.tiles[slot]][word].set(bit);
        for (int other = 0; other < tiles; ++other) {
          if (order.tiles[slot] > order.tiles[other]) inverted[slot][other][word].set(bit);
        }
      }
    } while (std::next_permutation(order.tiles.begin(), order.tiles.begin() + tiles));
  }

  static const OrderSets& of(int tiles) {
    static std::array<std::once_flag, kMaxChunkTiles + 1> once;
    static std::array<std::optional<OrderSets>, kMaxChunkTiles + 1> kept;
    std::call_once(once[tiles], [&] { kept[tiles].emplace(tiles); });
    return kept[tiles].value();
  }

  Orders none;
  Orders all;
  std::vector<std::vector<Orders>> holds;     ///< by slot and tile
  std::vector<std::vector<Orders>> inverted;  ///< by two slots: the first has the higher tile
};

/// Tiles have their numbers in an order. In a chunk's first arrangement, chunk tile s lies in slot s, so
/// there the tile of a cell either is placed or names the slot that the cell stands for.
class BlockClaim {
 public:
  BlockClaim(const ChunkSpace& space, const Stage& boards)
      : space_(space),
        boards_(boards),
        rule_(boards.goal().board),
        chunk_tiles_(space.placements().chunk_tiles()),
        sets_(OrderSets::of(chunk_tiles_)) {
    for (const Block& block : rule_.blocks())
      orders_.push_back(has_few_orders(block.kind) ? rule_.orders(block) : std::vector<Permutation>());
  }

  void operator()(ChunkId chunk, std::span<Word> accepted) const {
    const Board first = rule_.with_blank_home(
        boards_.board(space_.arrangement({chunk, rank_order(Order::ascending(chunk_tiles_))})));
    const std::vector<Cell> homes = rule_.goal().cells_by_tile();
    Orders orders = sets_.all;
    for (std::size_t at = 0; at < orders_.size(); ++at) {
      const Block& block = rule_.blocks()[at];
      std::vector<int> present;
      std::vector<int> own;
      for (const Cell cell : block.cells) {
        present.push_back(number_of(homes[first[cell]]));
        own.push_back(number_of(cell));
      }
      keep(orders, orders_[at].empty() ? with_own_tiles(present, own) : in_one_of(orders_[at], present, own));
      if (block.kind == BlockKind::bipartite) keep(orders, of_even_order(present, own));
    }
    std::ranges::copy(orders, accepted.begin());
  }

 private:
  [[nodiscard]] int number_of(Cell home) const { return home < rule_.goal().blank() ? home : home - 1; }
  [[nodiscard]] bool is_placed(int tile) const { return tile >= chunk_tiles_; }

  /// The orders in which the cell that has `present` at first holds `tile`.
  [[nodiscard]] const Orders& holding(int present, int tile) const {
    if (is_placed(present) || is_placed(tile)) return present == tile ? sets_.all : sets_.none;
    return sets_.holds[present][tile];
  }

  [[nodiscard]] Orders with_own_tiles(std::span<const int> present, std::span<const int> own) const {
    Orders orders = sets_.all;
    if (std::ssize(own) == space_.placements().tiles()) return orders;
    for (const int here : present) {
      Orders any = sets_.none;
      for (const int tile : own) add(any, holding(here, tile));
      keep(orders, any);
    }
    return orders;
  }

  [[nodiscard]] Orders in_one_of(std::span<const Permutation> allowed, std::span<const int> present,
                                 std::span<const int> own) const {
    Orders any = sets_.none;
    for (const Permutation& order : allowed) {
      Orders orders = sets_.all;
      for (std::size_t at = 0; at < order.size(); ++at) keep(orders, holding(present[at], own[order[at]]));
      add(any, orders);
    }
    return any;
  }

  /// Those in which the block's cells have as many inversions as in the goal, give or take an even number. A
  /// placed tile is above every chunk tile, so its inversions are the same in all.
  [[nodiscard]] Orders of_even_order(std::span<const int> present, std::span<const int> own) const {
    Orders even = sets_.all;
    bool is_flipped = false;
    for (std::size_t later = 0; later < own.size(); ++later) {
      for (std::size_t at = 0; at < later; ++at) {
        is_flipped ^= own[at] > own[later];
        if (is_placed(present[at]) || is_placed(present[later])) {
          is_flipped ^= present[at] > present[later];
        } else {
          toggle(even, sets_.inverted[present[at]][present[later]]);
        }
      }
    }
    if (is_flipped) toggle(even, sets_.all);
    return even;
  }

  const ChunkSpace& space_;
  const Stage& boards_;
  BlockRule rule_;
  int chunk_tiles_;
  const OrderSets& sets_;
  std::vector<std::vector<Permutation>> orders_;  ///< by block, for the kinds that allow few
};

}  // namespace

ChunkClaim make_block_claim(const ChunkSpace& space, const Stage& boards) {
  return BlockClaim(space, boards);
}

}  // namespace taquin
