#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "taquin/limits.hpp"

// The beam ranks boards by weights that it has learned from its own solutions of random boards.

namespace taquin {

/// How the games of one stage of training went.
struct TrainingStage {
  std::string_view ranking;
  int rounds = 0;
  int width = 0;
  int games = 0;
  int arrived = 0;
  double stretch = 0;  ///< of those that arrived: their moves over their Manhattan distances
};

struct TrainingOptions {
  std::uint64_t seed = 1;
  double effort = 1;  ///< the games, as a multiple of those behind the shipped weights
  std::function<void(const TrainingStage&)> on_stage;
};

/// Gives `on_file` the name and bytes of each file for data/rankings, as it is finished. They do not depend
/// on the number of threads. Throws InputError for an effort that is not from 0.0001 to 1000, and Stopped.
void train_rankings(const std::function<void(const std::string& name, const std::string& bytes)>& on_file,
                    const TrainingOptions& options = {}, const Limits& limits = {});

}  // namespace taquin
