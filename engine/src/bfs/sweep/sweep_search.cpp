#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "bfs/layer_search.hpp"
#include "bfs/sweep/distributed_sweep.hpp"
#include "bfs/sweep/multi_step.hpp"
#include "bfs/sweep/sweep_needs.hpp"
#include "bfs/sweep/sweep_records.hpp"
#include "bfs/sweep/whole_board.hpp"
#include "board/symmetry.hpp"
#include "taquin/blocks.hpp"
#include "taquin/errors.hpp"
#include "taquin/parity.hpp"

namespace taquin {
namespace {

/// A sweep does not keep its layers apart. So once this few boards are left they are listed, and the
/// last ones to be struck off the list are the farthest.
constexpr std::uint64_t kMaxStragglers = 1 << 18;

class SweepSearch final : public LayerSearch {
 public:
  SweepSearch(const Board& start, const CensusOptions& options, Communicator& communicator)
      : communicator_(communicator),
        turn_(Symmetry::longest_side_first(start.shape())),
        whole_(turn_(start)),
        total_(static_cast<std::uint64_t>(count_solvable(start.shape()))),
        is_multi_(options.metric == Metric::multi),
        find_antipodes_(options.find_antipodes) {
    const Shape& shape = turn_.image();
    for (const auto axis : sweep_axes(shape, options.metric)) {
      sweeps_.emplace_back(CohortIndex(Topology(shape, axis), shape.cells() - 1), shape.is_bipartite(),
                           whole_.arrangement(whole_.goal()), communicator);
    }
  }

  std::optional<std::uint64_t> advance(const Limits& limits) override {
    DistributedSweep& sweep = sweeps_.front();
    if (find_antipodes_ && reached_ < total_ && total_ - reached_ <= kMaxStragglers) list_stragglers();
    const auto step = [&](DistributedSweep& one) { return one.advance(limits); };
    if (!(is_multi_ ? slide_all(sweeps_, limits, step) : step(sweep).has_value())) return std::nullopt;
    const std::uint64_t before = std::exchange(reached_, sweep.reached_count());
    return reached_ - before;
  }

  [[nodiscard]] std::vector<Board> antipodes() const override {
    std::vector<std::uint64_t> tiles;
    for (const BitAddress& address : stragglers_) {
      const Board board = turn_.inverse()(board_at(address));
      tiles.insert(tiles.end(), board.tiles().begin(), board.tiles().end());
    }
    tiles = communicator_.gather_numbers(tiles);
    if (tiles.empty())
      throw LimitError(fmt::format("the farthest boards pass the limit of {}", kMaxStragglers));
    const Shape shape = turn_.inverse().image();
    std::vector<Board> boards;
    for (auto first = tiles.begin(); first != tiles.end(); first += shape.cells())
      boards.emplace_back(shape, std::vector<Tile>(first, first + shape.cells()));
    return boards;
  }

  /// Once all boards are reached, nothing shows which came last.
  [[nodiscard]] bool can_save() const override { return reached_ < total_; }

  /// Between layers, the sweeps of all axes hold the same boards.
  void save(RecordWriter& writer) const override { write_records(sweeps_.front().own(), writer); }

  void restore(Checkpoint& checkpoint, const Limits& /*limits*/) override {
    for (DistributedSweep& sweep : sweeps_) sweep.restore(checkpoint);
    reached_ = sweeps_.front().reached_count();
  }

 private:
  /// Of the two boards that twins make alike, the reachable one.
  [[nodiscard]] Board board_at(const BitAddress& address) const {
    const ChunkSpace& space = sweeps_.front().space();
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
    const CohortSweep& sweep = sweeps_.front().own();
    if (std::exchange(has_listed_, true)) {
      std::erase_if(stragglers_, [&](const BitAddress& address) { return sweep.has_reached(address); });
      return;
    }
    const int chunk_tiles = sweep.space().placements().chunk_tiles();
    const Word orders = every_order(chunk_tiles);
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

  Communicator& communicator_;
  Symmetry turn_;
  WholeBoard whole_;
  std::uint64_t total_;
  bool is_multi_;
  bool find_antipodes_;
  std::uint64_t reached_ = 1;
  std::deque<DistributedSweep> sweeps_;
  bool has_listed_ = false;
  std::vector<BitAddress> stragglers_;  ///< of this rank's share
};

}  // namespace

std::unique_ptr<LayerSearch> make_sweep_search(const Board& start, const CensusOptions& options,
                                               Communicator& communicator) {
  return std::make_unique<SweepSearch>(start, options, communicator);
}

}  // namespace taquin
