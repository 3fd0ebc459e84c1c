#include "board/rule/disorder.hpp"
#include "solve/algorithms.hpp"
#include "solve/ida/scalar_descent.hpp"

namespace taquin {
namespace {

/// A plain board with its Manhattan distance: slow, but it takes any shape. It is only walked whole.
class WidePosition {
 public:
  WidePosition(const Board& start, std::span<const Cell> homes, int estimate)
      : board_(start), homes_(homes), estimate_(estimate) {}

  [[nodiscard]] const Board& root() const { return board_; }
  [[nodiscard]] std::optional<Arrival> go_to(const Moves& /*none*/) const {
    return Arrival{.estimate = estimate_};
  }
  [[nodiscard]] static bool is_target(Arrival node) { return node.estimate == 0; }
  [[nodiscard]] Moves path(int /*depth*/) const { return path_; }

  template <typename Admits, typename Descend>
  bool for_each_child(Arrival node, int /*depth*/, const Admits& admits, const Descend& descend) {
    const Shape& shape = board_.shape();
    const Cell to = board_.blank();
    for (const Move move : shape.moves()) {
      if ((!path_.empty() && move == opposite(path_.back())) || !board_.try_move(move)) continue;
      const Tile tile = board_[to];
      const int estimate =
          node.estimate + shape.distance(to, homes_[tile]) - shape.distance(board_.blank(), homes_[tile]);
      path_.push_back(move);
      if (admits(tile, move, estimate) && !descend(tile, move, Arrival{.estimate = estimate})) return false;
      path_.pop_back();
      board_.try_move(opposite(move));
    }
    return true;
  }

 private:
  Board board_;
  std::span<const Cell> homes_;
  int estimate_;
  Moves path_;
};

}  // namespace

void try_wide_ida(SearchContext& search, std::uint64_t max_nodes) {
  constexpr int kFarthest = 1000;  // bounds the recursion; hardly any board this far out is within reach
  const std::int64_t estimate = manhattan_distance(search.start(), search.goal(), search.limits());
  if (estimate > kFarthest || !search.wanted().is_plain()) return;
  search.notes().first_estimate = estimate;
  const std::vector<Cell> homes = search.goal().cells_by_tile();
  const MoveCosts unit;
  for (;; search.prove_at_least(search.lower_bound() + 1)) {
    Iteration iteration(search, unit, {search.lower_bound()});
    iteration.end_after(max_nodes);
    ScalarDescent<WidePosition, true> descent({search.start(), homes, static_cast<int>(estimate)}, iteration,
                                              Direction::forward, kOwnCheckInterval);
    const bool is_cut_short = !descent.search_below({}).empty();
    if (iteration.is_over()) return;
    throw_if_stopped(search.limits());
    if (is_cut_short) return;
    max_nodes -= iteration.counts().expanded;
  }
}

}  // namespace taquin
