#include <algorithm>

#include "taquin/verify.hpp"
#include "verify/chunk_claim.hpp"

namespace taquin {
namespace {

/// A predicate must see each board. Heap's algorithm visits all orders of a chunk by single exchanges, so
/// one Board serves for the whole chunk.
class PredicateWalk {
 public:
  PredicateWalk(Hypothesis hypothesis, const ChunkSpace& space, const Stage& boards)
      : hypothesis_(std::move(hypothesis)),
        space_(space),
        boards_(boards),
        tiles_(space.placements().chunk_tiles()) {
    Order order = Order::ascending(tiles_);
    ascending_ = rank_order(order);
    std::array<int, kMaxChunkTiles> turns{};
    for (int slot = 1; slot < tiles_;) {
      if (turns[slot] == slot) {
        turns[slot++] = 0;
        continue;
      }
      const int other = slot % 2 == 0 ? 0 : turns[slot];
      std::swap(order.tiles[slot], order.tiles[other]);
      exchanges_.push_back({slot, other, rank_order(order)});
      ++turns[slot];
      slot = 1;
    }
  }

  void operator()(ChunkId chunk, std::span<Word> accepted) const {
    std::ranges::fill(accepted, Word{});
    const Arrangement first = space_.arrangement({chunk, ascending_});
    std::vector<Cell> cells;  // by slot
    for (const Cell cell : CellsOf(first.occupied)) {
      if (first.order.tiles[count_before(first.occupied, cell)] < tiles_) cells.push_back(cell);
    }
    Board board = boards_.board(first);
    const Limits unlimited;
    const auto judge = [&](OrderRank rank) {
      if (hypothesis_.accepts(board, boards_.goal().board, unlimited)) accepted[rank.word].set(rank.bit);
    };
    judge(ascending_);
    for (const Exchange& exchange : exchanges_) {
      board.exchange(cells[exchange.slot], cells[exchange.other]);
      judge(exchange.result);
    }
  }

 private:
  struct Exchange {
    int slot;
    int other;
    OrderRank result;
  };

  Hypothesis hypothesis_;
  const ChunkSpace& space_;
  const Stage& boards_;
  int tiles_;
  OrderRank ascending_;
  std::vector<Exchange> exchanges_;
};

}  // namespace

ClaimMaker claim_of(const Hypothesis& hypothesis) {
  if (const Expression* expression = expression_of(hypothesis)) return claim_of(*expression);
  return [hypothesis](const ChunkSpace& space, const Stage& boards) {
    return PredicateWalk(hypothesis, space, boards);
  };
}

}  // namespace taquin
