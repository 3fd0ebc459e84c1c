#include "solve/ida/scalar_descent.hpp"

#include <utility>

#include "solve/ida/followers.hpp"

namespace taquin {
namespace {

/// A board of a search tree, whose moves an automaton offers.
class TreePosition {
 public:
  explicit TreePosition(const Walk& walk)
      : automaton_(*walk.bounds.automaton),
        target_(walk.tree->wanted()),
        root_(walk.tree->root()),
        cells_(root_.tiles().size()) {}

  [[nodiscard]] const Board& root() const { return root_; }

 protected:
  /// With no estimate yet.
  std::optional<Arrival> replay(const Moves& moves) {
    tiles_ = tile_array(root_);
    Arrival node{root_.blank(), automaton_.start(root_.blank())};
    for (const Move move : moves) {
      const PruningAutomaton::Edge* const edge = automaton_.edge(node.state, move);
      if (edge == nullptr) return std::nullopt;
      std::swap(tiles_[node.blank], tiles_[edge->cell]);
      node = {edge->cell, edge->next};
    }
    return node;
  }
  [[nodiscard]] Tiles tiles() const { return {tiles_.data(), cells_}; }

  const PruningAutomaton& automaton_;
  TileArray tiles_{};
  Target target_;

 private:
  const Board& root_;
  std::size_t cells_;
};

template <typename Follower>
class SingleMoves : public TreePosition {
 public:
  SingleMoves(const Walk& walk, Follower follower, int deepest)
      : TreePosition(walk), follower_(std::move(follower)), path_(deepest + 1) {}

  std::optional<Arrival> go_to(const Moves& moves) {
    std::optional<Arrival> node = replay(moves);
    std::ranges::copy(moves, path_.begin());
    if (node) node->estimate = follower_.start(tiles(), static_cast<int>(moves.size()));
    return node;
  }
  [[nodiscard]] bool is_target(Arrival node) const {
    return (!Follower::kIsZeroAtGoal || node.estimate == 0) && target_.is_met_by(tiles(), node.blank);
  }
  [[nodiscard]] Moves path(int depth) const { return {path_.begin(), path_.begin() + depth}; }

  template <typename Admits, typename Descend>
  bool for_each_child(Arrival node, int depth, const Admits& admits, const Descend& descend) {
    const Cell blank = node.blank;
    for (const PruningAutomaton::Edge edge : automaton_.edges(node.state)) {
      const std::uint8_t tile = tiles_[edge.cell];
      const int estimate = follower_.after(tiles_, edge.cell, blank, node.estimate, depth);
      if (!admits(tile, edge.move, estimate)) continue;
      slide(tile, edge.cell, blank);
      path_[depth] = edge.move;
      if (!descend(tile, edge.move, Arrival{edge.cell, edge.next, estimate})) return false;
      slide(tile, blank, edge.cell);
    }
    return true;
  }

 private:
  void slide(std::uint8_t tile, Cell from, Cell to) {
    tiles_[to] = tile;
    tiles_[from] = kBlank;
    follower_.slide(tile, from, to);
  }

  Follower follower_;
  Moves path_;
};

/// Two slides in a row along one axis are never better than one.
class Slides : public TreePosition {
 public:
  explicit Slides(const Walk& walk) : TreePosition(walk), heuristic_(*walk.tree->ahead()) {}

  std::optional<Arrival> go_to(const Moves& moves) {
    std::optional<Arrival> node = replay(path_ = moves);
    if (node)
      node->estimate =
          moves.empty() ? heuristic_.estimate(tiles()) : heuristic_.after_slide(tiles(), moves.back());
    return node;
  }
  [[nodiscard]] bool is_target(Arrival node) const { return target_.is_met_by(tiles(), node.blank); }
  [[nodiscard]] Moves path(int /*depth*/) const { return path_; }

  template <typename Admits, typename Descend>
  bool for_each_child(Arrival node, int /*depth*/, const Admits& admits, const Descend& descend) {
    const TileArray before = tiles_;
    const std::size_t length = path_.size();
    for (const PruningAutomaton::Edge& first : automaton_.edges(node.state)) {
      const Move move = first.move;
      if (length > 0 && move == path_.back()) continue;
      Cell blank = node.blank;
      for (const auto* edge = &first; edge != nullptr; edge = automaton_.edge(edge->next, move)) {
        const Tile tile = tiles_[edge->cell];
        std::swap(tiles_[std::exchange(blank, edge->cell)], tiles_[edge->cell]);
        path_.push_back(move);
        const int estimate = heuristic_.after_slide(tiles(), move);
        if (admits(tile, move, estimate) && !descend(tile, move, Arrival{blank, edge->next, estimate}))
          return false;
      }
      tiles_ = before;
      path_.resize(length);
    }
    return true;
  }

 private:
  const SearchHeuristic& heuristic_;
  Moves path_;
};

template <bool kByLength, typename Position>
std::unique_ptr<Descent> descent_of(Position position, const Walk& walk, Iteration& iteration) {
  return std::make_unique<ScalarDescent<Position, kByLength>>(std::move(position), iteration, walk.direction,
                                                              walk.check_interval());
}

}  // namespace

std::unique_ptr<Descent> make_scalar_descent(const Walk& walk, Iteration& iteration) {
  if (iteration.costs.joins_slides()) return descent_of<false>(Slides(walk), walk, iteration);
  const int bound = iteration.aim.bound;
  const int deepest =
      walk.goes_by_length() ? bound : std::min(bound / iteration.costs.priority(1, 0), kDeepestDescent);
  return with_follower(*walk.tree->ahead(), walk.tree->root().tiles().size(), deepest, [&](auto follower) {
    SingleMoves position(walk, std::move(follower), deepest);
    return walk.goes_by_length() ? descent_of<true>(std::move(position), walk, iteration)
                                 : descent_of<false>(std::move(position), walk, iteration);
  });
}

}  // namespace taquin
