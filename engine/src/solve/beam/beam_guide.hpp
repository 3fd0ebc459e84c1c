#pragma once

#include <memory>
#include <optional>

#include "heuristics/search_heuristic.hpp"
#include "solve/beam/beam_search.hpp"

namespace taquin {

/// What ranks the beams towards one goal: the learned weights, a heuristic, or the tiles that a set wants.
class BeamGuide {
 public:
  [[nodiscard]] static bool suits(const Shape& shape);
  /// With no heuristic it takes the learned weights, or where they do not suit, the Manhattan distance.
  explicit BeamGuide(const Board& goal, std::shared_ptr<const SearchHeuristic> heuristic = nullptr);
  /// For a goal with free cells, which must outlive this.
  explicit BeamGuide(const Goal* set);

  [[nodiscard]] std::unique_ptr<BeamSearch> make(const BeamSearch::Task& task) const;
  /// Roughly, for each board of a beam's width.
  [[nodiscard]] double bytes_per_node(int length) const;

 private:
  Shape shape_;
  std::shared_ptr<const SearchHeuristic> heuristic_;
  std::optional<Displacements> ways_;
  const Goal* set_ = nullptr;
  std::vector<std::uint16_t> distances_;  ///< with that, by two cells
};

}  // namespace taquin
