#pragma once

#include "solve/partitions/picker.hpp"
#include "solve/search.hpp"

namespace taquin {

/// Picks partitions for one board, from all the tilings of its shape whose tables can be had.
class Tailor {
 public:
  /// Whether `auto` builds the tables that the cache lacks.
  enum class Building : std::uint8_t { never, if_repaid };

  Tailor(Search& search, std::span<const Direction> directions) : search_(search), directions_(directions) {}

  /// Whether the heuristic allows it, and a search of this cost repays it. Throws Stopped.
  [[nodiscard]] bool pays(double cost, Building building);

  /// Once it pays: a heuristic for each direction in which it beats the `present` tree, which may be null.
  /// Throws Stopped.
  [[nodiscard]] std::vector<std::pair<Direction, SearchTree::Guide>> heuristics(
      const Bounds& bounds, const std::array<const SearchTree*, 2>& present);

 private:
  [[nodiscard]] const Board& target(Direction direction) const;
  /// Lists the candidates, and returns the price of building the tables that they lack.
  double list_candidates(bool may_build);

  struct Fitting;
  [[nodiscard]] std::vector<std::pair<Direction, std::vector<Partition>>> pick(
      const Bounds& bounds, const std::array<const SearchTree*, 2>& present, const TableSource& tables);
  void try_again(Fitting& fitting, const Bounds& bounds, std::size_t population, std::uint64_t seed) const;
  [[nodiscard]] double cost_of(const SearchTree& tree, const Bounds& bounds) const;

  Search& search_;
  std::span<const Direction> directions_;
  std::array<std::vector<Partition>, 2> candidates_;
  double cost_ = 0;
};

}  // namespace taquin
