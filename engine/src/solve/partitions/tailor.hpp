#pragma once

#include "solve/partitions/candidates.hpp"
#include "solve/partitions/picker.hpp"
#include "solve/search.hpp"

namespace taquin {

/// Picks partitions for one board, from the tilings of its shape whose tables can be had. It does so first
/// with patterns of the usual size, and for `auto` again whenever the search still repays larger ones.
class Tailor {
 public:
  /// By direction. One that has no heuristic yet is null.
  using Trees = std::array<const SearchTree*, 2>;

  Tailor(Search& search, std::span<const Direction> directions) : search_(search), directions_(directions) {}

  /// Whether the heuristic allows it, and a search of this cost repays it. Larger tables wait while they
  /// would cost over `most_cost`, and with 0 no table is built. Throws Stopped.
  [[nodiscard]] bool pays(double cost, double most_cost, const Trees& present);

  /// Once it pays: a heuristic for each direction in which it beats the `present` tree. Throws Stopped and
  /// MemoryError.
  [[nodiscard]] std::vector<std::pair<Direction, SearchTree::Guide>> heuristics(const Bounds& bounds,
                                                                                const Trees& present);

  [[nodiscard]] bool has_tried() const { return tried_size_ > 0; }

 private:
  [[nodiscard]] const Board& target(Direction direction) const;
  [[nodiscard]] bool is_automatic() const;
  /// Any table of so many tiles.
  [[nodiscard]] TableKey table_of(int size) const;
  /// Whether a sum then has fewer terms than usual. Such tables are far stronger, and so they are saved.
  /// Other large ones are slower to read by about as much as they are stronger, unless there are many that
  /// suit the board.
  [[nodiscard]] bool needs_fewer_patterns(int size) const;
  [[nodiscard]] std::vector<Partition> tilings_for(Direction direction, int size) const;
  [[nodiscard]] bool has_enough(const std::vector<Partition>& candidates) const;

  [[nodiscard]] TableAllowance begin_list();
  void add(Direction direction, const Partition& cut, TableAllowance& tables, double most_built);
  void add_all(int size, TableAllowance& tables, double most_built);
  bool list_usual(bool may_build);
  bool list_larger(double most_cost, const Trees& present);

  struct Fitting;
  [[nodiscard]] std::vector<std::pair<Direction, std::vector<Partition>>> pick(const Bounds& bounds,
                                                                               const Trees& present,
                                                                               const TableSource& tables);
  void try_again(Fitting& fitting, const Bounds& bounds, std::size_t population, std::uint64_t seed) const;
  [[nodiscard]] double cost_of(const SearchTree& tree, const Bounds& bounds) const;

  Search& search_;
  std::span<const Direction> directions_;
  std::array<std::vector<Partition>, 2> candidates_;
  double cost_ = 0;
  int size_ = 0;  ///< of the patterns whose tables it is about to build
  int tried_size_ = 0;
  int most_size_ = kMaxPatternTiles;
};

}  // namespace taquin
