#pragma once

#include <algorithm>
#include <utility>

#include "solve/iteration.hpp"
#include "solve/slack.hpp"
#include "solve/table_estimator.hpp"

namespace taquin {

/// A node of the batched search, with room for `kViews` lookups.
template <std::size_t kViews>
struct alignas(32) TableNode {
  Slack slack;
  Trail trail;  ///< its first moves, from wherever the caller began
  MoveMachine::State state;
  std::uint16_t moves_left;
  std::uint8_t blank;
  std::array<std::uint8_t, kMaxTableCells> tiles;
  std::array<Placing, kViews> placings;
};

/// The lookups of a heuristic, arranged by the tile that moves.
struct TileLookups {
  struct Term {
    const Lookup* lookup;
    Slack::Lanes lanes;
    int view;
  };
  std::vector<Term> terms;
  std::array<Term, LookupPlan::kMaxSums> by_sum{};

  static std::vector<TileLookups> of(const TableEstimator& estimator) {
    std::vector<TileLookups> tiles(kMaxTableCells);
    for (Tile tile = 1; tile < kMaxTableCells; ++tile) {
      for (const int view : estimator.lookups_of(tile)) {
        const Lookup& lookup = estimator.lookups()[view];
        tiles[tile].terms.push_back({&lookup, Slack::lanes_of(lookup.sums), view});
        for (const int sum : CellsOf(lookup.sums)) tiles[tile].by_sum[sum] = tiles[tile].terms.back();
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
  static constexpr std::size_t kBatch = 32;
  static constexpr std::size_t kMaxChildren = kBatch * kMoves.size();

  BatchExpander(std::span<const TileLookups> by_tile, const MoveMachine& machine)
      : by_tile_(by_tile.data()), machine_(machine) {}

  /// Writes the children that stay within the bound, and returns how many. No parent is a goal.
  std::size_t expand(std::span<const Node> parents, Node* children, NodeCounts& counts) {
    std::size_t count = list_moves(parents);
    counts.expanded += parents.size();
    counts.generated += count;
    return make_children(std::span(survivors_).first(screen(count)), children);
  }

  /// One move, whatever the bound says.
  Node child(const Node& parent, const MoveMachine::Edge& edge) {
    Node node;
    const Candidate move{&parent, &edge, 0, parent.tiles[edge.cell]};
    read_probes(begin_child(move, node, probes_.data()));
    return node;
  }

 private:
  struct Candidate {
    const Node* parent;
    const MoveMachine::Edge* edge;
    unsigned unread;  ///< tight sums that may still cut it off
    unsigned tile;
  };

  struct Probe {
    const std::uint8_t* byte;
    Node* child;
    const TileLookups::Term* term;
    std::uint32_t bit;
    std::int32_t old_value;

    [[nodiscard]] int value() const {
      if constexpr (kKind == TableKind::additive) return *byte;
      return old_value - 1 + 2 * static_cast<int>(Table::rises(old_value, *byte, bit));
    }
  };

  static Placing aim(const TileLookups::Term& term, const Node& parent, Cell from, Probe& probe) {
    const Lookup& lookup = *term.lookup;
    const Placing before = parent.placings[term.view];
    const Placing after = lookup.index->moved(before, lookup.cell_bit[from], lookup.cell_bit[parent.blank]);
    const std::uint64_t entry = lookup.index->template entry<kKind>(after, lookup.cell_bit[from]);
    probe.byte = lookup.bytes + (kKind == TableKind::additive ? entry : entry / 8);
    probe.bit = entry % 8;
    probe.old_value = before.value();
    __builtin_prefetch(probe.byte);
    return after;
  }

  std::size_t list_moves(std::span<const Node> parents) {
    std::size_t count = 0;
    for (const Node& parent : parents) {
      const unsigned tight = parent.slack.tight();
      const auto edges = machine_.edges(parent.state);
      // Three are written whether they exist or not, since a flat board rarely offers more.
      for (std::size_t at = 0; at < 3 || at < edges.size(); ++at) {
        const MoveMachine::Edge* edge = edges.data() + at;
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
        aim(term, *candidate.parent, candidate.edge->cell, probes_[at]);
        candidate.unread &= ~term.lookup->sums;
      }
      for (std::size_t at = 0; at < count; ++at)
        sort_out(candidates_[at], probes_[at].value() < probes_[at].old_value);
    }
    return survivors;
  }

  Probe* begin_child(const Candidate& move, Node& child, Probe* probe) {
    const Node& parent = *move.parent;
    const MoveMachine::Edge edge = *move.edge;
    __builtin_prefetch(machine_.edges(edge.next).data());
    child = parent;
    child.trail = parent.trail.then(edge.move);
    child.state = edge.next;
    child.moves_left = parent.moves_left - 1;
    child.blank = edge.cell;
    child.tiles[parent.blank] = move.tile;
    child.tiles[edge.cell] = kBlank;
    for (const auto& term : by_tile_[move.tile].terms) {
      child.placings[term.view] = aim(term, parent, edge.cell, *probe);
      probe->child = &child;
      probe++->term = &term;
    }
    return probe;
  }

  void read_probes(const Probe* end) {
    for (const Probe* probe = probes_.data(); probe != end; ++probe) {
      const int value = probe->value();
      probe->child->placings[probe->term->view].set_value(value);
      probe->child->slack.spend(probe->term->lanes, (value - probe->old_value + 1) >> 1);
    }
  }

  std::size_t make_children(std::span<const Candidate> moves, Node* children) {
    Probe* end = probes_.data();
    for (std::size_t at = 0; at < moves.size(); ++at) end = begin_child(moves[at], children[at], end);
    read_probes(end);
    if constexpr (kKind == TableKind::zero_aware) return moves.size();
    // An additive term can rise by 3 or more, past a sum that had some slack.
    return std::remove_if(children, children + moves.size(),
                          [](const Node& node) { return node.slack.is_overdrawn(); }) -
           children;
  }

  const TileLookups* by_tile_;
  const MoveMachine& machine_;
  std::array<Candidate, kMaxChildren + 3> candidates_;
  std::array<Candidate, kMaxChildren + 1> survivors_;
  std::array<Probe, kMaxChildren * LookupPlan::kMaxSums> probes_;
};

}  // namespace taquin
