#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "board/packed.hpp"
#include "board/topology.hpp"
#include "solve/algorithms.hpp"
#include "solve/beam_selection.hpp"
#include "solve/workshop.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/limits.hpp"

namespace taquin {
namespace {

/// One beam search: breadth-first, keeping at each depth the `width` boards that look nearest.
template <std::size_t kWords>
class Beam {
 public:
  Beam(Job& job, const SearchHeuristic& guide, std::size_t width)
      : job_(job),
        guide_(guide),
        selection_(width),
        memo_bytes_(guide.memo_bytes()),
        cells_(job.goal.shape().cells()),
        packing_(job.goal.shape()),
        topology_(job.goal.shape()),
        blocks_((width + kBlock - 1) / kBlock),
        seen_(std::bit_ceil(16 * width + 4096)) {
    const std::vector<Cell> homes = job.goal.cells_by_tile();
    for (std::size_t code = cells_; code < cells_ * cells_; ++code) {
      const int distance = job.goal.shape().distance(homes[code / cells_], static_cast<Cell>(code % cells_));
      squares_[code / cells_][code % cells_] = distance * distance;
    }
  }

  static std::size_t bytes_per_node(const SearchHeuristic& guide, int depth) {
    return 8 * (sizeof(Node) + guide.memo_bytes()) + 256 + 4 * depth;
  }

  /// Offers the job any solution shorter than its best. Returns whether some boards had to be dropped.
  bool run() {
    const TileArray tiles = tile_array(job_.start);
    Memo memo;
    Node root{packing_.pack(job_.start)};
    root.blank = root.previous_blank = job_.start.blank();
    root.estimate = guide_.start({tiles.data(), cells_}, memo.data());
    for (std::size_t cell = 0; cell < cells_; ++cell) root.spread += squares_[tiles[cell]][cell];
    job_.solution.first_estimate = root.estimate;
    job_.prove_at_least(root.estimate);
    beam_ = {{&root, memo.data()}};
    // A beam that has not arrived by now is wandering among boards that only look near.
    const int longest = std::min(static_cast<int>(job_.solution.moves.size()) - 1, 4 * root.estimate + 40);
    int least_spread = root.spread;
    Moves nearest;
    for (int depth = 1; depth <= longest && !beam_.empty(); ++depth) {
      for (auto& generations : blocks_) generations[depth % 2].nodes.clear();
      for_ranges((beam_.size() + kBlock - 1) / kBlock, 1, [&](std::size_t block, std::size_t) {
        throw_if_stopped(job_.limits);
        expand(block * kBlock, blocks_[block][depth % 2], longest - depth);
      });
      job_.solution.expanded += beam_.size();
      select(depth % 2);
      const auto best =
          std::ranges::min_element(beam_, {}, [](const Member& member) { return member.node->spread; });
      if (best == beam_.end() || best->node->spread >= least_spread) continue;
      least_spread = best->node->spread;
      nearest = selection_.trace(best - beam_.begin());
      if (least_spread == 0) break;
    }
    // A beam that did not arrive has still done most of the work, and placing tiles does the rest.
    Board reached = job_.start;
    reached.apply(nearest);
    for (const Move move : construct_solution(reached, job_.goal, {})) nearest.push_back(move);
    job_.offer(std::move(nearest), "beam");
    return selection_.has_dropped() || longest + 1 < std::ssize(job_.solution.moves);
  }

 private:
  static constexpr std::size_t kBlock = 256;
  static constexpr int kRepeat = -1;

  struct Node {
    Packed<kWords> state;
    std::uint32_t step = 0;
    int score = 0;
    int estimate = 0;
    int spread = 0;  ///< the sum of the tiles' squared distances, which is 0 only at the goal
    std::uint8_t blank = 0;
    std::uint8_t previous_blank = 0;
  };
  struct Member {
    const Node* node;
    const std::uint8_t* memo;
  };
  struct Children {
    std::vector<Node> nodes;
    std::vector<std::uint8_t> memos;
    std::uint64_t generated = 0;
  };

