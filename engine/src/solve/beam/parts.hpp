#pragma once

#include "solve/search.hpp"

namespace taquin {

/// A whole solution that goes on from where a beam was stuck after `moves`, by further beams of `width`. Once
/// the search's limits say stop, the rest is constructive.
[[nodiscard]] Moves finish_by_parts(Search& search, const Moves& moves, std::size_t width);

}  // namespace taquin
