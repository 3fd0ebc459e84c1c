#include "taquin/metric.hpp"

#include <fmt/format.h>

#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {

std::int64_t cost_of(std::span<const Move> moves, Board board, Metric metric) {
  const MetricRules& rules = rules_of(metric);
  std::int64_t cost = 0;
  for (std::size_t at = 0; at < moves.size(); ++at) {
    const Cell to = board.blank();
    if (!board.try_move(moves[at])) throw InputError(fmt::format("move {} leaves the board", at + 1));
    if (!rules.joins_slides || at == 0 || moves[at] != moves[at - 1])
      cost += rules.price == nullptr ? 1 : rules.price(board.face(board[to]), moves[at]);
  }
  return cost;
}

std::string format_cost(std::int64_t cost, Metric metric) {
  const std::string_view unit = rules_of(metric).unit;
  return unit.empty() ? "cost " + format_count(cost) : count_of(cost, unit);
}

bool metric_suits(Metric metric, const Shape& shape) {
  return !rules_of(metric).joins_slides || (!shape.is_torus() && !shape.is_graph());
}

void require_metric_suits(Metric metric, const Shape& shape) {
  if (metric_suits(metric, shape)) return;
  throw UnsupportedError(
      fmt::format("the multi-tile metric needs lines with two ends, and {} has none", shape.name()));
}

}  // namespace taquin