  void expand(std::size_t first, Children& children, int moves_left) const {
    for (std::size_t index = first; index < std::min(first + kBlock, beam_.size()); ++index) {
      const Node& parent = *beam_[index].node;
      TileArray tiles;
      packing_.for_each_tile(parent.state, [&](Cell cell, unsigned tile) { tiles[cell] = tile; });
      children.memos.resize(
          std::max(children.memos.size(), (children.nodes.size() + kMoves.size()) * memo_bytes_));
      for (const auto [move, cell] : topology_.steps(parent.blank)) {
        if (cell == parent.previous_blank) continue;
        ++children.generated;
        std::uint8_t* memo = children.memos.data() + children.nodes.size() * memo_bytes_;
        std::copy_n(beam_[index].memo, memo_bytes_, memo);
        const int spread = parent.spread + squares_[tiles[cell]][parent.blank] - squares_[tiles[cell]][cell];
        std::swap(tiles[cell], tiles[parent.blank]);
        const int estimate = guide_.follow({tiles.data(), cells_}, cell, parent.blank, parent.estimate, memo);
        std::swap(tiles[cell], tiles[parent.blank]);
        if (estimate > moves_left) continue;
        children.nodes.push_back({packing_.slid(parent.state, cell, parent.blank),
                                  BeamSelection::step(index, move), guide_.ranking(estimate, spread, memo),
                                  estimate, spread, static_cast<std::uint8_t>(cell), parent.blank});
      }
    }
  }

  void select(int generation) {
    for (auto& generations : blocks_) {
      job_.solution.generated += std::exchange(generations[generation].generated, 0);
      for (Node& child : generations[generation].nodes) {
        // A table that forgets is enough to thin out repeats and short cycles.
        const std::uint64_t hash = child.state.hash();
        if (std::exchange(seen_[hash >> std::countl_zero(seen_.size() - 1)], hash) == hash)
          child.score = kRepeat;
        if (child.score != kRepeat) selection_.tally(child.score);
      }
    }
    selection_.cut();
    beam_.clear();
    for (const auto& generations : blocks_) {
      const Children& children = generations[generation];
      for (std::size_t at = 0; at < children.nodes.size(); ++at) {
        const Node& child = children.nodes[at];
        if (child.score != kRepeat && selection_.keeps(child.score, child.step))
          beam_.push_back({&child, children.memos.data() + at * memo_bytes_});
      }
    }
  }

  Job& job_;
  const SearchHeuristic& guide_;
  BeamSelection selection_;
  std::size_t memo_bytes_;
  std::size_t cells_;
  Packing<kWords> packing_;
  Topology topology_;
  std::array<std::array<int, Topology::kMaxCells>, Topology::kMaxCells> squares_{};  ///< by tile and cell
  std::vector<std::array<Children, 2>> blocks_;  ///< two generations, since the beam points into the older
  HugeBuffer<std::uint64_t> seen_;
  std::vector<Member> beam_;
};

template <std::size_t kWords>
void widen_until_time_is_up(Job& job) {
  constexpr double kGrowth = 6;
  constexpr double kWidest = 1 << 24;
  for (double width = 16; !job.is_proved();) {
    const auto guide = job.estimator(static_cast<std::uint64_t>(width) * job.solution.moves.size());
    const Stopwatch stopwatch;
    if (!Beam<kWords>(job, guide->compact(), static_cast<std::size_t>(width)).run() || job.is_proved())
      return;
    job.limits.report({fmt::format("beam, best {} moves", job.solution.moves.size()), "nodes",
                       static_cast<double>(job.solution.generated)});

    // A beam that is cut off is worthless, so the last one is sized to end in time.
    const double fits = 0.7 * std::chrono::duration<double>(*job.limits.deadline - Clock::now()).count() /
                        stopwatch.seconds();
    const double room = static_cast<double>(available_memory(job.limits)) / thread_count() /
                        static_cast<double>(Beam<kWords>::bytes_per_node(
                            guide->compact(), static_cast<int>(job.solution.moves.size())));
    const double wider = std::min({width * (fits < kGrowth * 3 ? fits : kGrowth), room, kWidest});
    if (wider < width * 1.2) return;
    width = wider;
  }
}

}  // namespace

void improve_by_beam(Job& job) {
  try {
    with_packed_width(job.goal.shape(), [&](auto words) { widen_until_time_is_up<words()>(job); });
  } catch (const Stopped& stopped) {
    if (stopped.reason() != Stop::timeout) throw;
  }
}

void run_beam(Job& job) {
  job.start_anytime();
  job.with_limits({}, run_constructive);
  improve_by_beam(job);
}

}  // namespace taquin
