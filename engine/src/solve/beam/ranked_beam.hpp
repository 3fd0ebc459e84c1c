#pragma once

#include <algorithm>
#include <atomic>
#include <cstring>
#include <mutex>

#include "board/graphs/paths.hpp"
#include "board/packing/board_hash.hpp"
#include "solve/beam/beam_search.hpp"
#include "solve/beam/step_table.hpp"
#include "solve/tree/beam_selection.hpp"
#include "support/parallel/parallel.hpp"

// A depth is one pass over its candidates, which are a score and a step from a parent. Those within the cut
// become boards, and are scored while they are in the cache. The cut comes from a sample, so nothing is
// sorted.

namespace taquin {

/// The steps of a way are kept in its last board until they fill `trail`, and then in a layer of these.
struct WayPart {
  std::uint32_t earlier;  ///< in the layer before
  std::uint32_t trail;
};

/// Its tiles follow it, and then the ranker's memo.
struct BeamNode {
  static constexpr int kDistanceBits = 20;

  std::uint64_t hash;
  WayPart way;
  std::uint32_t distance : kDistanceBits;
  std::uint32_t blank : 12;
};
inline constexpr std::size_t kTilesAt = offsetof(BeamNode, way) + sizeof(WayPart) + sizeof(std::uint32_t);

struct BeamCandidate {
  int score;
  std::uint32_t origin;  ///< the parent's index, and the step in the low bits
};

/// A Ranker scores each child as it is made, or if it has a `batch_size`, a whole layer afterwards.
template <typename Ranker>
class RankedBeam final : public BeamSearch {
 public:
  using Tile = typename Ranker::Tile;
  using Candidate = BeamCandidate;

  RankedBeam(Ranker ranker, const Task& task, const Homes& start, std::span<const std::uint16_t> distances)
      : limits_(task.limits),
        is_serial_(task.is_serial),
        longest_(task.longest),
        patience_(60 + 8 * sum_of_sides(task.goal.shape())),
        cells_(task.goal.shape().cells()),
        steps_(task.goal.shape()),
        distances_(distances),
        ranker_(std::move(ranker)),
        node_bytes_((kTilesAt + (cells_ + 1) * sizeof(Tile) + ranker_.memo_bytes() + 15) / 16 * 16),
        capacity_(task.widest + task.widest / 4 + 16),
        steps_per_part_(32 / steps_.bits()),
        seen_(std::clamp<std::size_t>(16 * task.widest, 1 << 13, 1 << 22)),
        hash_(cells_, std::mt19937_64(task.widest)) {
    for (Layer& layer : layers_) {
      layer.nodes = HugeBuffer<std::byte>(capacity_ * node_bytes_);
      layer.candidates = HugeBuffer<Candidate>(capacity_ * std::max(steps_.size(), 1));
    }
    plant(start, task.start.blank());
  }

  bool advance(std::size_t width) override {
    if (distance_ == 0 || layers_[0].candidate_count == 0) return false;
    if constexpr (requires { ranker_.batch_size(); }) score_candidates();
    const int cut = cut_for(std::min(width, (capacity_ - 16) * 4 / 5));
    ++depth_;
    must_rescore_ = ranker_.adapt_to(distance_);
    Layer& next = layers_[1];
    next.node_count = next.candidate_count = 0;
    const std::size_t count = layers_[0].candidate_count;
    const auto grow_range = [&](std::size_t begin, std::size_t end) {
      if (limits_ != nullptr) throw_if_stopped(*limits_);
      for (; begin < end; begin += kBatch) grow(begin, std::min(begin + kBatch, end), cut);
    };
    if (is_serial_ || count <= 4 * kBatch) {
      grow_range(0, count);
    } else {
      for_ranges(count, std::clamp<std::size_t>(count / 8, 2 * kBatch, 64 * kBatch), grow_range);
    }
    has_dropped_ |= next.node_count > capacity_;
    next.node_count = std::min(next.node_count, capacity_);
    expanded_ += next.node_count;
    generated_ += next.candidate_count;
    std::swap(layers_[0], layers_[1]);
    if (depth_ % steps_per_part_ == 0) save_trails();
    distance_ = static_cast<int>(nearest_.distance);
    return distance_ > 0 && layers_[0].candidate_count > 0 && depth_ < nearest_depth_ + patience_;
  }

  [[nodiscard]] Moves moves() const override {
    Moves moves(nearest_depth_);
    WayPart part = nearest_.way;
    for (int at = nearest_depth_ - 1; at >= 0; --at) {
      moves[at] = steps_.move(step_of(part.trail));
      part.trail >>= steps_.bits();
      if (at > 0 && at % steps_per_part_ == 0) part = history_[at / steps_per_part_ - 1][part.earlier];
    }
    return moves;
  }

  [[nodiscard]] Homes draw_rival(Random& random) const override {
    Homes rival(cells_ + 1);
    write_board(layers_[0].candidates[random.below(layers_[0].candidate_count)], rival.data());
    return rival;
  }

