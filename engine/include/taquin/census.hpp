#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "taquin/checkpoint.hpp"
#include "taquin/communicator.hpp"
#include "taquin/goal.hpp"
#include "taquin/limits.hpp"
#include "taquin/metric.hpp"

namespace taquin {

struct CensusOptions {
  Metric metric = Metric::single;  ///< or `multi`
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

/// Counts the boards that the goal can tell apart, at each distance from the nearest that meets it. Throws
/// LimitError if the search cannot fit, InputError for the checkpoint of another job, and FileError for a
/// damaged one.
///
/// The ranks of a communicator count together, and each gets the result. Several ranks always use the sweep,
/// which needs room for every board; see `shares_census`.
[[nodiscard]] Census take_census(const Goal& goal, const CensusOptions& options = {},
                                 const Limits& limits = {},
                                 Communicator& communicator = Communicator::alone());

/// Whether a census is best taken by the sweep, which ranks can share, if each has `memory` bytes.
/// Otherwise one process walks a line, or keeps the last layers of a frontier search.
[[nodiscard]] bool shares_census(const Goal& goal, const CensusOptions& options, std::uint64_t memory,
                                 int ranks);

/// What a sweep takes, in bytes.
struct SweepNeeds {
  double memory = 0;         ///< of the fullest rank
  double layer_traffic = 0;  ///< between all ranks, in a layer in which every chunk of one colour gains
  double traffic = 0;        ///< in all: an estimate, since the number of layers is not known
  double disk = 0;           ///< at most, while one checkpoint replaces another
};

/// Allocates nothing. Throws LimitError for a shape that no sweep takes.
[[nodiscard]] SweepNeeds census_needs(const Shape& shape, Metric metric = Metric::single, int ranks = 1);
[[nodiscard]] SweepNeeds census_needs(const Goal& goal, Metric metric = Metric::single, int ranks = 1);
/// The same for the exhaustive method of `verify`.
[[nodiscard]] SweepNeeds exhaustive_needs(const Shape& shape, int ranks = 1);

}  // namespace taquin
