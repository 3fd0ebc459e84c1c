#pragma once

#include <algorithm>
#include <cstring>
#include <utility>

#include "heuristics/table_heuristic.hpp"
#include "solve/ida/iteration.hpp"
#include "solve/tree/slack.hpp"
#include "support/hot_call.hpp"

namespace taquin {

/// A node of the batched search, with room for `kViews` lookups.
template <std::size_t kViews>
struct alignas(32) TableNode {
  Slack slack;
  Trail trail;  ///< its first moves, from wherever the caller began
  PruningAutomaton::State state;
  std::uint16_t moves_left;
  std::uint16_t live;  ///< the sums that are still followed
  std::uint8_t blank;
  std::array<std::uint8_t, kMaxTableCells> tiles;
  std::array<PatternState, kViews> states;

  /// In vectors. Plain assignment becomes a string instruction, which is slow to start.
  void copy(const TableNode& other) {
#pragma GCC unroll 16
    for (std::size_t at = 0; at < sizeof other; at += 32) {
      std::memcpy(reinterpret_cast<std::byte*>(this) + at, reinterpret_cast<const std::byte*>(&other) + at,
                  32);
    }
  }
};

/// The lookups of a heuristic, arranged by the tile that moves.
struct TileLookups {
  struct Term {
    Slack::Lanes lanes;
    const PatternIndex* index;
    const std::uint8_t* bytes;
    const CellSet* cell_bit;
    unsigned sums;
    unsigned view;
  };
  std::array<Term, LookupPlan::kMaxSums> by_sum{};

  static std::vector<TileLookups> of(const TableHeuristic& heuristic, int cells) {
    std::vector<TileLookups> tiles(cells);
    for (Tile tile = 1; tile < cells; ++tile) {
      for (const unsigned view : heuristic.lookups_of(tile)) {
        const Lookup& lookup = heuristic.lookups()[view];
        const Term term{Slack::lanes_of(lookup.sums),
                        lookup.table->index.get(),
                        lookup.table->bytes.data(),
                        lookup.cell_bit.data(),
                        lookup.sums,
                        view};
        for (const int sum : CellsOf(lookup.sums)) tiles[tile].by_sum[sum] = term;
      }
    }
    return tiles;
  }
};

/// Expands nodes a batch at a time. Each stage is a loop that computes entries and asks memory for
/// them, then a loop that reads them, and neither branches on what it finds.
///
/// A move changes one term of each sum, and a zero-aware term by 1. So only a sum with no slack can cut
/// a move off, and those are read first. Most moves fall there, after about one lookup.
template <TableKind kKind, std::size_t kViews>
class BatchExpander {
 public:
  using Node = TableNode<kViews>;

  /// Enough lookups in flight to hide memory, and few enough nodes to stay in the first-level cache.
  static constexpr std::size_t kBatch = 16;
  /// An additive term can fall by 3 or more, so a sum that is no longer followed might seem overdrawn.
  static constexpr bool kCanNarrow = kKind == TableKind::zero_aware;
  static constexpr std::size_t kMaxChildren = kBatch * kMoves.size();

  BatchExpander(std::span<const TileLookups> by_tile, const PruningAutomaton& automaton)
      : by_tile_(by_tile.data()), automaton_(automaton) {}

  /// Writes the children that stay within the bound, and returns how many. No parent is a goal.
  ///
  /// With `narrowing`, a child that has a tight sum follows only its tight sums from then on. Its subtree
  /// is nearly always tiny, so the other sums would cost more lookups than they save nodes.
  std::size_t expand(std::span<const Node> parents, Node* children, NodeCounts& counts, bool narrowing) {
    return hot_call<&BatchExpander::expand_batch>(*this, parents, children, counts, narrowing);
  }

  /// One move, with no screening: the child may be overdrawn.
  Node child(const Node& parent, const PruningAutomaton::Edge& edge) {
    Node node;
    Candidate move{&parent, &edge, parent.live, parent.tiles[edge.cell]};
    begin_child(move, node);
    read_probes(aim_probes(move, parent.live, node, probes_.data()));
    return node;
  }

 private:
  struct Candidate {
    const Node* parent;
    const PruningAutomaton::Edge* edge;
    unsigned unread;  ///< sums whose term has yet to be read
    unsigned tile;
  };

  /// One lookup on its way through three stages: `aim`, `locate` and `value`.
  struct Probe {
    PatternState state;
    const TileLookups::Term* term;
    Node* child;
    std::uint64_t place;  ///< the rank of the cells, and later the entry
    std::int32_t old_value;
    Cell blank;

    void aim(const TileLookups::Term& chosen, const Node& parent, Cell from) {
      const PatternState before = parent.states[chosen.view];
      const PatternState after =
          chosen.index->moved(before, chosen.cell_bit[from], chosen.cell_bit[parent.blank]);
      const std::uint32_t set = chosen.index->set_rank(after.cells());
      if constexpr (kKind == TableKind::zero_aware) chosen.index->prefetch(set);
      state = after;
      term = &chosen;
      place = set;
      old_value = before.value();
      blank = lowest(chosen.cell_bit[from]);
    }

    void locate() {
      place = term->index->template entry<kKind>(place, state, blank);
      __builtin_prefetch(byte(), 0, 3);
    }

    [[nodiscard]] const std::uint8_t* byte() const {
      return term->bytes + (kKind == TableKind::additive ? place : place / 8);
    }

