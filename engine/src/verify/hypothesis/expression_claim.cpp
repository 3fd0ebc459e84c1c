#include <algorithm>
#include <atomic>
#include <memory>

#include "verify/chunk_claim.hpp"
#include "verify/hypothesis/expression.hpp"

namespace taquin {
namespace {

/// Boards far outnumber the values that their terms can take together. So each board's tile terms and
/// blank become one key, and the hypothesis is evaluated once for each key that occurs.
class ExpressionTable {
 public:
  ExpressionTable(Expression expression, const ChunkSpace& space, const Stage& boards)
      : expression_(std::move(expression)),
        space_(space),
        boards_(boards),
        goal_(boards.goal().board),
        tiles_(space.placements().chunk_tiles()) {
    const Shape& shape = goal_.shape();
    const int cells = shape.cells();
    const int diameter = shape.is_box() ? shape.distance(0, cells - 1) : cells;
    ranges_ = {cells * cells / 2 + 1, cells, cells * diameter + 1, cells};
    int size = cells;
    for (int term = 0; term < kTileTerms; ++term) {
      if (!expression_.uses(static_cast<Term>(term))) continue;
      weights_[term] = size;
      size *= ranges_[term];
    }
    answers_ = std::make_shared<HugeBuffer<Answer>>(size);
    Order order = Order::ascending(tiles_);
    do {
      Listed& listed =
          orders_.emplace_back(Listed{.inversions = static_cast<std::uint8_t>(order.inversions())});
      std::copy_n(order.tiles.begin(), kMaxChunkTiles, listed.tiles.begin());
      listed.word = rank_order(order).word;
      listed.bit = rank_order(order).bit;
    } while (std::next_permutation(order.tiles.begin(), order.tiles.begin() + tiles_));
  }

  void operator()(ChunkId chunk, std::span<Word> accepted) const {
    std::ranges::fill(accepted, Word{});
    const Keys keys = keys_of(chunk);
    const bool by_cell = weights_[kManhattan] + weights_[kMisplaced] > 0;
    for (const Listed& order : orders_) {
      int key = keys.base + order.inversions * weights_[kInversions];
      for (int slot = 0; by_cell && slot < tiles_; ++slot) key += keys.by_slot[slot][order.tiles[slot]];
      if (weights_[kSwaps] > 0) key += swaps(order, keys) * weights_[kSwaps];
      accepted[order.word].halves[order.bit / 64] |= static_cast<std::uint64_t>(accepts(key))
                                                     << order.bit % 64;
    }
  }

 private:
  enum class Answer : std::uint8_t { unknown, no, yes };
  using Slots = std::array<std::uint8_t, kMaxChunkTiles>;

  struct Listed {
    Slots tiles;
    std::uint16_t word;
    std::uint8_t bit;
    std::uint8_t inversions;
  };

  /// How the key of a chunk's boards follows from the order of its tiles.
  struct Keys {
    int base = 0;
    std::array<std::array<int, kMaxChunkTiles>, kMaxChunkTiles> by_slot{};
    /// By tile: the slot at which its cycle, followed through the placed tiles, comes back to the chunk.
    Slots returns_to{};
  };

  [[nodiscard]] int swaps(const Listed& order, const Keys& keys) const {
    // Slots are taken out of their cycles one by one, with the permutation as nibbles of one register.
    std::uint32_t next = 0;
    for (int slot = 0; slot < tiles_; ++slot)
      next |= std::uint32_t{keys.returns_to[order.tiles[slot]]} << 4 * slot;
    int count = 0;
    for (std::uint32_t slot = tiles_; slot-- > 1;) {
      constexpr std::uint32_t kOnes = 0x11111111;
      const std::uint32_t target = next >> 4 * slot & 15;
      const std::uint32_t pointing_here = ~((next ^ slot * kOnes) + 7 * kOnes) >> 3 & kOnes;
      next ^= pointing_here * (slot ^ target);
      count += target != slot ? 1 : 0;
    }
    return count;
  }

  [[nodiscard]] Keys keys_of(ChunkId chunk) const {
    const Listed& ascending = orders_.front();
    const Arrangement first = space_.arrangement({chunk, {ascending.word, ascending.bit}});
    const Board board = boards_.board(first);
    const std::vector<Cell> homes = goal_.cells_by_tile();
    std::vector<Cell> cells;  // by slot; in this board slot i holds chunk tile i
    for (const Cell cell : CellsOf(first.occupied)) {
      if (first.order.tiles[count_before(first.occupied, cell)] < tiles_) cells.push_back(cell);
    }
    Keys keys{.base = first.blank};
    const Terms terms = terms_of(board, goal_);
    for (int term = 0; term < kTileTerms; ++term) keys.base += static_cast<int>(terms[term]) * weights_[term];
    for (int tile = 0; tile < tiles_; ++tile) {
      Cell home = homes[board[cells[tile]]];
      for (int slot = 0; slot < tiles_; ++slot) {
        keys.by_slot[slot][tile] = goal_.shape().distance(cells[slot], home) * weights_[kManhattan] +
                                   (cells[slot] != home ? weights_[kMisplaced] : 0);
      }
      keys.base -= keys.by_slot[tile][tile];
      while (std::ranges::find(cells, home) == cells.end()) home = homes[board[home]];
      keys.returns_to[tile] = std::ranges::find(cells, home) - cells.begin();
    }
    keys.base -= swaps(ascending, keys) * weights_[kSwaps];
    return keys;
  }

  [[nodiscard]] bool accepts(int key) const {
    const std::atomic_ref answer((*answers_)[key]);
    if (answer.load(std::memory_order_relaxed) == Answer::unknown) [[unlikely]] {
      Terms terms = blank_terms(goal_, key % goal_.shape().cells());
      for (int term = 0; term < kTileTerms; ++term) {
        if (weights_[term] > 0) terms[term] = key / weights_[term] % ranges_[term];
      }
      answer.store(expression_.accepts(terms) ? Answer::yes : Answer::no, std::memory_order_relaxed);
    }
    return answer.load(std::memory_order_relaxed) == Answer::yes;
  }

  Expression expression_;
  const ChunkSpace& space_;
  const Stage& boards_;
  const Board& goal_;
  int tiles_;
  std::array<int, kTileTerms> ranges_{};
  std::array<int, kTileTerms> weights_{};  ///< in the key; 0 for a term that is not used
  std::vector<Listed> orders_;
  std::shared_ptr<HugeBuffer<Answer>> answers_;
};

}  // namespace

ClaimMaker claim_of(const Expression& expression) {
  return [expression](const ChunkSpace& space, const Stage& boards) {
    return ExpressionTable(expression, space, boards);
  };
}

}  // namespace taquin
