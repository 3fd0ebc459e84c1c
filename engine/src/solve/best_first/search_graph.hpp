#pragma once

#include <utility>

#include <fmt/format.h>

#include "bfs/frontier/state_table.hpp"
#include "board/goal_boards.hpp"
#include "board/graphs/topology.hpp"
#include "board/move_costs.hpp"
#include "board/packing/packed.hpp"
#include "heuristics/manhattan.hpp"
#include "solve/algorithms.hpp"
#include "solve/best_first/bucket_queue.hpp"

namespace taquin {

enum Side : std::uint8_t { kForward, kBackward };
inline constexpr std::array kSides{kForward, kBackward};
constexpr Side other(Side side) { return side == kForward ? kBackward : kForward; }

/// Which estimates a node carries.
enum class Estimates : std::uint8_t {
  forward,   ///< only the forward side searches
  ahead,     ///< each side estimates the way to the other's root
  both_ways  ///< and the way back to its own
};

/// What the best-first searches share: the boards seen from either end, the best meeting so far, and the
/// expansion of a node. An algorithm adds its queues and its rule for stopping.
///
/// One entry serves both sides, so a single lookup finds a repeat and a meeting alike. A board that is
/// reached by a shorter way is opened again, which keeps inconsistent heuristics correct. Under a weight, a
/// consistent heuristic keeps its bound without that (Likhachev, Gordon and Thrun, 2003).
template <std::size_t kWords>
class SearchGraph {
 public:
  using State = Packed<kWords>;

  struct Node {
    State state;
    std::uint8_t* memo;
    std::int16_t g;
    std::int16_t h;
    std::int16_t h_back;
    std::uint8_t blank;
    std::uint8_t previous_blank;

    [[nodiscard]] int f() const { return g + h; }
  };

  SearchGraph(SearchContext& search, Estimates estimates)
      : search_(search),
        costs_(search.start(), search.options().metric, search.options().weight),
        estimates_(estimates),
        packing_(search.start().shape()),
        topology_(search.start().shape()),
        cells_(search.start().shape().cells()),
        target_(search.wanted()),
        table_(search.limits()),
        memos_(search.limits()) {
    table_.reset(512);
    search.expect(0);
    for (const Side side : kSides) {
      const bool looks_back = side == kBackward && estimates != Estimates::forward;
      guides_[side] =
          &adapted(search.heuristic(looks_back ? Direction::backward : Direction::forward)).compact();
      manhattans_[side] = dynamic_cast<const Manhattan*>(guides_[side]);
      if (side == kForward || !target_.is_set()) table_.insert(root_state(side)).depth[side] = 1;
    }
    const std::size_t wanted = estimates == Estimates::forward ? guides_[kForward]->batch_size() : 0;
    fills_batches_ = wanted > 0;
    waiting_.resize(fills_batches_ ? std::max(wanted, topology_.degree()) : SearchHeuristic::kMostChildren);
    followed_.resize(waiting_.size());
    is_manhattan_ = manhattans_[kForward] != nullptr && manhattans_[kBackward] != nullptr;
    reads_tables_ = !adapted(search.heuristic()).table_checksums().empty();
    is_consistent_ = guides_[kForward]->is_consistent() && guides_[kBackward]->is_consistent();
    reopens_ = !is_consistent_ || search.options().weight == 1 || fills_batches_;
    if (search.meets_goal(search.start())) best_ = 0;
    meeting_ = root_state(kForward);
    check_interval_ = guides_[kForward]->is_built_in() ? kCheckInterval : kOwnCheckInterval;
  }
  SearchGraph(const SearchGraph&) = delete;
  SearchGraph& operator=(const SearchGraph&) = delete;
  ~SearchGraph() { search_.count(expanded_, generated_); }

