#include "solve/beam/beam_guide.hpp"

#include "heuristics/manhattan.hpp"
#include "solve/beam/batch_ranker.hpp"
#include "solve/beam/heuristic_ranker.hpp"
#include "solve/beam/ranked_beam.hpp"
#include "solve/beam/wanted_ranker.hpp"

namespace taquin {

bool BeamGuide::suits(const Shape& shape) {
  return Displacements::suits(shape) || shape.cells() <= Topology::kMaxCells;
}

bool BeamGuide::suits_set(const Goal& set) {
  const Shape& shape = set.shape();
  const int diameter = std::ranges::max(shape.distances_from(0)) * (shape.is_box() ? 1 : 2);  // or more
  int most = shape.cells();
  for (Cell cell = 0; cell < shape.cells(); ++cell) most += set.wanted_in(cell) == Goal::kAny ? 0 : diameter;
  return most < 1 << BeamNode::kDistanceBits;
}

BeamGuide::BeamGuide(const Board& goal, const SearchHeuristic* heuristic)
    : steps_(goal.shape()), heuristic_(heuristic) {
  if (heuristic_ == nullptr && Displacements::suits(goal.shape())) {
    ways_.emplace(goal.shape(), goal.blank());
    return;
  }
  if (heuristic_ == nullptr) heuristic_ = (manhattan_ = std::make_shared<Manhattan>(goal)).get();
  list_distances(goal);
}

BeamGuide::BeamGuide(const Board& goal, const Goal* set, const Limits& limits)
    : steps_(goal.shape()), set_(set) {
  list_distances(goal, limits);
}

/// A tile whose home is a free cell owes no distance. Any tile owes 1 in a cell where a set wants the blank.
void BeamGuide::list_distances(const Board& goal, const Limits& limits) {
  for (Cell cell = 0; cell < goal.shape().cells(); ++cell) {
    throw_if_stopped(limits);
    const int in_the_way = set_ != nullptr && set_->wanted_in(cell) == kBlank ? 1 : 0;
    const std::vector<int> from_cell = goal.shape().distances_from(cell);
    for (Cell home = 0; home < goal.shape().cells(); ++home) {
      distances_.push_back(from_cell[home]);
      owed_.push_back(home == goal.blank() ? 0 : (is_free(home) ? 0 : from_cell[home]) + in_the_way);
    }
  }
}

std::unique_ptr<BeamSearch> BeamGuide::make(const BeamSearch::Task& task) const {
  if (ways_) return BeamSearch::make(task, *ways_, ScoreTables::shipped_for(*ways_));
  BeamSearch::Homes homes = homes_of(task.start, task.goal);
  if (heuristic_ != nullptr) {
    const SearchHeuristic& compact = heuristic_->compact();
    if (compact.batch_size() > 0) return beam_by(BatchRanker(compact, task.goal, steps_), task, homes, owed_);
    return beam_by(HeuristicRanker(compact, task.goal, steps_, owed_), task, homes, owed_);
  }
  // Tiles whose homes are free cells all get one such home.
  const Cell blank = task.goal.blank();
  std::optional<std::uint16_t> shared;
  for (std::uint16_t& home : std::span(homes).first(task.goal.shape().cells())) {
    if (home != blank && is_free(home)) home = *(shared = shared.value_or(home));
  }
  return beam_by(WantedRanker(steps_, distances_, owed_, blank, set_->has_free_blank()), task, homes, owed_);
}

double BeamGuide::bytes_per_node(int length) const {
  const int cells = steps_.wall();
  const std::size_t more = heuristic_ != nullptr ? heuristic_->compact().memo_bytes()
                           : set_ != nullptr     ? cells
                                                 : 0;
  const double node =
      kTilesAt + 16.0 + cells * (cells > 256 || steps_.size() > 4 ? 2 : 1) + static_cast<double>(more);
  return 2.5 * (node + 8.0 * steps_.size()) + 128 + length * steps_.bits() / 4.0;
}

}  // namespace taquin
