#pragma once

#include "taquin/algorithm.hpp"

namespace taquin {

/// Shortens the search's solution by ever wider beams until its deadline. It must have both. Throws Stopped.
void improve_by_beam(SearchContext& search);

}  // namespace taquin
