#pragma once

#include "taquin/algorithm.hpp"

namespace taquin {

/// IDA* with the Manhattan distance, for boards near the goal on shapes of any size. Throws Stopped.
void try_wide_ida(SearchContext& search, std::uint64_t max_nodes);

}  // namespace taquin
