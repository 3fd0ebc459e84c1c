#pragma once

#include "solve/tree/table_tree.hpp"
#include "support/hot_call.hpp"

namespace taquin {

/// Expands the nodes of a TableTree. Each stage is a short loop over the whole batch that does not branch on
/// what it finds, so that the processor has many reads in flight.
///
/// A move changes one term of each sum, and a zero-aware term by 1. So only a tight sum can cut a move off,
/// and one of those is read first. Half of all moves fall there.
template <TableKind kKind>
class TableExpander final : public BatchExpander {
 public:
  TableExpander(const TableTree& tree, const Bounds& bounds, std::size_t batch)
      : tree_(tree),
        bounds_(bounds),
        // An additive term can fall by 3 or more, so a sum that is no longer followed might seem overdrawn.
        always_live_(bounds.narrows && kKind == TableKind::zero_aware && tree.sums() > 2 ? kAlwaysLive : ~0U),
        candidates_((batch + 1) * tree.most_children()),
        open_(candidates_.size()),
        first_probes_(candidates_.size()),
        back_probes_(tree.looks_behind() ? candidates_.size() : 0),
        probes_(candidates_.size() * (tree.sums() - 1)),
        unread_(probes_.size() + kMostTight),
        hashes_(back_probes_.size()),
        is_past_(back_probes_.size()) {}

  void expand(std::span<TreeNode* const> parents, NodeList& children, NodeCounts& counts) override {
    hot_call<&TableExpander::expand_batch>(*this, parents, children, counts);
  }

 private:
  using Term = TableTree::Term;

  /// The subtree of a node with a tight sum is nearly always tiny. There only a few tight sums, and the first
  /// and strongest sum, save more than their lookups cost.
  static constexpr unsigned kAlwaysLive = 1;
  static constexpr int kMostTight = 3;

  struct Candidate {
    const TreeNode* parent;
    const PruningAutomaton::Edge* edge;
  };

  /// One lookup on its way through `aim`, `fetch` and `detours`.
  struct Probe {
    PatternEntry
        entry;  ///< before the move, and once fetched after it, with the value that it has if that falls by 1
    const Term* term;
    union {
      PatternSteps::Step* step;
      const std::uint8_t* byte;  ///< once fetched
    };
    TreeNode* child;

    void aim(const Term& chosen, const TreeNode& parent, std::size_t link, std::size_t edges) {
      const PatternEntry before = chosen.entry_in(parent);
      PatternSteps::Step* const next = chosen.steps + before.block * edges + chosen.edges[link];
      __builtin_prefetch(next);
      entry = before;
      term = &chosen;
      step = next;
    }

    /// What the move costs the term's sums: 0 if its value falls by 1, and 1 if that rises by 1.
    [[nodiscard]] int detours() const {
      if constexpr (kKind == TableKind::additive)
        return (*byte - static_cast<std::uint8_t>(entry.value + 1) + 1) >> 1;
      return (*byte >> entry.bit % 8 ^ entry.value >> 1) & 1;
    }

    void record(TreeNode& node) const {
      const int spent = detours();
      const Term& read = *term;
      const Slack::Lanes lanes = read.lanes;
      const auto value = static_cast<std::uint8_t>(entry.value + 2 * spent);
      PatternEntry& kept = read.entry_in(node);
      kept = entry;
      kept.value = value;
      kKind == TableKind::additive ? node.slack.spend(lanes, spent) : node.slack.spend_if(lanes, spent);
    }
  };

  static void fetch(std::span<Probe> probes) {
    for (Probe& probe : probes) {
      const Term& term = *probe.term;
      const PatternSteps::Step step = term.stepper->read(*probe.step);
      const std::uint64_t block = PatternSteps::block_of(step);
      const OrderRank order =
          term.index->shifted(probe.entry.word, probe.entry.bit, PatternSteps::shift_of(step));
      const std::uint64_t word = block * term.words + order.word;
      const auto bit = static_cast<std::uint64_t>(order.bit);
      probe.byte = term.bytes + (kKind == TableKind::additive ? word * kInnerOrders + bit
                                                              : word * (kInnerOrders / 8) + bit / 8);
      probe.entry.block = block;
      probe.entry.word = order.word;
      probe.entry.bit = bit;
      --probe.entry.value;
      __builtin_prefetch(probe.byte);
    }
  }

  void expand_batch(std::span<TreeNode* const> parents, NodeList& children, NodeCounts& counts) {
    const std::size_t moves = list_moves(parents);
    counts.expanded += parents.size();
    counts.generated += moves;
    std::size_t open = screen(moves);
    if (tree_.looks_behind()) open = cut_at_rim(open);
    const std::span<TreeNode*> room = children.room(open);
    make_children(room);
    children.keep(narrow_and_drop(room));
  }

  std::size_t list_moves(std::span<TreeNode* const> parents) {
    const PruningAutomaton& automaton = *bounds_.automaton;
    Candidate* end = candidates_.data();
    for (const TreeNode* parent : parents) {
      const auto edges = automaton.edges(parent->state);
      // As many as a box has are written whether they exist or not, which spares a branch.
      for (std::size_t at = 0; at < kMoves.size(); ++at) end[at] = {parent, edges.data() + at};
      for (std::size_t at = kMoves.size(); at < edges.size(); ++at) [[unlikely]]
        end[at] = {parent, edges.data() + at};
      end += edges.size();
    }
    return end - candidates_.data();
  }

