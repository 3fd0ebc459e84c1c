#include "board/move_costs.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "board/goal_boards.hpp"
#include "board/graphs/topology.hpp"
#include "board/rule/disorder.hpp"

namespace taquin {

MoveCosts::MoveCosts(const Board& board, Metric metric, double weight) : metric_(metric) {
  const Shape& shape = board.shape();
  constexpr int kMostParts = 200;
  for (int parts = 1; weight > 1 && parts * weight <= kMostParts; ++parts) {
    const auto whole = static_cast<int>(std::floor(weight * parts + 1e-9));
    if (whole * of_cost_ <= of_estimate_ * parts) continue;
    of_estimate_ = whole;
    of_cost_ = parts;
  }
  detour_ = priority(1, 1) / (joins_slides() ? 2 : 1);
  const auto price = rules_of(metric).price;
  if (price == nullptr || shape.cells() > Topology::kMaxCells || shape.moves().empty()) return;
  moves_ = static_cast<std::size_t>(std::ranges::max(shape.moves())) + 1;
  for (Tile tile = 0; tile < shape.cells(); ++tile) {
    for (std::size_t move = 0; move < moves_; ++move)
      prices_.push_back(price(board.face(tile), static_cast<Move>(move)));
  }
  detour_ *= std::max(std::reduce(prices_.begin(), prices_.end()) / static_cast<int>(prices_.size()), 1);
}

std::int64_t cost_between(const Shape& shape, Tile tile, Cell from, Cell to, Metric metric) {
  const auto price = rules_of(metric).price;
  if (price == nullptr || from == to) return shape.distance(from, to);
  if (!shape.is_box()) {
    const Move cheapest = std::ranges::min(shape.moves(), {}, [&](Move move) { return price(tile, move); });
    return std::int64_t{price(tile, cheapest)} * shape.distance(from, to);
  }
  std::int64_t cost = 0;
  for (const Axis axis : kAllAxes) {
    cost += std::int64_t{price(tile, move_along(axis, 1))} *
            std::abs(shape.coordinate(from, axis) - shape.coordinate(to, axis));
  }
  return cost;
}

/// On a bipartite shape each tile, like the blank, makes an odd number of moves exactly if its cell and its
/// home differ in colour.
std::optional<int> parity_of_costs(const Board& start, const Goal& wanted, Metric metric) {
  const Board& goal = wanted.board;
  const Shape& shape = goal.shape();
  const MetricRules& rules = rules_of(metric);
  if (rules.joins_slides || !blank_colour(wanted) || start.shape() != shape) return std::nullopt;
  if (rules.price == nullptr || shape.moves().empty()) return shape.distance(start.blank(), goal.blank()) % 2;
  if (!wanted.is_plain()) return std::nullopt;
  const auto price_of = [&](Tile tile) {
    return tile == kBlank ? 0 : rules.price(tile, shape.moves().front());
  };
  const std::vector<int> colours = shape.distances_from(0);
  int parity = 0;
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    const Tile tile = start[cell];
    const auto differs = [&](Move move) { return (rules.price(tile, move) - price_of(tile)) % 2 != 0; };
    if (tile != kBlank && std::ranges::any_of(shape.moves(), differs)) return std::nullopt;
    parity ^= colours[cell] & (price_of(tile) ^ price_of(goal[cell])) & 1;
  }
  return parity;
}

int longest_slide(const Shape& shape, Metric metric) {
  return rules_of(metric).joins_slides ? std::max(std::ranges::max(shape.sides()) - 1, 1) : 1;
}

std::int64_t manhattan_cost(const Board& start, const Goal& goal, Metric metric, const Limits& limits) {
  std::int64_t sum = goal.is_plain() ? manhattan_distance(start, goal.board, limits, metric) : 0;
  // Towards a set, each cell waits at least for the nearest tile that it accepts.
  for (Cell home = 0; !goal.is_plain() && home < goal.shape().cells(); ++home) {
    if (home % 256 == 255) throw_if_stopped(limits);  // a small board gets its bound whatever the limits
    if (goal.accepts(start[home], home) || goal.wanted_in(home) == kBlank) continue;
    const std::vector<int> distances = goal.shape().distances_from(home);
    int nearest = INT32_MAX;
    for (Cell cell = 0; cell < std::ssize(distances); ++cell)
      nearest = goal.accepts(start[cell], home) ? std::min(nearest, distances[cell]) : nearest;
    sum += nearest;
  }
  const int longest = longest_slide(goal.shape(), metric);
  return (sum + longest - 1) / longest;
}

}  // namespace taquin
