#pragma once

#include <optional>
#include <vector>

#include "heuristics/search_heuristic.hpp"
#include "taquin/blocks.hpp"
#include "taquin/bulk.hpp"

namespace taquin {

/// Reads boards of some rows, and says which can reach a goal. On a small box it allocates nothing.
class RowChecker {
 public:
  /// Throws InputError if the shapes differ.
  RowChecker(const BoardRows& rows, const Goal& goal);

  /// On up to 64 cells it also fills `tiles`. Throws InputError.
  bool is_solvable(std::size_t index, TileArray& tiles) const;

 private:
  const BoardRows& rows_;
  const Goal& goal_;
  std::optional<BlockRule> rule_;  ///< where parity does not decide
  TileArray homes_{};              ///< by tile
  CellSet odd_cells_ = 0;          ///< those an odd way from the blank's home
};

/// Calls `body` for each index in parallel, `grain` at a time. Of the InputErrors thrown, that of the lowest
/// index comes out.
void for_each_row(const BoardRows& rows, std::size_t grain, const Limits& limits,
                  const std::function<void(std::size_t)>& body);

}  // namespace taquin