  /// Reads one sum for each move: in a meeting the first, which places the rim, and else a tight one.
  std::size_t screen(std::size_t count) {
    const unsigned first = tree_.looks_behind() ? 1 : 0;
    const Candidate* moves = candidates_.data();
    Probe* probes = first_probes_.data();
    const std::size_t edges = tree_.edges();
    for (std::size_t at = 0; at < count; ++at) {
      const TreeNode& parent = *moves[at].parent;
      const std::size_t from = moves[at].edge->cell;
      const unsigned sums = (parent.tight != 0 ? parent.tight : parent.live) | first;
      probes[at].aim(tree_.term(parent.tiles()[from], std::countr_zero(sums)), parent, moves[at].edge->link,
                     edges);
    }
    fetch({probes, count});
    unsigned* open = open_.data();
    for (std::size_t at = 0; at < count; ++at) {
      const unsigned rising = probes[at].term->sums & -static_cast<unsigned>(probes[at].detours() > 0);
      *open = at;
      open += (rising & moves[at].parent->tight) == 0 ? 1 : 0;
    }
    return open - open_.data();
  }

  /// Leaves the back probes in the order of the moves that stay open.
  std::size_t cut_at_rim(std::size_t count) {
    const std::span<Probe> probes(back_probes_.data(), count);
    for (std::size_t at = 0; at < count; ++at) {
      const auto [parent, edge] = candidates_[open_[at]];
      probes[at].aim(tree_.term_behind(parent->tiles()[edge->cell]), *parent, edge->link, tree_.edges());
    }
    fetch(probes);
    const BoardFilter* beyond = bounds_.beyond;
    for (std::size_t at = 0; at < count; ++at) {
      const auto [parent, edge] = candidates_[open_[at]];
      const bool is_past = margin_after(*parent, first_probes_[open_[at]], probes[at]) < 0;
      // Moves within the rim all ask for the hash 0, whose word stays in the cache. That spares a branch.
      hashes_[at] = tree_.hash_after(*parent, edge->cell) & -static_cast<std::uint64_t>(is_past);
      is_past_[at] = is_past ? 1 : 0;
    }
    for (std::size_t at = 0; beyond != nullptr && at < count; ++at) beyond->prefetch(hashes_[at]);
    std::size_t kept = 0;
    for (std::size_t at = 0; at < count; ++at) {
      open_[kept] = open_[at];
      probes[kept] = probes[at];
      kept += static_cast<std::size_t>(is_past_[at] == 0) |
              static_cast<std::size_t>(beyond != nullptr && beyond->may_hold(hashes_[at]));
    }
    return kept;
  }

  /// 2g + h - h' grows by 2 if h rises, and by 2 if h' falls.
  static int margin_after(const TreeNode& parent, const Probe& ahead, const Probe& behind) {
    return std::max(parent.margin - 2 * ahead.detours() - 2 * (1 - behind.detours()), -1);
  }

  void make_children(std::span<TreeNode*> children) {
    const TableTree& tree = tree_;
    std::uint64_t* end = unread_.data();
    for (std::size_t at = 0; at < children.size(); ++at) {
      const auto [parent, edge] = candidates_[open_[at]];
      const Probe& first = first_probes_[open_[at]];
      TreeNode& child = *children[at];
      __builtin_prefetch(bounds_.automaton->edges(edge->next).data());
      std::uint64_t terms =
          tree.terms_of(parent->tiles()[edge->cell], parent->live) ^ only(first.term->number);
      const std::uint64_t move = at << 32 | std::uint64_t{edge->link} << 8;
      std::uint64_t* next = end;
      end += std::popcount(terms);
      // A few are written whether they exist or not, which spares a branch for most children.
      do {
        for (int count = 0; count < kMostTight; ++count, terms &= terms - 1)
          *next++ = move + std::countr_zero(terms);
      } while (terms != 0);
      tree.begin_child(*parent, *edge, child);
      first.record(child);
      if (tree.looks_behind()) {
        back_probes_[at].record(child);
        child.margin = static_cast<std::int16_t>(margin_after(*parent, first, back_probes_[at]));
      }
    }
    const std::span<Probe> probes(probes_.data(), end - unread_.data());
    const std::uint64_t* unread = unread_.data();
    const Term* terms = tree.terms();
    const std::size_t edges = tree.edges();
    for (Probe& probe : probes) {
      const std::uint64_t code = *unread++;
      probe.child = children[code >> 32];
      probe.aim(terms[code & 0xFF], *probe.child, static_cast<std::uint32_t>(code) >> 8, edges);
    }
    fetch(probes);
    for (const Probe& probe : probes) probe.record(*probe.child);
  }

  /// Puts the children that no sum cuts off first, and returns how many they are.
  [[nodiscard]] std::size_t narrow_and_drop(std::span<TreeNode*> children) const {
    std::size_t kept = 0;
    for (TreeNode*& slot : children) {
      TreeNode& child = *slot;
      const unsigned tight = child.slack.tight() & child.live;
      unsigned spare = tight;
      for (int count = 0; count < kMostTight; ++count) spare &= spare - 1;
      child.tight = tight ^ spare;
      child.live &= child.tight | always_live_ | -static_cast<unsigned>(tight == 0);
      std::swap(children[kept], slot);
      kept += child.slack.is_overdrawn() ? 0 : 1;
    }
    return kept;
  }

  const TableTree& tree_;
  Bounds bounds_;
  unsigned always_live_;
  std::vector<Candidate> candidates_;
  std::vector<unsigned> open_;  ///< the candidates that are not cut off yet
  std::vector<Probe> first_probes_;
  std::vector<Probe> back_probes_;
  std::vector<Probe> probes_;
  std::vector<std::uint64_t> unread_;  ///< for each of those: its child, link and term
  std::vector<std::uint64_t> hashes_;
  std::vector<unsigned> is_past_;
};

}  // namespace taquin
