#pragma once

#include <optional>
#include <vector>

#include "taquin/census.hpp"

// What a sweep of whole boards will take, worked out without allocating it.
namespace taquin {

/// The single-tile metric takes one sweep over all moves. The multi-tile metric takes one for each axis.
[[nodiscard]] std::vector<std::optional<Axis>> sweep_axes(const Shape& shape, Metric metric);

/// The memory of the fullest rank, for shapes that could never be searched too.
[[nodiscard]] double census_bytes(const Shape& shape, Metric metric, int ranks);
[[nodiscard]] double exhaustive_bytes(const Shape& shape, int ranks);

struct SweepNeeds {
  double memory = 0;         ///< of the fullest rank
  double layer_traffic = 0;  ///< between all ranks, in a layer in which every chunk of one colour gains
  double traffic = 0;        ///< in all: an estimate, since the number of layers is not known
  double disk = 0;           ///< at most, while one checkpoint replaces another
};

/// These two throw LimitError for a shape that no sweep takes.
[[nodiscard]] SweepNeeds census_needs(const Shape& shape, Metric metric, int ranks);
[[nodiscard]] SweepNeeds exhaustive_needs(const Shape& shape, int ranks);

}  // namespace taquin
