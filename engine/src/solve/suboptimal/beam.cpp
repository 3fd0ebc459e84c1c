#include "solve/suboptimal/beam.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "board/packed.hpp"
#include "board/topology.hpp"
#include "solve/algorithms.hpp"
#include "solve/beam_selection.hpp"
#include "solve/constructive/constructive.hpp"
#include "solve/search_resources.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

/// One beam search: breadth-first, keeping at each depth the `width` boards that look nearest.
template <std::size_t kWords>
class Beam {
 public:
  Beam(SearchContext& search, const SearchHeuristic& guide, std::size_t width)
      : search_(search),
        guide_(guide),
        is_admissible_(guide.is_admissible()),
        selection_(width),
        memo_bytes_(guide.memo_bytes()),
        cells_(search.goal().shape().cells()),
        packing_(search.goal().shape()),
        topology_(search.goal().shape()),
        blocks_((width + kBlock - 1) / kBlock),
        seen_(std::bit_ceil(16 * width + 4096)) {
    const std::vector<Cell> homes = search.goal().cells_by_tile();
    for (std::size_t code = cells_; code < cells_ * cells_; ++code) {
      const int distance =
          search.goal().shape().distance(homes[code / cells_], static_cast<Cell>(code % cells_));
      squares_[code / cells_][code % cells_] = distance * distance;
    }
  }

  static std::size_t bytes_per_node(const SearchHeuristic& guide, int depth) {
    return 8 * (sizeof(Node) + guide.memo_bytes()) + 256 + 4 * depth;
  }

  /// Offers the search any solution shorter than its best. Returns whether some boards had to be dropped.
  bool run() {
    const TileArray tiles = tile_array(search_.start());
    Memo memo;
    Node root{packing_.pack(search_.start())};
    root.blank = root.previous_blank = search_.start().blank();
    root.estimate = guide_.start({tiles.data(), cells_}, memo.data());
    for (std::size_t cell = 0; cell < cells_; ++cell) root.spread += squares_[tiles[cell]][cell];
    search_.resources().labels().first_estimate = root.estimate;
    if (is_admissible_) search_.prove_at_least(root.estimate);
    beam_ = {{&root, memo.data()}};
    // A beam that has not arrived by now is wandering among boards that only look near.
    const int longest = std::min(*search_.best_length() - 1, 4 * root.estimate + 40);
    int least_spread = root.spread;
    Moves nearest;
    for (int depth = 1; depth <= longest && !beam_.empty(); ++depth) {
      for (auto& generations : blocks_) generations[depth % 2].nodes.clear();
      for_ranges((beam_.size() + kBlock - 1) / kBlock, 1, [&](std::size_t block, std::size_t) {
        throw_if_stopped(search_.limits());
        expand(block * kBlock, blocks_[block][depth % 2], longest - depth);
      });
      search_.count(beam_.size(), 0);
      select(depth % 2);
      const auto best =
          std::ranges::min_element(beam_, {}, [](const Member& member) { return member.node->spread; });
      if (best == beam_.end() || best->node->spread >= least_spread) continue;
      least_spread = best->node->spread;
      nearest = selection_.trace(best - beam_.begin());
      if (least_spread == 0) break;
    }
    // A beam that did not arrive has still done most of the work, and placing tiles does the rest.
    Board reached = search_.start();
    reached.apply(nearest);
    for (const Move move : construct_solution(reached, search_.goal(), {})) nearest.push_back(move);
    search_.offer(std::move(nearest));
    return selection_.has_dropped() || longest + 1 < *search_.best_length();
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
          std::max(children.memos.size(), (children.nodes.size() + topology_.degree()) * memo_bytes_));
      for (const auto [move, cell] : topology_.steps(parent.blank)) {
        if (cell == parent.previous_blank) continue;
        ++children.generated;
        std::uint8_t* memo = children.memos.data() + children.nodes.size() * memo_bytes_;
        std::copy_n(beam_[index].memo, memo_bytes_, memo);
        const int spread = parent.spread + squares_[tiles[cell]][parent.blank] - squares_[tiles[cell]][cell];
        std::swap(tiles[cell], tiles[parent.blank]);
        const int estimate = guide_.follow({tiles.data(), cells_}, cell, parent.blank, parent.estimate, memo);
        std::swap(tiles[cell], tiles[parent.blank]);
        if (is_admissible_ && estimate > moves_left) continue;
        children.nodes.push_back({packing_.slid(parent.state, cell, parent.blank),
                                  BeamSelection::step(index, move), guide_.ranking(estimate, spread, memo),
                                  estimate, spread, static_cast<std::uint8_t>(cell), parent.blank});
      }
    }
  }

  void select(int generation) {
    for (auto& generations : blocks_) {
      search_.count(0, std::exchange(generations[generation].generated, 0));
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

  SearchContext& search_;
  const SearchHeuristic& guide_;
  bool is_admissible_;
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
void widen_until_time_is_up(SearchContext& search) {
  constexpr double kWidening = 6;
  constexpr double kWidest = 1 << 24;
  for (double width = 16; !search.is_proved();) {
    const auto heuristic =
        search.resources().heuristic(static_cast<std::uint64_t>(width) * *search.best_length());
    const SearchHeuristic& guide = heuristic->compact();
    const Stopwatch stopwatch;
    if (!Beam<kWords>(search, guide, static_cast<std::size_t>(width)).run() || search.is_proved()) return;
    search.limits().report({fmt::format("beam, best {} moves", *search.best_length()), "nodes",
                            static_cast<double>(search.generated())});
    // A beam that is cut off is worthless, so the last one is sized to end in time.
    const double fits = 0.7 * search.resources().seconds_left() / stopwatch.seconds();
    const double room = static_cast<double>(available_memory(search.limits())) / thread_count() /
                        static_cast<double>(Beam<kWords>::bytes_per_node(guide, *search.best_length()));
    const double wider = std::min({width * (fits < kWidening * 3 ? fits : kWidening), room, kWidest});
    if (wider < width * 1.2) return;
    width = wider;
  }
}

}  // namespace

void improve_by_beam(SearchContext& search) {
  with_packed_width(search.goal().shape(), [&](auto words) { widen_until_time_is_up<words()>(search); });
}

void run_beam(SearchContext& search) {
  search.resources().start_anytime();
  search.offer(construct_solution(search.start(), search.goal(), {}));
  improve_by_beam(search);
}

}  // namespace taquin