  [[nodiscard]] int phase() const override { return ranker_.phase(); }

 private:
  static constexpr std::size_t kBatch = 256;

  struct Layer {
    HugeBuffer<std::byte> nodes;
    HugeBuffer<Candidate> candidates;
    std::size_t node_count = 0;
    std::size_t candidate_count = 0;
  };
  /// A candidate within the cut.
  struct Chosen {
    BeamNode head;
    const std::byte* parent;
    int score;
    std::uint16_t to;
    std::uint8_t step;
  };

  static BeamNode head_of(const std::byte* node) {
    BeamNode head;
    std::memcpy(&head, node, kTilesAt);
    return head;
  }
  static Tile* tiles_of(std::byte* node) { return reinterpret_cast<Tile*>(node + kTilesAt); }
  [[nodiscard]] int step_of(std::uint32_t bits) const {
    return static_cast<int>(bits & ((1U << steps_.bits()) - 1));
  }
  [[nodiscard]] const std::byte* parent_of(const Candidate& candidate) const {
    return &layers_[0].nodes[(candidate.origin >> steps_.bits()) * node_bytes_];
  }

  template <typename Home>
  void write_board(const Candidate& candidate, Home* homes) const {
    const std::byte* parent = parent_of(candidate);
    std::copy_n(reinterpret_cast<const Tile*>(parent + kTilesAt), cells_, homes);
    const Cell blank = head_of(parent).blank;
    std::swap(homes[blank], homes[steps_.after(blank, step_of(candidate.origin))]);
  }

  void plant(const Homes& homes, Cell blank) {
    Layer& first = layers_[0];
    Tile* tiles = tiles_of(first.nodes.data());
    std::ranges::copy(homes, tiles);
    for (Cell cell = 0; cell < cells_; ++cell) distance_ += distances_[cell * cells_ + tiles[cell]];
    nearest_ = {0, {}, static_cast<std::uint32_t>(distance_), static_cast<std::uint32_t>(blank)};
    std::memcpy(first.nodes.data(), &nearest_, kTilesAt);
    ranker_.adapt_to(distance_);
    for (int step = 0; step < steps_.size(); ++step) {
      const Cell from = steps_.after(blank, step);
      if (from == steps_.wall()) continue;
      std::swap(tiles[blank], tiles[from]);
      first.candidates[first.candidate_count++] = {ranker_.score(tiles), static_cast<std::uint32_t>(step)};
      std::swap(tiles[blank], tiles[from]);
    }
    static_cast<void>(ranker_.score(tiles));  // for its memo
  }

  void score_candidates() {
    const auto write = [&](const Candidate& candidate, Tile* homes) { write_board(candidate, homes); };
    const std::span candidates = layers_[0].candidates.span().first(layers_[0].candidate_count);
    for (std::size_t first = 0; first < candidates.size(); first += ranker_.batch_size()) {
      if (limits_ != nullptr) throw_if_stopped(*limits_);
      ranker_.score_all(candidates.subspan(first, std::min(ranker_.batch_size(), candidates.size() - first)),
                        write);
    }
  }

  /// The highest score among about `width` of the best candidates.
  int cut_for(std::size_t width) {
    const Layer& layer = layers_[0];
    if (layer.candidate_count <= width) return INT32_MAX;
    has_dropped_ = true;
    // An odd gap, since siblings lie side by side.
    const std::size_t gap = std::max(layer.candidate_count / 4096, std::min<std::size_t>(width / 32, 7)) | 1;
    sample_.clear();
    for (std::size_t at = 0; at < layer.candidate_count; at += gap)
      sample_.push_back(layer.candidates[at].score);
    return score_of_rank(sample_, sample_.size() * (width - 1) / layer.candidate_count);
  }

  /// Those within the cut that can still arrive in time and are new. Each loop is free of branches.
  std::size_t choose(std::size_t begin, std::size_t end, int cut, std::array<Chosen, kBatch>& chosen) {
    std::array<Candidate, kBatch> within;
    std::size_t count = 0;
    for (const Candidate& candidate : layers_[0].candidates.span().subspan(begin, end - begin)) {
      within[count] = candidate;
      count += candidate.score <= cut ? 1 : 0;
    }
    for (std::size_t at = 0; at < count; ++at) {
      const std::byte* parent = parent_of(within[at]);
      const BeamNode head = head_of(parent);
      const int step = step_of(within[at].origin);
      const Cell to = head.blank;
      const Cell from = steps_.after(to, step);
      const int tile = reinterpret_cast<const Tile*>(parent + kTilesAt)[from];
      // Field by field, since a copy of fresh stores would wait for them.
      Chosen& child = chosen[at];
      child.head.hash = head.hash + hash_.change(tile, from, to);
      child.head.way = {head.way.earlier, head.way.trail << steps_.bits() | step};
      child.head.distance = head.distance + distances_[to * cells_ + tile] - distances_[from * cells_ + tile];
      child.head.blank = from;
      child.parent = parent;
      child.score = within[at].score;
      child.to = to;
      child.step = step;
      seen_.prefetch(child.head.hash);
    }
    std::size_t kept = 0;
    const int moves_left = longest_ - depth_;
    for (std::size_t at = 0; at < count; ++at) {
      const BeamNode& head = chosen[at].head;
      const int is_new = seen_.add(head.hash) ? 1 : 0;
      const int is_in_time = static_cast<int>(head.distance) <= moves_left ? 1 : 0;
      chosen[kept] = chosen[at];
      kept += is_new & is_in_time;
    }
    return kept;
  }

