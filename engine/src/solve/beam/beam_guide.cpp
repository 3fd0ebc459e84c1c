#include "solve/beam/beam_guide.hpp"

#include "heuristics/manhattan.hpp"

namespace taquin {

bool BeamGuide::suits(const Shape& shape) {
  return Displacements::suits(shape) || shape.cells() <= Topology::kMaxCells;
}

BeamGuide::BeamGuide(const Board& goal, std::shared_ptr<const SearchHeuristic> heuristic)
    : shape_(goal.shape()), heuristic_(std::move(heuristic)) {
  if (heuristic_) return;
  if (Displacements::suits(shape_)) {
    ways_.emplace(shape_, goal.blank());
  } else {
    heuristic_ = std::make_shared<Manhattan>(goal);
  }
}

std::unique_ptr<BeamSearch> BeamGuide::make(const BeamSearch::Task& task) const {
  return ways_ ? BeamSearch::make(task, *ways_, ScoreTables::shipped_for(*ways_))
               : BeamSearch::make(task, heuristic_->compact());
}

double BeamGuide::bytes_per_node(int length) const {
  return BeamSearch::bytes_per_node(shape_, heuristic_ ? heuristic_->compact().memo_bytes() : 0, length);
}

}  // namespace taquin
