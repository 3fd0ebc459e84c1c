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

BeamGuide::BeamGuide(const Goal* set) : shape_(set->shape()), set_(set) {
  for (Cell cell = 0; cell < shape_.cells(); ++cell)
    std::ranges::copy(shape_.distances_from(cell), std::back_inserter(distances_));
}

std::unique_ptr<BeamSearch> BeamGuide::make(const BeamSearch::Task& task) const {
  if (set_ != nullptr) return BeamSearch::make(task, *set_, distances_);
  return ways_ ? BeamSearch::make(task, *ways_, ScoreTables::shipped_for(*ways_))
               : BeamSearch::make(task, heuristic_->compact());
}

double BeamGuide::bytes_per_node(int length) const {
  return BeamSearch::bytes_per_node(shape_,
                                    heuristic_        ? heuristic_->compact().memo_bytes()
                                    : set_ != nullptr ? shape_.cells()
                                                      : 0,
                                    length);
}

}  // namespace taquin
