#pragma once

#include <string>
#include <string_view>

#include "notation/board/assembly.hpp"

namespace taquin {

/// What a board's name says that it is. The last three are names of a goal, the surest last.
enum class BoardRole : std::uint8_t { none, other, start, faint_goal, likely_goal, goal };

/// What a title, a label or a comment says.
struct Caption {
  BoardRole role = BoardRole::none;
  StatedSize size;
  std::string shape;             ///< as in "shape: 3x3:torus"
  std::string goal;              ///< as in "goal: first"
  bool hints_at_goal = false;    ///< has a name of one among other words, as in "Correct answer"
  bool describes_goal = false;   ///< in words, which are not read
  bool words_goal = false;       ///< surely so, as in "goal: blank first"
  bool is_purpose = false;       ///< as in "goal: find the shortest path", which belongs above all boards
  bool lists_positions = false;  ///< the numbers are each tile's cell
  bool is_layer = false;

  static Caption of(std::string_view text);
  /// A quick test for one word of over four characters. If it passes, `of` would give only the role
  /// `other`.
  static bool says_nothing(std::string_view word);
};

}  // namespace taquin
