#include "verify/certificate/certificate.hpp"

#include <fmt/format.h>

#include "board/graphs/paths.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"
#include "verify/evidence.hpp"

namespace taquin {
namespace {

/// The pairs of axes that have squares, those of the innermost axes first.
std::vector<std::array<Axis, 2>> planes_of(const Shape& shape) {
  std::vector<std::array<Axis, 2>> planes;
  for (auto slow = kAllAxes.rbegin(); slow != kAllAxes.rend(); ++slow) {
    for (auto fast = kAllAxes.rbegin(); fast != slow; ++fast) {
      if (shape.side(*slow) > 1 && shape.side(*fast) > 1) planes.push_back({*slow, *fast});
    }
  }
  return planes;
}

/// Appends the moves that undo the first `length`.
void retrace(Moves& moves, std::size_t length) {
  while (length > 0) moves.push_back(opposite(moves[--length]));
}

}  // namespace

void CertificateMaker::require_fits(const Shape& shape) {
  require_box(shape, "a certificate");
  // There are fewer loops than cells, and on average one goes half way across the board and back.
  const double moves = 1.0 * shape.cells() * sum_of_sides(shape);
  if (moves > kMaxLoopMoves && !shape.is_line()) {
    throw LimitError(fmt::format("a certificate for {} takes about {} moves, and the limit is {}",
                                 shape.name(), format_estimate(moves), format_estimate(kMaxLoopMoves)));
  }
}

CertificateMaker::CertificateMaker(const Board& goal)
    : shape_(goal.shape()), blank_(goal.blank()), planes_(planes_of(shape_)), linked_(shape_.cells()) {
  require_fits(shape_);
}

std::optional<Moves> CertificateMaker::loop_round(Cell corner, Axis first, Axis second) {
  // The blank enters at the square's nearest corner, so that its path moves none of the other three tiles.
  const auto away = [&](Axis axis) {
    return move_along(axis, shape_.coordinate(corner, axis) >= shape_.coordinate(blank_, axis) ? 1 : -1);
  };
  const auto step = [&](Move move) { return sign_of(move) * shape_.stride(axis_of(move)); };
  const std::array outward{away(first), away(second)};
  Cell entry = corner;
  for (const Move move : outward) {
    if (!shape_.neighbour(corner, move_along(axis_of(move), 1))) return std::nullopt;
    if (sign_of(move) < 0) entry -= step(move);
  }
  const Cell far = entry + step(outward[0]) + step(outward[1]);
  const bool links_first = linked_.join(entry + step(outward[0]), far);
  const bool links_second = linked_.join(entry + step(outward[1]), far);
  if (!links_first && !links_second) return std::nullopt;

  Moves moves = shortest_path(shape_, blank_, entry);
  const std::size_t path_length = moves.size();
  moves.insert(moves.end(), {outward[0], outward[1], opposite(outward[0]), opposite(outward[1])});
  retrace(moves, path_length);
  return moves;
}

std::optional<Moves> CertificateMaker::next() {
  if (shape_.is_line()) {
    if (squares_tried_++ > 0) return std::nullopt;
    Moves tour;
    for (const Cell end : {0, shape_.cells() - 1}) {
      Moves there_and_back = shortest_path(shape_, blank_, end);
      retrace(there_and_back, there_and_back.size());
      tour.insert(tour.end(), there_and_back.begin(), there_and_back.end());
    }
    return tour;
  }
  while (squares_tried_ < shape_.cells() * std::ssize(planes_)) {
    const auto [first, second] = planes_[squares_tried_ / shape_.cells()];
    if (auto loop = loop_round(squares_tried_++ % shape_.cells(), first, second)) return loop;
  }
  return std::nullopt;
}

}  // namespace taquin
