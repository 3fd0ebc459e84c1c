#pragma once

#include "solve/partitions/candidates.hpp"
#include "solve/partitions/picker.hpp"

namespace taquin {

class HeldTables;

/// Picks partitions for one board, from its Candidates. It does so first
/// with patterns of the usual size, and for `auto` again whenever the search still repays larger ones. If the
/// search was given Picks, it takes them over, and picks again only from a far wider choice.
class Tailor {
 public:
  /// One for each direction in which it beats the tree that the search has.
  using Heuristics = std::vector<std::pair<Direction, Guide>>;

  Tailor(Search& search, std::span<const Direction> directions)
      : search_(search), candidates_(search, directions) {}

  /// For the direction of an iteration that was begun elsewhere.
  void put_first(Direction direction) { candidates_.put_first(direction); }

  /// Whether the search was given better Picks than it has, whose tables a search of this cost can have.
  [[nodiscard]] bool can_take_over(double cost, bool may_build) const;
  /// Throws Stopped and MemoryError.
  [[nodiscard]] Heuristics take_over(const Bounds& bounds, double cost, const Trees& present);

  /// Whether the heuristic allows it, and a search of this cost repays it. Larger tables wait while they
  /// would cost over `most_cost`, and with 0 no table is built. Throws Stopped.
  [[nodiscard]] bool pays(double cost, double most_cost, const Trees& present);

  /// Once it pays. Throws Stopped and MemoryError.
  [[nodiscard]] Heuristics heuristics(const Bounds& bounds, const Trees& present);

  [[nodiscard]] bool has_tried() const { return tried_size_ > 0 || taken_over_ != std::array<Breadth, 2>(); }

 private:
  struct Fitting;

  [[nodiscard]] Picks to_take_over() const;
  [[nodiscard]] Picks pick(const Bounds& bounds, const Trees& present, const TableSource& tables);
  [[nodiscard]] Heuristics heuristics_of(const Picks& picks, HeldTables& tables, double cost) const;
  void keep(const Picks& picks);
  void try_again(Fitting& fitting, const Bounds& bounds, std::size_t population, std::uint64_t seed) const;
  [[nodiscard]] double cost_of(const SearchTree& tree, const Bounds& bounds) const;

  Search& search_;
  Candidates candidates_;
  Picks own_;
  std::array<Breadth, 2> taken_over_;  ///< by direction
  bool lacks_room_to_take_over_ = false;
  double cost_ = 0;
  int tried_size_ = 0;
  int most_size_ = kMaxPatternTiles;
};

}  // namespace taquin
