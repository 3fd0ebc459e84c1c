#pragma once

#include "pdb/kinds/table.hpp"

namespace taquin {

struct PatternDatabase::State {
  Board goal;
  std::vector<Tile> tiles;
  PatternView view;
  std::shared_ptr<const Table> table;
};

}  // namespace taquin