  [[nodiscard]] const MoveCosts& costs() const { return costs_; }
  [[nodiscard]] bool is_consistent() const { return is_consistent_; }
  [[nodiscard]] bool reads_tables() const { return reads_tables_; }
  [[nodiscard]] const Limits& limits() const { return search_.limits(); }
  /// The length of the best solution so far, or a very large number.
  [[nodiscard]] int best() const { return best_; }
  [[nodiscard]] bool has_met() const { return best_ < kNoSolution; }
  /// Whether `auto` has moved to a stronger heuristic, so that the search should start again.
  [[nodiscard]] bool is_outdated() const { return is_outdated_; }

  Node root(Side side) {
    const Board& board = root_board(side);
    const TileArray tiles = tile_array(board);
    std::uint8_t* memo = memos_.take(memo_bytes(side));
    Node node{.state = root_state(side), .memo = memo};
    node.blank = node.previous_blank = board.blank();
    const int estimate = guides_[side]->start({tiles.data(), cells_}, memo);
    require_few_bits(estimate);
    node.h = static_cast<std::int16_t>(estimate);
    if (estimates_ == Estimates::both_ways)
      node.h_back = guides_[other(side)]->start({tiles.data(), cells_}, memo + guides_[side]->memo_bytes());
    ++generated_;
    return node;
  }

  /// Takes a lower bound on every solution not yet found, and says whether the search is over.
  bool settles(int bound) {
    if (bound > bound_) {
      search_.prove_at_least(std::min(bound, best_));
      bound_ = search_.lower_bound();
    }
    return bound_ >= best_ || is_outdated_;
  }

  /// Asks memory for what expanding a node will need.
  void prefetch(const Node* node) const {
    if (node == nullptr) return;
    for (const auto [move, cell] : topology_.steps(node->blank)) {
      table_.prefetch(cell == node->previous_blank ? node->state
                                                   : packing_.slid(node->state, cell, node->blank));
    }
  }

  /// Takes the next few nodes of a queue that have its lowest key, and asks memory for what they need.
  template <typename Queue>
  std::span<const Node> take_batch(Queue& queue) {
    const std::size_t most = std::min(batch_.size(), room_for_parents());
    std::size_t count = 0;
    for (const int key = queue.key(); count < most && queue.key() == key; ++count) {
      batch_[count] = queue.pop();
      prefetch(&batch_[count]);
      if (!is_manhattan_) __builtin_prefetch(batch_[count].memo);
    }
    return {batch_.data(), count};
  }

  /// Calls `open(child)` for each child worth searching, of those nodes of a batch that still are.
  template <typename Open>
  void expand(Side side, std::span<const Node> nodes, Open open) {
    make_children(side, nodes, open);
    if (waiting_count_ > 0) open_waiting(side, open);
  }
  /// The same for the best nodes of the forward queue. For a heuristic that wants large batches, it goes on
  /// to higher keys until one is full (Agostinelli and others, 2019).
  template <typename Queue, typename Open>
  void expand_best(Queue& queue, Open open) {
    do {
      make_children(kForward, take_batch(queue), open);
    } while (fills_batches_ && room_for_parents() > 0 && !queue.empty());
    if (waiting_count_ > 0) open_waiting(kForward, open);
  }
  template <typename Open>
  void expand(Side side, const Node& node, Open open) {
    expand(side, std::span(&node, 1), open);
  }

  /// Offers the best meeting.
  void finish() {
    std::array<Moves, 2> ways;
    for (const Side side : std::span(kSides).first(target_.is_set() ? 1 : 2)) {
      Cell blank = 0;
      while (packing_.tile(meeting_, blank) != kBlank) ++blank;
      const State root = root_state(side);
      for (State state = meeting_; !(state == root);) {
        const Cell from =
            topology_.after(blank, ways[side].emplace_back(opposite(table_.find(state).arrival[side])));
        state = packing_.slid(state, from, std::exchange(blank, from));
      }
    }
    search_.offer(joined(std::move(ways[kForward]), ways[kBackward]));
  }

 private:
  static constexpr int kNoSolution = INT16_MAX;
  static constexpr int kDearest = 30'000;
  static constexpr std::uint64_t kCheckInterval = 1 << 12;