    [[nodiscard]] int value() const {
      if constexpr (kKind == TableKind::additive) return *byte();
      return old_value - 1 + 2 * static_cast<int>(Table::rises(old_value, *byte(), place));
    }
  };

  std::size_t expand_batch(std::span<const Node> parents, Node* children, NodeCounts& counts,
                           bool narrowing) {
    const std::size_t count = list_moves(parents);
    counts.expanded += parents.size();
    counts.generated += count;
    return make_children(std::span(survivors_).first(screen(count)), children, narrowing);
  }

  std::size_t list_moves(std::span<const Node> parents) {
    std::size_t count = 0;
    for (const Node& parent : parents) {
      const unsigned tight = parent.slack.tight() & parent.live;
      const auto edges = automaton_.edges(parent.state);
      // Three are written whether they exist or not, since a flat board rarely offers more.
      for (std::size_t at = 0; at < 3 || at < edges.size(); ++at) {
        const PruningAutomaton::Edge* edge = edges.data() + at;
        candidates_[count + at] = {&parent, edge, tight, parent.tiles[edge->cell]};
      }
      count += edges.size();
    }
    return count;
  }

  /// Reads one tight sum of each candidate in a round, until each is cut off or has none left.
  std::size_t screen(std::size_t count) {
    std::size_t survivors = 0;
    std::size_t open = 0;
    const auto sort_out = [&](const Candidate candidate, std::size_t alive) {
      survivors_[survivors] = candidates_[open] = candidate;
      const auto done = static_cast<std::size_t>(candidate.unread == 0);
      survivors += alive & done;
      open += alive & (done ^ 1);
    };
    for (std::size_t at = 0; at < count; ++at) sort_out(candidates_[at], 1);
    while ((count = std::exchange(open, 0)) > 0) {
      for (std::size_t at = 0; at < count; ++at) {
        Candidate& candidate = candidates_[at];
        const auto& term = by_tile_[candidate.tile].by_sum[std::countr_zero(candidate.unread)];
        probes_[at].aim(term, *candidate.parent, candidate.edge->cell);
        candidate.unread &= ~term.sums;
      }
      for (std::size_t at = 0; at < count; ++at) probes_[at].locate();
      for (std::size_t at = 0; at < count; ++at)
        sort_out(candidates_[at], probes_[at].value() < probes_[at].old_value);
    }
    return survivors;
  }

  void begin_child(const Candidate& move, Node& child) {
    const Node& parent = *move.parent;
    const PruningAutomaton::Edge edge = *move.edge;
    __builtin_prefetch(automaton_.edges(edge.next).data());
    child.copy(parent);
    child.trail = parent.trail.then(edge.move);
    child.state = edge.next;
    child.moves_left = parent.moves_left - 1;
    child.blank = edge.cell;
    child.tiles[parent.blank] = move.tile;
    child.tiles[edge.cell] = kBlank;
  }

  /// Aims at the moved tile's terms of the `wanted` sums, and takes their sums out of `move.unread`.
  Probe* aim_probes(Candidate& move, unsigned wanted, Node& child, Probe* probe) {
    const auto& by_sum = by_tile_[move.tile].by_sum;
    unsigned unread = move.unread;
    for (; (unread & wanted) != 0; ++probe) {
      const auto& term = by_sum[std::countr_zero(unread & wanted)];
      unread &= ~term.sums;
      probe->aim(term, *move.parent, move.edge->cell);
      probe->child = &child;
    }
    move.unread = unread;
    return probe;
  }

  void read_probes(const Probe* end) {
    for (Probe* probe = probes_.data(); probe != end; ++probe) probe->locate();
    for (const Probe* probe = probes_.data(); probe != end; ++probe) {
      const int value = probe->value();
      probe->child->states[probe->term->view] = probe->state.with_value(value);
      probe->child->slack.spend(probe->term->lanes, (value - probe->old_value + 1) >> 1);
    }
  }

  /// When narrowing, the sums that could become tight are read first. If one does, the rest are dropped
  /// unread.
  std::size_t make_children(std::span<Candidate> moves, Node* children, bool narrowing) {
    Probe* end = probes_.data();
    for (std::size_t at = 0; at < moves.size(); ++at) {
      const Node& parent = *moves[at].parent;
      begin_child(moves[at], children[at]);
      moves[at].unread = parent.live;
      end = aim_probes(moves[at], narrowing ? parent.slack.below(2) : ~0U, children[at], end);
    }
    read_probes(end);
    if (narrowing) {
      end = probes_.data();
      for (std::size_t at = 0; at < moves.size(); ++at) {
        Node& child = children[at];
        const unsigned tight = child.slack.tight() & child.live;
        child.live = tight != 0 ? tight : child.live;
        end = aim_probes(moves[at], child.live, child, end);
      }
      read_probes(end);
    }
    if constexpr (kKind == TableKind::zero_aware) return moves.size();
    // An additive term can rise by 3 or more, past a sum that had some slack.
    return std::remove_if(children, children + moves.size(),
                          [](const Node& node) { return node.slack.is_overdrawn(); }) -
           children;
  }

  const TileLookups* by_tile_;
  const PruningAutomaton& automaton_;
  std::array<Candidate, kMaxChildren + 3> candidates_;
  std::array<Candidate, kMaxChildren + 1> survivors_;
  std::array<Probe, kMaxChildren * LookupPlan::kMaxSums> probes_;
};

}  // namespace taquin
