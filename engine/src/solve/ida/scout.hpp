#pragma once

#include <cstring>
#include <string_view>

#include "solve/beam_selection.hpp"
#include "solve/ida/batch_expander.hpp"
#include "support/memory/huge_buffer.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {

/// A beam search within an iteration's bound: at each depth it keeps the nodes with the most slack over
/// all sums. Every shorter length has been ruled out, so any solution that it finds is optimal, and
/// the last and largest iteration need not run at all.
template <typename Expander>
class Scout {
 public:
  using Node = typename Expander::Node;

  Scout(std::span<const TileLookups> by_tile, Iteration& iteration, std::size_t width)
      : by_tile_(by_tile),
        iteration_(iteration),
        selection_(width),
        blocks_((width + kBlock - 1) / kBlock),
        seen_(std::bit_ceil(4 * width)) {}

  /// Roughly what a node of the beam takes, with its children and its history.
  static std::size_t bytes_per_node(int bound) { return 6 * sizeof(Node) + bound * sizeof(std::uint32_t); }

  void run(const Node& root) {
    beam_ = {&root};
    for (int depth = 0; depth < iteration_.bound; ++depth) {
      expand_beam(depth % 2);
      select(depth % 2);
      if (beam_.empty() || iteration_.is_over()) return;
    }
    iteration_.add_solution(selection_.trace(0));
  }

 private:
  static constexpr std::size_t kBlock = 16 * Expander::kBatch;
  static constexpr int kRepeat = -1;

  struct Summary {
    std::uint64_t hash;
    int score;
    std::uint32_t step;
  };
  /// The children of kBlock nodes. Two generations are kept, since the beam points into the older.
  struct Block {
    std::array<std::vector<Node>, 2> nodes;
    std::vector<Summary> summaries;
  };

  void expand_beam(int generation) {
    for (Block& block : blocks_) block.summaries.clear();
    for_ranges((beam_.size() + kBlock - 1) / kBlock, 1, [&](std::size_t index, std::size_t) {
      if (iteration_.is_over()) return;
      Expander expander(by_tile_, iteration_.automaton);
      NodeCounts counts;
      std::array<Node, Expander::kBatch> parents;
      auto& [nodes, summaries] = blocks_[index];
      const std::size_t end = std::min((index + 1) * kBlock, beam_.size());
      for (std::size_t first = index * kBlock; first < end; first += parents.size()) {
        const std::size_t count = std::min(parents.size(), end - first);
        for (std::size_t at = 0; at < count; ++at) {
          parents[at].copy(*beam_[first + at]);
          parents[at].trail = Trail(first + at);
        }
        nodes[generation].resize(
            std::max(nodes[generation].size(), summaries.size() + count * kMoves.size()));
        Node* children = &nodes[generation][summaries.size()];
        for (const Node& child : std::span(
                 children, expander.expand({parents.data(), count}, children, counts, /*narrowing=*/false))) {
          const std::string_view tiles(reinterpret_cast<const char*>(child.tiles.data()), child.tiles.size());
          summaries.push_back({std::hash<std::string_view>()(tiles), Slack::kMaxTotal - child.slack.total(),
                               BeamSelection::step(child.trail.without_last().bits(), child.trail.last())});
        }
      }
      iteration_.check_in(counts);
    });
  }

  void select(int generation) {
    for (Block& block : blocks_) {
      for (Summary& child : block.summaries) {
        // A lossy table is enough to thin out repeats.
        if (std::exchange(seen_[child.hash & (seen_.size() - 1)], child.hash) == child.hash)
          child.score = kRepeat;
        if (child.score != kRepeat) selection_.tally(child.score);
      }
    }
    selection_.cut();
    beam_.clear();
    for (const Block& block : blocks_) {
      for (std::size_t at = 0; at < block.summaries.size(); ++at) {
        const Summary& child = block.summaries[at];
        if (child.score != kRepeat && selection_.keeps(child.score, child.step))
          beam_.push_back(&block.nodes[generation][at]);
      }
    }
  }

  std::span<const TileLookups> by_tile_;
  Iteration& iteration_;
  BeamSelection selection_;
  std::vector<Block> blocks_;
  std::vector<std::uint64_t> seen_;
  std::vector<const Node*> beam_;
};

}  // namespace taquin
