#include <mutex>
#include "bfs/frontier/frontier.hpp"
#include "bfs/layer_search.hpp"
#include "board/graphs/topology.hpp"
#include "distributed/checkpoint.hpp"
#include "support/memory/memory.hpp"
#include "taquin/limits.hpp"

namespace taquin {
namespace {

class FrontierSearch final : public LayerSearch {
 public:
  FrontierSearch(const Goal& goal, const CensusOptions& options)
      : frontier_(make_frontier(goal, {.metric = options.metric})),
        max_depth_(options.find_antipodes && !(goal.shape().is_box() && goal.is_plain())
                       ? std::nullopt
                       : options.max_depth) {}

  std::optional<std::uint64_t> advance(const Limits& limits) override {
    if (frontier_->depth() == max_depth_) return 0;  // asked only when every board has been counted
    try {
      return frontier_->advance(limits, frontier_->depth() + 1 == max_depth_);
    } catch (const LimitError&) {
      return std::nullopt;
    } catch (const std::bad_alloc&) {
      return std::nullopt;
    }
  }

  [[nodiscard]] std::vector<Board> antipodes() const override {
    if (frontier_->depth() == max_depth_)
      throw LimitError("listing the farthest boards needs the memory for a whole census");
    std::vector<Board> boards;
    std::mutex mutex;
    frontier_->for_each_expanded([&](const Board& board) {
      const std::scoped_lock lock(mutex);
      boards.push_back(board);
    });
    return boards;
  }

  /// The layer at the maximum depth is only counted.
  [[nodiscard]] bool can_save() const override { return frontier_->depth() != max_depth_; }
  /// Running out of memory loses the layers, and a layer may well triple what they take.
  [[nodiscard]] bool is_last_chance(const Limits& limits) const override {
    return frontier_->depth() + 1 == max_depth_ || available_memory(limits) < 3 * resident_memory();
  }
  void save(RecordWriter& writer) const override { frontier_->save(writer); }

  void restore(Checkpoint& checkpoint, const Limits& limits) override {
    checkpoint.load(
        [&](RecordReader& reader) {
          frontier_->restore(reader, static_cast<int>(checkpoint.layers().size()) - 1, limits);
          return frontier_->stored_in_layer();
        },
        std::nullopt);
  }

 private:
  std::unique_ptr<Frontier> frontier_;
  std::optional<int> max_depth_;  ///< the layer that is only counted
};

}  // namespace

std::unique_ptr<LayerSearch> make_frontier_search(const Goal& goal, const CensusOptions& options,
                                                  const Limits& limits) {
  require_searchable(goal.shape());
  require_room_for_starts(goal, limits);
  return std::make_unique<FrontierSearch>(goal, options);
}

}  // namespace taquin