  struct Entry {
    State state;
    std::array<std::int16_t, 2> depth;  ///< g + 1, or 0 where that side has not seen the board
    std::array<Move, 2> arrival;
    std::array<bool, 2> closed;
  };

  /// A child that still has its parent's estimates.
  struct Waiting {
    Node node;
    TileArray tiles;
  };

  static void require_few_bits(int cost) {
    if (cost > kDearest) [[unlikely]]
      throw LimitError(fmt::format("a search that stores boards takes costs of up to {}", kDearest));
  }
  [[nodiscard]] const Board& root_board(Side side) const {
    return side == kForward ? search_.start() : search_.goal();
  }
  /// Tiles of one kind are stored alike, so that boards which differ only in those are one. Prices tell them
  /// apart.
  [[nodiscard]] State root_state(Side side) const {
    const Board& board = root_board(side);
    return rules_of(costs_.metric()).price != nullptr ? packing_.pack(board)
                                                      : packing_.pack(pattern_of(board, search_.wanted()));
  }
  [[nodiscard]] std::size_t memo_bytes(Side side) const {
    return guides_[side]->memo_bytes() +
           (estimates_ == Estimates::both_ways ? guides_[other(side)]->memo_bytes() : 0);
  }

  /// With consistent heuristics a closed board has its true distance, so the best way through it is known.
  [[nodiscard]] bool is_done_beyond(const Entry& entry, Side side) const {
    return is_consistent_ && entry.closed[other(side)];
  }

  void meet(const Entry& entry) {
    const int length = entry.depth[kForward] + entry.depth[kBackward] - 2;
    if (length >= best_) return;
    best_ = length;
    meeting_ = entry.state;
  }

  [[nodiscard]] std::size_t room_for_parents() const {
    return (waiting_.size() - waiting_count_) / std::max<std::size_t>(topology_.degree(), 1);
  }

  template <typename Open>
  void make_children(Side side, std::span<const Node> nodes, Open open) {
    for (const Node& node : nodes) {
      for_each_new_child(side, node, [&](Node& child) {
        if (!is_manhattan_) return put_off(side, node, child);
        follow_manhattan(side, node, child);
        if (child.f() < best_) open(child);
      });
    }
  }

  template <typename Open>
  void open_waiting(Side side, Open open) {
    const std::span<Waiting> waiting = std::span(waiting_).first(std::exchange(waiting_count_, 0));
    follow_waiting(waiting, *guides_[side], &Node::h, 0);
    if (estimates_ == Estimates::both_ways)
      follow_waiting(waiting, *guides_[other(side)], &Node::h_back, guides_[side]->memo_bytes());
    for (const Waiting& child : target_.is_set() ? waiting : std::span<Waiting>()) {
      if (child.node.g >= best_ || !target_.is_met_by({child.tiles.data(), cells_}, child.node.blank))
        continue;
      best_ = child.node.g;
      meeting_ = child.node.state;
    }
    for (const Waiting& child : waiting) {
      if (child.node.f() < best_) open(child.node);
    }
  }

  template <typename Visit>
  void for_each_new_child(Side side, const Node& node, Visit visit) {
    if (node.f() >= best_) return;
    require_few_bits(node.f());
    table_.reserve(topology_.degree());
    Entry& own = table_.find(node.state);
    if (own.depth[side] != node.g + 1 || is_done_beyond(own, side)) return;
    own.closed[side] = true;
    if (++expanded_ == check_interval_) check_in();
    for (const auto [move, cell] : topology_.steps(node.blank)) {
      if (cell == node.previous_blank) continue;
      ++generated_;
      Node child = node;
      child.state = packing_.slid(node.state, cell, node.blank);
      child.g += costs_.price(static_cast<Tile>(packing_.tile(node.state, cell)), move);
      child.previous_blank = std::exchange(child.blank, cell);
      Entry& entry = table_.insert(child.state);
      if (entry.depth[side] != 0 && (entry.depth[side] <= child.g + 1 || (!reopens_ && entry.closed[side])))
        continue;
      entry.depth[side] = child.g + 1;
      entry.arrival[side] = move;
      entry.closed[side] = false;
      if (entry.depth[other(side)] != 0) meet(entry);
      if (!is_done_beyond(entry, side)) visit(child);
    }
  }

