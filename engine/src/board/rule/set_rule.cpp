// Which boards can reach a goal that is a set. For each cell in which the blank may end, the block rule says
// where the tiles can go, and each block is then asked for an order that its cells accept.
#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "board/matching.hpp"
#include "board/rule/loop_group.hpp"
#include "taquin/blocks.hpp"
#include "taquin/parity.hpp"

namespace taquin {
namespace {

/// Slots count a block's cells. An order gives, for each, the slot that its tile goes to.
class BlockFiller {
 public:
  BlockFiller(const Block& block, const Board& homed, const Goal& goal, bool wants_near)
      : block_(block),
        homed_(homed),
        goal_(goal),
        wants_near_(wants_near),
        order_(block.cells.size(), kOpen) {}

  [[nodiscard]] std::optional<Permutation> first_listed(const BlockRule& rule) const {
    for (Permutation& order : rule.orders(block_)) {
      int slot = 0;
      while (slot < size() && accepts(slot, order[slot])) ++slot;
      if (slot == size()) return std::move(order);
    }
    return std::nullopt;
  }

  /// For a block that allows every order, or every even one.
  std::optional<Permutation> by_kinds() {
    std::map<Tile, Slots> wanted;
    std::map<Tile, Slots> held;
    for (int slot = 0; slot < size(); ++slot) {
      wanted[goal_.wanted_in(block_.cells[slot])].push_back(slot);
      held[goal_.kind_of(tile_in(slot))].push_back(slot);
    }
    for (const auto& [kind, slots] : wanted) {
      if (kind == Goal::kAny) continue;
      if (held[kind].size() < slots.size()) return std::nullopt;
      assign(held[kind], slots);
    }
    Slots left;
    for (int slot = 0; slot < size(); ++slot) {
      if (order_[slot] == kOpen) left.push_back(slot);
    }
    assign(left, wanted[Goal::kAny]);
    const bool is_allowed = block_.kind == BlockKind::odd || is_even(order_) || exchange_two();
    return is_allowed ? std::optional(order_) : std::nullopt;
  }

 private:
  using Slots = std::vector<int>;
  static constexpr int kOpen = -1;
  /// A matching takes cubic time, so more tiles go in their order.
  static constexpr std::size_t kMostMatched = 512;

  [[nodiscard]] int size() const { return static_cast<int>(order_.size()); }
  [[nodiscard]] Tile tile_in(int slot) const { return homed_[block_.cells[slot]]; }
  [[nodiscard]] bool accepts(int from, int to) const {
    return goal_.accepts(tile_in(from), block_.cells[to]);
  }

  /// Squared, so that no tile goes far.
  [[nodiscard]] int cost(int from, int to) const {
    const Shape& shape = homed_.shape();
    const Cell a = block_.cells[from];
    const Cell b = block_.cells[to];
    int distance = shape.is_graph() ? shape.distance(a, b) : 0;
    for (const Axis axis : kAllAxes) distance += shape.is_graph() ? 0 : axis_distance(shape, axis, a, b);
    return distance * distance;
  }

  void assign(const Slots& from, const Slots& to) {
    if (!wants_near_ || from.size() > kMostMatched) {
      for (std::size_t at = 0; at < to.size(); ++at) order_[from[at]] = to[at];
      return;
    }
    std::vector<int> costs;
    for (const int end : to) {
      for (const int start : from) costs.push_back(cost(start, end));
    }
    std::array<int, kMostMatched + 1> row_of{};
    least_cost_matching<kMostMatched>(
        static_cast<int>(to.size()), static_cast<int>(from.size()),
        [&](int row, int column) { return costs[row * from.size() + column]; }, row_of);
    for (std::size_t at = 0; at < from.size(); ++at)
      order_[from[at]] = row_of[at] < 0 ? kOpen : to[row_of[at]];
  }

  /// Two alike tiles, or those of two free cells, can change places, which makes an odd order even.
  bool exchange_two() {
    std::optional<std::tuple<int, int, int>> best;
    for (int a = 0; a < size() && (!best || (wants_near_ && std::cmp_less(a, kMostMatched / 8))); ++a) {
      for (int b = 0; b < size(); ++b) {
        if (a == b || !accepts(a, order_[b]) || !accepts(b, order_[a])) continue;
        const std::tuple added(
            cost(a, order_[b]) + cost(b, order_[a]) - cost(a, order_[a]) - cost(b, order_[b]), a, b);
        best = std::min(added, best.value_or(added));
      }
    }
    if (best) std::swap(order_[std::get<1>(*best)], order_[std::get<2>(*best)]);
    return best.has_value();
  }

  const Block& block_;
  const Board& homed_;
  const Goal& goal_;
  bool wants_near_;
  Permutation order_;
};

std::optional<Board> target_with_blank_in(Cell end, const Board& board, const Goal& goal, bool wants_near) {
  const BlockRule rule(Board::in_order(board.shape(), end));
  const Board homed = rule.with_blank_home(board);
  std::vector<Tile> tiles(board.tiles().size(), kBlank);
  for (const Block& block : rule.blocks()) {
    BlockFiller filler(block, homed, goal, wants_near);
    const auto order = has_few_orders(block.kind) ? filler.first_listed(rule) : filler.by_kinds();
    if (!order) return std::nullopt;
    for (std::size_t slot = 0; slot < order->size(); ++slot)
      tiles[block.cells[(*order)[slot]]] = homed[block.cells[slot]];
  }
  return board.rearranged(std::move(tiles));
}

std::optional<Board> find_target(const Board& board, const Goal& goal, bool wants_near) {
  std::vector<Cell> ends;
  for (Cell cell = 0; cell < board.shape().cells(); ++cell) {
    if (goal.wanted_in(cell) == goal.wanted_in(goal.board.blank())) ends.push_back(cell);
  }
  const std::vector<int> distances = board.shape().distances_from(board.blank());
  std::ranges::sort(ends, {}, [&](Cell cell) { return std::pair(distances[cell], cell); });
  for (const Cell end : ends) {
    if (auto target = target_with_blank_in(end, board, goal, wants_near)) return target;
  }
  return std::nullopt;
}

}  // namespace

bool is_solvable(const Board& board, const Goal& goal) {
  goal.require_suits(board);
  if (goal.is_plain()) return is_solvable(board, goal.board);
  // Such a box is one block.
  const bool takes_even_orders =
      board.shape().is_box() && !board.shape().is_line() && board.shape().cells() > 4;
  return (takes_even_orders && std::ranges::max(goal.kind_sizes()) > 1) || find_target(board, goal, false);
}

std::optional<Board> reachable_target(const Board& board, const Goal& goal) {
  goal.require_suits(board);
  if (goal.is_plain()) return is_solvable(board, goal.board) ? std::optional(goal.board) : std::nullopt;
  return find_target(board, goal, true);
}

}  // namespace taquin
