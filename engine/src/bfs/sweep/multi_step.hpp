#pragma once

#include <algorithm>

#include "taquin/limits.hpp"
#include "taquin/metric.hpp"

namespace taquin {

/// One move of a metric. For a slide, each sweep goes as far as its own axis takes it, and then they pool
/// their boards. `advance` makes one step of a sweep. Returns false if the limits stopped it.
template <typename Sweeps, typename Advance>
bool advance_by_move(Sweeps& sweeps, Metric metric, const Limits& limits, Advance advance) {
  if (!rules_of(metric).joins_slides) return advance(sweeps.front()).has_value();
  for (auto& sweep : sweeps) {
    // Pooled boards have both colours, so one step without a gain does not yet show the end.
    for (int step = 0, gained = 1; step < 2 || gained > 0; ++step) {
      const auto count = advance(sweep);
      if (!count) return false;
      gained = *count > 0 ? 1 : 0;
    }
  }
  auto& pool = sweeps.front();
  return std::all_of(sweeps.begin() + 1, sweeps.end(),
                     [&](auto& sweep) { return pool.merge(sweep, limits); }) &&
         std::all_of(sweeps.begin() + 1, sweeps.end(),
                     [&](auto& sweep) { return sweep.merge(pool, limits); });
}

}  // namespace taquin
