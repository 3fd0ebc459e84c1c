#pragma once

#include <optional>
#include <vector>

#include "bfs/sweep/stage.hpp"
#include "taquin/census.hpp"

// What a sweep will take, worked out without allocating it.
namespace taquin {

/// The single-tile metric takes one sweep over all moves. The multi-tile metric takes one for each axis.
[[nodiscard]] std::vector<std::optional<Axis>> sweep_axes(const Shape& shape, Metric metric);

/// Whether a set's tiles and cells are within the limits of a sweep, and its starts few.
[[nodiscard]] bool has_sweep(const Goal& set);

/// The memory of the fullest rank, for shapes that could never be searched too.
[[nodiscard]] double census_bytes(const Goal& goal, Metric metric, int ranks);
[[nodiscard]] double exhaustive_bytes(const Shape& shape, int ranks);

}  // namespace taquin
