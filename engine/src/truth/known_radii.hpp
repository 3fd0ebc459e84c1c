#pragma once

#include <optional>

#include "taquin/goal.hpp"

namespace taquin {

/// A distance that no board is known to pass, on some boxes that are too large for a table of all boards.
[[nodiscard]] std::optional<int> known_upper_bound(const Goal& goal);

}  // namespace taquin
