#pragma once

#include "notation/import/statements.hpp"

namespace taquin {

/// What a title or a label says of the board after it.
struct Caption {
  bool is_start = false;
  bool is_goal = false;
  bool is_layer = false;
  bool lists_positions = false;  ///< the numbers are each tile's cell, not each cell's tile

  static Caption of(const Statement& statement);
  friend bool operator==(const Caption&, const Caption&) = default;
};

/// In titles and in the names of fields. The first two are also goals as labels, where others may be ids.
inline constexpr auto kGoalWords =
    std::to_array<std::string_view>({"goal", "target", "final", "end", "solved"});

}  // namespace taquin
