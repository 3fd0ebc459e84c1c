#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <utility>

#include "bfs/layer_search.hpp"
#include "bfs/sweep/distributed_sweep.hpp"
#include "bfs/sweep/multi_step.hpp"
#include "bfs/sweep/stage.hpp"
#include "bfs/sweep/sweep_needs.hpp"
#include "board/goal_boards.hpp"
#include "taquin/errors.hpp"
#include "taquin/parity.hpp"

namespace taquin {
namespace {

/// A sweep does not keep its layers apart. So once this few boards are left they are listed, and the
/// last ones to be struck off the list are the farthest.
constexpr std::uint64_t kMaxStragglers = 1 << 18;

class SweepSearch final : public LayerSearch {
 public:
  SweepSearch(const Goal& goal, const CensusOptions& options, Communicator& communicator)
      : communicator_(communicator),
        stage_(goal, Symmetry::longest_side_first(goal.shape())),
        total_(static_cast<std::uint64_t>(std::llround(count_solvable_patterns(goal)))),
        metric_(options.metric),
        find_antipodes_(options.find_antipodes) {
    for (const auto axis : sweep_axes(stage_.shape(), options.metric))
      sweeps_.emplace_back(stage_, stage_.wants_twins(), axis, communicator);
    reached_ = sweeps_.front().boards();
  }

  std::optional<std::uint64_t> advance(const Limits& limits) override {
    if (find_antipodes_ && reached_ < total_ && total_ - reached_ <= kMaxStragglers) list_stragglers();
    const auto step = [&](DistributedSweep& one) { return one.advance(limits); };
    if (!advance_by_move(sweeps_, metric_, limits, step)) return std::nullopt;
    const std::uint64_t before = std::exchange(reached_, sweeps_.front().boards());
    return reached_ - before;
  }

  [[nodiscard]] std::vector<Board> antipodes() const override {
    const Goal& goal = stage_.goal();
    std::vector<std::uint64_t> tiles;
    for (const BitAddress& address : stragglers_) {
      const Pattern pattern = pattern_of(stage_.board_at(sweeps_.front().space(), address), goal);
      tiles.insert(tiles.end(), pattern.begin(), pattern.end());
    }
    tiles = communicator_.gather_numbers(tiles);
    if (tiles.empty())
      throw LimitError(fmt::format("the farthest boards pass the limit of {}", kMaxStragglers));
    std::vector<Board> boards;
    for (auto first = tiles.begin(); first != tiles.end(); first += goal.shape().cells())
      boards.push_back(board_of({first, first + goal.shape().cells()}, goal));
    return boards;
  }

  /// Once all boards are reached, nothing shows which came last.
  [[nodiscard]] bool can_save() const override { return reached_ < total_; }

  /// Between layers, the sweeps of all axes hold the same boards.
  void save(RecordWriter& writer) const override { sweeps_.front().save(writer); }

  void restore(Checkpoint& checkpoint, const Limits& limits) override {
    for (DistributedSweep& sweep : sweeps_) sweep.restore(checkpoint, limits);
    reached_ = sweeps_.front().boards();
  }

 private:
  void list_stragglers() {
    const CohortSweep& sweep = sweeps_.front().own();
    if (std::exchange(has_listed_, true)) {
      std::erase_if(stragglers_, [&](const BitAddress& address) { return sweep.has_reached(address); });
      return;
    }
    const int chunk_tiles = sweep.space().placements().chunk_tiles();
    const Word orders = every_order(chunk_tiles);
    const std::uint64_t words = order_words(chunk_tiles);
    const auto list = [&](ChunkId chunk) {
      for (std::uint64_t word = 0; word < words && !sweep.is_full(chunk); ++word) {
        orders.without(sweep.reached(chunk)[word]).for_each([&](int bit) {
          const BitAddress address{chunk, {word, bit}};
          if (stage_.is_first_copy(sweep.space().arrangement(address)) &&
              is_solvable(stage_.board_at(sweep.space(), address), stage_.goal()))
            stragglers_.push_back(address);
        });
      }
    };
    for (std::uint64_t own = 0; own < sweep.space().strips(); ++own) {
      const ChunkSpace::Strip strip = sweep.space().strip(own);
      for (int at = 0; at < strip.size; ++at) list(strip.first + at);
    }
  }

  Communicator& communicator_;
  Stage stage_;
  std::uint64_t total_;
  Metric metric_;
  bool find_antipodes_;
  std::uint64_t reached_ = 0;  ///< like the total, in boards that the goal tells apart
  std::deque<DistributedSweep> sweeps_;
  bool has_listed_ = false;
  std::vector<BitAddress> stragglers_;  ///< of this rank's share
};

}  // namespace

std::unique_ptr<LayerSearch> make_sweep_search(const Goal& goal, const CensusOptions& options,
                                               Communicator& communicator) {
  return std::make_unique<SweepSearch>(goal, options, communicator);
}

}  // namespace taquin
