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

}  // namespace taquin
