#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "bfs/cohort_sweep.hpp"
#include "bfs/layer_search.hpp"
#include "bfs/whole_board.hpp"
#include "board/symmetry.hpp"
#include "taquin/errors.hpp"
#include "taquin/parity.hpp"

namespace taquin {
namespace {

/// A sweep does not keep its layers apart. So once this few boards are left they are listed, and the
/// last ones to be struck off the list are the farthest.
constexpr std::uint64_t kMaxStragglers = 1 << 18;

/// The single-tile metric takes one sweep over all moves. The multi-tile metric takes one for each axis.
std::vector<std::optional<Axis>> sweep_axes(const Shape& shape, Metric metric) {
  if (metric == Metric::single) return {std::nullopt};
  std::vector<std::optional<Axis>> axes;
  for (const Axis axis : kAxes) {
    if (shape.side(axis) > 1) axes.emplace_back(axis);
  }
  return axes;
}

class SweepSearch final : public LayerSearch {
 public:
  SweepSearch(const Board& start, const CensusOptions& options)
      : turn_(Motion::longest_side_first(start.shape())),
        whole_(turn_(start)),
        total_(factorial(start.shape().cells()) / 2),
        find_antipodes_(options.find_antipodes) {
    const Shape& shape = turn_.image();
    for (const auto axis : sweep_axes(shape, options.metric)) {
      spaces_.emplace_back(CohortIndex(Grid(shape, axis), shape.cells() - 1), true);
      sweeps_.emplace_back(spaces_.back(), whole_.arrangement(whole_.goal()));
    }
  }

  std::optional<std::uint64_t> advance(const Limits& limits) override {
    CohortSweep& sweep = sweeps_.front();
    const std::uint64_t before = sweep.reached_count();
    if (find_antipodes_ && before < total_ && total_ - before <= kMaxStragglers) list_stragglers();
    if (!(sweeps_.size() == 1 ? sweep.advance(limits).has_value() : slide(limits))) return std::nullopt;
    return sweep.reached_count() - before;
  }

  [[nodiscard]] std::vector<Board> antipodes() const override {
    if (stragglers_.empty()) {
      throw LimitError(fmt::format("the farthest boards pass the limit of {}", kMaxStragglers));
    }
    std::vector<Board> boards;
    boards.reserve(stragglers_.size());
    for (const BitAddress& address : stragglers_) boards.push_back(turn_.inverse()(board_at(address)));
    return boards;
  }

 private:
  /// One multi-tile move: each sweep goes as far as its own axis takes it, then they pool their boards.
  bool slide(const Limits& limits) {
    for (CohortSweep& sweep : sweeps_) {
      // Pooled boards have both colours, so one step without a gain does not yet show the end.
      for (int step = 0, gained = 1; step < 2 || gained > 0; ++step) {
        const auto count = sweep.advance(limits);
        if (!count) return false;
        gained = *count > 0 ? 1 : 0;
      }
    }
    CohortSweep& pool = sweeps_.front();
    return std::all_of(sweeps_.begin() + 1, sweeps_.end(),
                       [&](auto& sweep) { return pool.merge(sweep, limits); }) &&
           std::all_of(sweeps_.begin() + 1, sweeps_.end(),
                       [&](auto& sweep) { return sweep.merge(pool, limits); });
  }

  /// Of the two boards that twins make alike, the reachable one.
  [[nodiscard]] Board board_at(const BitAddress& address) const {
    const ChunkSpace& space = spaces_.front();
    Arrangement arrangement = space.arrangement(address);
    if (space.placements().has_twins() && !is_solvable(whole_.board(arrangement), whole_.goal())) {
      const int twin = space.placements().chunk_tiles();
      for (std::uint8_t& tile : arrangement.order.tiles) {
        if (tile == twin || tile == twin + 1) tile = 2 * twin + 1 - tile;
      }
    }
    return whole_.board(arrangement);
  }

  void list_stragglers() {
    const CohortSweep& sweep = sweeps_.front();
    if (!stragglers_.empty()) {
      std::erase_if(stragglers_, [&](const BitAddress& address) { return sweep.has_reached(address); });
      return;
    }
    const int chunk_tiles = sweep.space().placements().chunk_tiles();
    Word orders;
    for (int bit = 0; bit < kInnerOrders; ++bit) {
      if (is_order_bit(bit, chunk_tiles)) orders.set(bit);
    }
    const std::uint64_t words = order_words(chunk_tiles);
    for (ChunkId chunk = 0; chunk < sweep.space().chunks(); ++chunk) {
      for (std::uint64_t word = 0; word < words && !sweep.is_full(chunk); ++word) {
        orders.without(sweep.reached(chunk)[word]).for_each([&](int bit) {
          const BitAddress address{chunk, {word, bit}};
          if (is_solvable(board_at(address), whole_.goal())) stragglers_.push_back(address);
        });
      }
    }
  }

  Motion turn_;
  WholeBoard whole_;
  std::uint64_t total_;
  bool find_antipodes_;
  std::deque<ChunkSpace> spaces_;
  std::deque<CohortSweep> sweeps_;
  std::vector<BitAddress> stragglers_;
};

}  // namespace

double sweep_search_bytes(const Shape& shape, Metric metric) {
  return static_cast<double>(sweep_axes(shape, metric).size()) *
         ChunkSpace::sweep_bytes(shape.cells(), shape.cells() - 1, true);
}

std::unique_ptr<LayerSearch> make_sweep_search(const Board& start, const CensusOptions& options) {
  return std::make_unique<SweepSearch>(start, options);
}

}  // namespace taquin