  void grow(std::size_t begin, std::size_t end, int cut) {
    std::array<Chosen, kBatch> chosen;
    std::size_t count = choose(begin, end, cut, chosen);
    Layer& next = layers_[1];
    const std::size_t first = std::atomic_ref(next.node_count).fetch_add(count);
    count = std::min(count, capacity_ - std::min(first, capacity_));
    if (count == 0) return;

    // All boards are made before any is read, since a load of a fresh store is slow.
    std::byte* const nodes = &next.nodes[first * node_bytes_];
    const std::size_t node_bytes = node_bytes_;
    const Chosen* nearest = chosen.data();
    for (std::size_t at = 0; at < count; ++at) {
      std::byte* node = nodes + at * node_bytes;
      const Chosen& child = chosen[at];
      for (std::size_t part = 16; part < node_bytes; part += 16)
        std::memcpy(node + part, child.parent + part, 16);
      std::memcpy(node, &child.head, kTilesAt);
      const auto* before = reinterpret_cast<const Tile*>(child.parent + kTilesAt);
      tiles_of(node)[child.to] = before[child.head.blank];
      tiles_of(node)[child.head.blank] = before[child.to];
      ranker_.follow(tiles_of(node), child.head.blank, child.to);
      if (child.head.distance < nearest->head.distance) nearest = &child;
    }
    if (static_cast<int>(nearest->head.distance) < distance_) note(nearest->head);

    std::array<Candidate, 4 * kBatch> children;
    std::size_t made = 0;
    const auto flush = [&] {
      std::copy_n(children.begin(), made,
                  next.candidates.data() + std::atomic_ref(next.candidate_count).fetch_add(made));
      made = 0;
    };
    for (std::size_t at = 0; at < count; ++at) {
      Tile* tiles = tiles_of(nodes + at * node_bytes);
      const auto origin = static_cast<std::uint32_t>(first + at) << steps_.bits();
      const int score = must_rescore_ ? ranker_.score(tiles) : chosen[at].score;
      ranker_.expand(tiles, chosen[at].head.blank, chosen[at].step, score, longest_ - depth_,
                     [&](int step, int child_score, bool is_legal) {
                       children[made] = {child_score, origin | step};
                       made += is_legal ? 1 : 0;
                     });
      if (made > 3 * kBatch) flush();
    }
    flush();
  }

  void note(const BeamNode& head) {
    const std::scoped_lock lock(nearest_mutex_);
    if (head.distance >= nearest_.distance) return;
    nearest_ = head;
    nearest_depth_ = depth_;
  }

  void save_trails() {
    Layer& layer = layers_[0];
    std::vector<WayPart>& parts = history_.emplace_back(layer.node_count);
    for_ranges(layer.node_count, 1 << 16, [&](std::size_t begin, std::size_t end) {
      for (std::size_t at = begin; at < end; ++at) {
        std::byte* way = &layer.nodes[at * node_bytes_ + offsetof(BeamNode, way)];
        const WayPart fresh{static_cast<std::uint32_t>(at), 0};
        std::memcpy(&parts[at], way, sizeof fresh);
        std::memcpy(way, &fresh, sizeof fresh);
      }
    });
  }

  const Limits* limits_;
  bool is_serial_;
  int longest_;
  int patience_;  ///< depths without coming nearer
  int cells_;
  StepTable steps_;
  std::span<const std::uint16_t> distances_;  ///< by cell and tile
  Ranker ranker_;
  std::size_t node_bytes_;
  std::size_t capacity_;
  int steps_per_part_;
  RepeatFilter seen_;
  BoardHash hash_;
  std::array<Layer, 2> layers_;  ///< the latest, and room for the next
  std::vector<std::vector<WayPart>> history_;
  std::vector<int> sample_;
  bool must_rescore_ = false;
  std::mutex nearest_mutex_;
  BeamNode nearest_{};
  int nearest_depth_ = 0;
};

/// It has arrived when its tiles' `distances`, which must outlive it, add up to 0.
template <typename Ranker>
std::unique_ptr<BeamSearch> beam_by(Ranker ranker, const BeamSearch::Task& task,
                                    const BeamSearch::Homes& start,
                                    std::span<const std::uint16_t> distances) {
  return std::make_unique<RankedBeam<Ranker>>(std::move(ranker), task, start, distances);
}

}  // namespace taquin
