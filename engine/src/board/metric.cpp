#include "taquin/metric.hpp"

#include <fmt/format.h>

#include "taquin/errors.hpp"

namespace taquin {

std::int64_t cost_of(std::span<const Move> moves, Board board, Metric metric) {
  std::int64_t cost = 0;
  for (std::size_t at = 0; at < moves.size(); ++at) {
    const Cell to = board.blank();
    if (!board.try_move(moves[at])) throw InputError(fmt::format("move {} leaves the board", at + 1));
    if (metric == Metric::heavy) {
      cost += board[to];
    } else if (metric == Metric::single || at == 0 || moves[at] != moves[at - 1]) {
      ++cost;
    }
  }
  return cost;
}

void require_metric_suits(Metric metric, const Shape& shape) {
  if (metric != Metric::multi || (!shape.is_torus() && !shape.is_graph())) return;
  throw UnsupportedError(
      fmt::format("the multi-tile metric needs lines with two ends, and {} has none", shape.name()));
}

}  // namespace taquin
