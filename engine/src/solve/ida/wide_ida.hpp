#pragma once

#include "solve/search.hpp"

namespace taquin {

/// IDA* with the Manhattan distance, for boards near the goal on shapes of any size. Throws Stopped.
void try_wide_ida(Search& search, std::uint64_t max_nodes);

}  // namespace taquin
