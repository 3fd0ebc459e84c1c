#pragma once

#include "heuristics/tables/table_heuristic.hpp"
#include "solve/search.hpp"

namespace taquin::testing {

/// One search's parts, for tests that take its steps themselves.
struct Workbench {
  Workbench(SolveOptions options, Board its_start, Board its_goal, const Limits& limits = {},
            Communicator& communicator = Communicator::alone())
      : solver(std::move(options)),
        start(std::move(its_start)),
        goal(std::move(its_goal)),
        search(solver, start, wanted, limits, communicator) {}

  /// The tiles of the largest pattern that the search now reads.
  [[nodiscard]] int largest_pattern() {
    int tiles = 0;
    for (const Direction direction : {Direction::forward, Direction::backward}) {
      const auto* const heuristic =
          dynamic_cast<const TableHeuristic*>(search.heuristics().latest(direction));
      for (const Table* table : heuristic == nullptr ? std::vector<const Table*>() : heuristic->tables())
        tiles = std::max(tiles, table->key.tiles());
    }
    return tiles;
  }

  SolverState solver;
  Board start;
  Board goal;
  Goal wanted{goal};
  Search search;
};

}  // namespace taquin::testing
