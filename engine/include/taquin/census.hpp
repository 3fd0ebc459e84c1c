#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "taquin/board.hpp"
#include "taquin/checkpoint.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// What counts as one move: sliding one tile, or any number of tiles in one line.
enum class Metric : std::uint8_t { single, multi };

struct CensusOptions {
  Metric metric = Metric::single;
  std::optional<int> max_depth;
  bool find_antipodes = false;
  /// Called as each layer is finished.
  std::function<void(int depth, std::uint64_t count)> on_layer;
  std::optional<Checkpointing> checkpoint;
};

struct Census {
  std::vector<std::uint64_t> layers;  ///< the number of boards at each distance, from 0
  bool complete = false;              ///< whether the layers hold every reachable board
  Stop stop = Stop::none;
  std::vector<Board> antipodes;  ///< the farthest boards, if asked for and complete
};

/// Counts the boards at each distance from `start`. Throws LimitError if the search cannot fit,
/// InputError for the checkpoint of another job, and FileError for a damaged one.
[[nodiscard]] Census take_census(const Board& start, const CensusOptions& options = {},
                                 const Limits& limits = {});

}  // namespace taquin