  void follow_manhattan(Side side, const Node& parent, Node& child) const {
    const auto tile = static_cast<Tile>(packing_.tile(parent.state, child.blank));
    child.h += manhattans_[side]->change(tile, child.blank, parent.blank);
    if (estimates_ == Estimates::both_ways)
      child.h_back += manhattans_[other(side)]->change(tile, child.blank, parent.blank);
  }

  /// Other heuristics follow all the children of a batch together.
  void put_off(Side side, const Node& parent, const Node& child) {
    Waiting& waiting = waiting_[waiting_count_++];
    waiting.node = child;
    waiting.node.memo = memos_.take(memo_bytes(side));
    std::copy_n(parent.memo, memo_bytes(side), waiting.node.memo);
    packing_.for_each_tile(child.state, [&](Cell cell, unsigned tile) { waiting.tiles[cell] = tile; });
  }

  void follow_waiting(std::span<Waiting> waiting, const SearchHeuristic& guide, std::int16_t Node::* estimate,
                      std::size_t memo_offset) {
    for (std::size_t at = 0; at < waiting.size(); ++at) {
      const Node& node = waiting[at].node;
      followed_[at] = {{waiting[at].tiles.data(), cells_},
                       node.blank,
                       node.previous_blank,
                       node.*estimate,
                       node.memo + memo_offset};
    }
    guide.follow_all({followed_.data(), waiting.size()});
    for (std::size_t at = 0; at < waiting.size(); ++at) waiting[at].node.*estimate = followed_[at].estimate;
  }

  void check_in() {
    search_.count(std::exchange(expanded_, 0), std::exchange(generated_, 0));
    throw_if_stopped(search_.limits());
    search_.limits().report(
        {fmt::format("at least {} moves", bound_), "nodes", static_cast<double>(search_.generated())});
    // Asking at every doubling keeps the work lost to restarts within that of the last search.
    if (std::has_single_bit(++check_ins_)) is_outdated_ = search_.expect(check_ins_ * kCheckInterval);
  }

  SearchContext& search_;
  MoveCosts costs_;
  Estimates estimates_;
  Packing<kWords> packing_;
  Topology topology_;
  std::size_t cells_;
  Target target_;
  std::array<const SearchHeuristic*, 2> guides_{};
  std::array<const Manhattan*, 2> manhattans_{};
  StateTable<Entry> table_;
  Slabs<std::uint8_t> memos_;
  std::array<Node, 8> batch_{};
  std::vector<Waiting> waiting_;
  std::vector<SearchHeuristic::Child> followed_;
  std::size_t waiting_count_ = 0;
  State meeting_;
  int best_ = kNoSolution;
  int bound_ = 0;
  std::uint64_t expanded_ = 0;  ///< since the last check-in, and likewise the next
  std::uint64_t generated_ = 0;
  std::uint64_t check_interval_;
  std::uint64_t check_ins_ = 0;
  bool is_manhattan_ = false;
  bool fills_batches_ = false;
  bool reads_tables_ = false;
  bool is_consistent_ = false;
  bool is_outdated_ = false;
  bool reopens_ = true;
};

/// Runs `algorithm(graph)` on a graph of the right width, and offers its solution.
template <typename Run>
void run_best_first(SearchContext& search, Estimates estimates, Run algorithm) {
  with_packed_width(search.start().shape(), [&](auto words) {
    while (!search.is_proved()) {
      SearchGraph<words()> graph(search, estimates);
      algorithm(graph);
      if (!graph.is_outdated()) return graph.finish();
    }
  });
}

}  // namespace taquin
