#include "verify/chunk_claim.hpp"

#include <algorithm>
#include <memory>

namespace taquin {
namespace {

int most_inversions(int tiles) { return tiles * (tiles - 1) / 2; }

/// For each count of inversions, the orders of a chunk that have it.
std::vector<ChunkBuffer> orders_by_inversions(int tiles) {
  std::vector<ChunkBuffer> sets(most_inversions(tiles) + 1);
  Order order = Order::ascending(tiles);
  do {
    const auto [word, bit] = rank_order(order);
    sets[order.inversions()].words[word].set(bit);
  } while (std::next_permutation(order.tiles.begin(), order.tiles.begin() + tiles));
  return sets;
}

/// Placed tiles are all higher than chunk tiles, so an arrangement's inversions are those of its order
/// in the chunk plus a number that is the same throughout the chunk. That number and the blank's cell
/// therefore fix the rule's answers for a whole chunk.
class RuleTable {
 public:
  RuleTable(const Rule& rule, const ChunkSpace& space, const Board& goal)
      : space_(space), cells_(goal.shape().cells()) {
    const auto sets = orders_by_inversions(space.placements().chunk_tiles());
    const int most_placed = most_inversions(cells_ - 1) - most_inversions(space.placements().chunk_tiles());
    for (int placed = 0; placed <= most_placed; ++placed) {
      for (Cell blank = 0; blank < cells_; ++blank) {
        ChunkBuffer& accepted = accepted_.emplace_back();
        for (int inside = 0; inside < std::ssize(sets); ++inside) {
          if (!rule.accepts(placed + inside, blank, goal)) continue;
          for (int word = 0; word < space.words(); ++word) accepted.words[word] |= sets[inside].words[word];
        }
      }
    }
  }

  void operator()(ChunkId chunk, std::span<Word> accepted) const {
    const OrderRank ascending = rank_order(Order::ascending(space_.placements().chunk_tiles()));
    const Arrangement first = space_.arrangement({chunk, ascending});
    std::copy_n(accepted_[first.order.inversions() * cells_ + first.blank].words.begin(), accepted.size(),
                accepted.begin());
  }

 private:
  const ChunkSpace& space_;
  int cells_;
  std::vector<ChunkBuffer> accepted_;
};

}  // namespace

ClaimMaker claim_of(const Rule& rule) {
  if (rule.by_blocks) return make_block_claim;
  return [rule](const ChunkSpace& space, const Stage& boards) {
    return RuleTable(rule, space, boards.goal().board);
  };
}

}  // namespace taquin
