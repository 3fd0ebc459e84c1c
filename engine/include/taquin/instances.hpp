#pragma once

#include <memory>
#include <optional>
#include <string>

#include "taquin/goal.hpp"

namespace taquin {

/// A board to solve.
struct Instance {
  std::string id;
  Board board;
  std::shared_ptr<const NamedGoal> goal;
  std::optional<int> known_length;
};

}  // namespace taquin
