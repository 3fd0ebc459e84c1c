#include "solve/algorithms.hpp"

#include <fmt/format.h>

#include <vector>

#include "board/grid.hpp"
#include "support/text.hpp"
#include "taquin/errors.hpp"

namespace taquin {

std::span<const Algorithm> algorithms() {
  constexpr int kPacked = Grid::kMaxCells;
  // name, summary, max_cells, is_optimal, uses_heuristic, lists_all, run
  static const std::vector<Algorithm> all{
      {"auto", "the best for the board", kPacked, true, true, true, run_ida},
      {"ida", "iterative-deepening A* (Korf, 1985)", kPacked, true, true, true, run_ida},
  };
  return all;
}

const Algorithm& find_algorithm(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Algorithm& algorithm : algorithms()) {
    if (algorithm.name == name) return algorithm;
    names.push_back(algorithm.name);
  }
  throw InputError(fmt::format("{} is not an algorithm: use one of {}", quote(name), fmt::join(names, ", ")));
}

}  // namespace taquin
