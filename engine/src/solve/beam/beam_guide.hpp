#pragma once

#include <memory>
#include <optional>

#include "heuristics/search_heuristic.hpp"
#include "solve/beam/beam_search.hpp"
#include "taquin/goal.hpp"

namespace taquin {

/// What ranks the beams towards one goal: the learned weights, a heuristic, or the tiles that a set wants.
class BeamGuide {
 public:
  [[nodiscard]] static bool suits(const Shape& shape);
  /// Towards a set with free cells: whether a node can hold any sum of the other tiles' distances.
  [[nodiscard]] static bool suits_set(const Goal& set);
  /// A heuristic must outlive this. With none it takes the learned weights, or where they do not suit, the
  /// Manhattan distance.
  explicit BeamGuide(const Board& goal, const SearchHeuristic* heuristic = nullptr);
  /// For a set with free cells, which must outlive this, and of which `goal` is one board. Throws Stopped.
  BeamGuide(const Board& goal, const Goal* set, const Limits& limits);

  /// For a task that has this goal. The beam must not outlive this.
  [[nodiscard]] std::unique_ptr<BeamSearch> make(const BeamSearch::Task& task) const;
  /// Roughly, for each board of a beam's width.
  [[nodiscard]] double bytes_per_node(int length) const;

 private:
  void list_distances(const Board& goal, const Limits& limits = {});
  [[nodiscard]] bool is_free(Cell cell) const {
    return set_ != nullptr && set_->wanted_in(cell) == Goal::kAny;
  }

  StepTable steps_;
  std::shared_ptr<const SearchHeuristic> manhattan_;
  const SearchHeuristic* heuristic_ = nullptr;
  std::optional<Displacements> ways_;
  const Goal* set_ = nullptr;
  std::vector<std::uint16_t> distances_;  ///< without `ways_`, by cell and home
  std::vector<std::uint16_t> owed_;       ///< those of them that count
};

}  // namespace taquin
