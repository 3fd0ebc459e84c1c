#pragma once

#include "solve/partitions/candidates.hpp"
#include "solve/partitions/picker.hpp"

namespace taquin {

/// Picks partitions for one board, from its Candidates. It does so first
/// with patterns of the usual size, and for `auto` again whenever the search still repays larger ones. It
/// takes over the Picks that the search was given, if it can have their tables.
class Tailor {
 public:
  Tailor(Search& search, std::span<const Direction> directions)
      : search_(search), directions_(directions), candidates_(search, directions) {}

  /// Whether the heuristic allows it, and a search of this cost repays it. Larger tables wait while they
  /// would cost over `most_cost`, and with 0 no table is built. Throws Stopped.
  [[nodiscard]] bool pays(double cost, double most_cost, const Trees& present);

  /// Once it pays: a heuristic for each direction in which it beats the `present` tree. Throws Stopped and
  /// MemoryError.
  [[nodiscard]] std::vector<std::pair<Direction, Guide>> heuristics(const Bounds& bounds,
                                                                    const Trees& present);

  [[nodiscard]] bool has_tried() const { return picks_.tried_size > 0; }

 private:
  struct Fitting;
  /// By direction; empty where none beats the `present` tree.
  [[nodiscard]] std::vector<std::vector<Partition>> pick(const Bounds& bounds, const Trees& present,
                                                         const TableSource& tables);
  void keep(const std::vector<std::vector<Partition>>& better);
  void try_again(Fitting& fitting, const Bounds& bounds, std::size_t population, std::uint64_t seed) const;
  [[nodiscard]] double cost_of(const SearchTree& tree, const Bounds& bounds) const;

  Search& search_;
  std::span<const Direction> directions_;
  Candidates candidates_;
  double cost_ = 0;
  Picks picks_{.partitions = std::vector<std::vector<Partition>>(directions_.size())};
  bool takes_over_ = false;
  int most_size_ = kMaxPatternTiles;
};

}  // namespace taquin
