#include "heuristics/matching_distance.hpp"

#include "board/matching.hpp"
#include "board/move_costs.hpp"

namespace taquin {
namespace {

/// Returns the one that was there.
int exchange_term(std::uint8_t* memo, std::size_t at, int value) {
  std::int16_t before = 0;
  const auto after = static_cast<std::int16_t>(value);
  std::memcpy(&before, memo + at * sizeof before, sizeof before);
  std::memcpy(memo + at * sizeof after, &after, sizeof after);
  return before;
}

}  // namespace

MatchingDistance::MatchingDistance(const Goal& goal, Metric metric, CellSet left_out)
    : longest_slide_(longest_slide(goal.shape(), metric)) {
  const Shape& shape = goal.shape();
  const std::vector<int> sizes = goal.kind_sizes();
  std::vector<CellSet> homes_of(sizes.size());
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    if (goal.wanted_in(cell) > kBlank && !contains(left_out, cell))
      homes_of[goal.wanted_in(cell)] |= only(cell);
  }
  for (Tile first = 1; first < shape.cells(); ++first) {
    const CellSet homes = homes_of[first];
    const Face face = goal.board.face(first);
    Kind kind;
    for (const Cell home : CellsOf(homes)) {
      Costs& costs = kind.homes.emplace_back();
      for (Cell cell = 0; cell < shape.cells(); ++cell)
        costs[cell] = static_cast<Term>(cost_between(shape, face, cell, home, metric));
    }
    if (homes != 0 && sizes[first] == 1) single_costs_[first] = kind.homes.front();
    if (homes == 0 || sizes[first] == 1) continue;
    for (const Axis axis : shape.is_box() && sizes[first] == std::popcount(homes) ? std::span(kAllAxes)
                                                                                  : std::span<const Axis>()) {
      for (int line = 1; line < shape.side(axis); ++line) {
        CellSet side = 0;
        for (Cell cell = 0; cell < shape.cells(); ++cell)
          side |= shape.coordinate(cell, axis) < line ? only(cell) : 0;
        kind.cuts.push_back({side, std::popcount(homes & side),
                             static_cast<int>(cost_between(shape, face, 0, shape.stride(axis), metric))});
      }
    }
    kinds_.push_back(std::move(kind));
    for (Tile tile = first; tile < shape.cells(); ++tile)
      term_of_tile_[tile] += goal.kind_of(tile) == first ? kinds_.size() : 0;
  }
}

int MatchingDistance::term_of(std::size_t kind, Tiles tiles) const {
  const auto& [cuts, homes] = kinds_[kind - 1];
  CellSet cells = 0;
  for (std::size_t cell = 0; cell < tiles.size(); ++cell)
    cells |= CellSet{term_of_tile_[tiles[cell]] == kind} << cell;
  int sum = 0;
  for (const Cut& cut : cuts) sum += cut.price * std::abs(std::popcount(cells & cut.side) - cut.wanted);
  if (!cuts.empty()) return sum;
  TileArray places;
  int count = 0;
  for (const Cell cell : CellsOf(cells)) places[count++] = cell;
  std::array<int, Topology::kMaxCells + 1> home_of;
  const std::span<const Costs> costs = homes;
  return least_cost_matching<Topology::kMaxCells>(
      static_cast<int>(costs.size()), count, [&](int home, int tile) { return costs[home][places[tile]]; },
      home_of);
}

int MatchingDistance::start(Tiles tiles, std::uint8_t* memo) const {
  int sum = 0;
  for (std::size_t cell = 0; cell < tiles.size(); ++cell) sum += single_costs_[tiles[cell]][cell];
  for (std::size_t kind = 1; kind <= kinds_.size(); ++kind) {
    const int term = term_of(kind, tiles);
    exchange_term(memo, kind, term);
    sum += term;
  }
  exchange_term(memo, 0, sum);
  return (sum + longest_slide_ - 1) / longest_slide_;
}

int MatchingDistance::follow(Tiles tiles, Cell from, Cell to, int /*before*/, std::uint8_t* memo) const {
  const Tile tile = tiles[to];
  int sum = exchange_term(memo, 0, 0) + single_costs_[tile][to] - single_costs_[tile][from];
  if (const std::size_t kind = term_of_tile_[tile]; kind != 0) {
    const int term = term_of(kind, tiles);
    sum += term - exchange_term(memo, kind, term);
  }
  exchange_term(memo, 0, sum);
  return longest_slide_ == 1 ? sum : (sum + longest_slide_ - 1) / longest_slide_;
}

}  // namespace taquin
