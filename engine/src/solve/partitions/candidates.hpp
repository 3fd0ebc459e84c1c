#pragma once

#include "pdb/partition.hpp"
#include "solve/search.hpp"
#include "solve/tree/search_tree.hpp"

namespace taquin {

class TableAllowance;

/// By direction. One that has no heuristic yet is null.
using Trees = std::array<const SearchTree*, 2>;

/// Lists the partitions that are worth trying for one board: the tilings of its shape whose tables can be had
/// and repaid. Costs are forecasts of the search. Listing throws Stopped.
class Candidates {
 public:
  Candidates(Search& search, std::span<const Direction> directions)
      : search_(search), directions_(directions.begin(), directions.end()) {}

  /// With patterns of the usual size, and larger ones of up to `most_size` tiles whose tables are saved.
  /// Returns whether there are enough.
  bool list_usual(double cost, bool may_build, int most_size);
  /// With the largest patterns that the search repays, of the sizes above `least_size`. Their tables wait
  /// while they would cost over `most_cost`.
  bool list_larger(double cost, double most_cost, int least_size, int most_size, const Trees& present);
  /// Takes off the list each direction that has little more to choose from than its pick had. Returns whether
  /// any is left.
  bool drop_unless_wider(const std::array<Breadth, 2>& picked);
  /// The bytes to build for the tables of `picks`. Nothing if they do not fit the memory.
  [[nodiscard]] std::optional<double> bytes_to_build(const Picks& picks) const;
  /// Whether there is time to build so many bytes of tables of this size, and for `auto` whether a search of
  /// this cost repays them.
  [[nodiscard]] bool can_afford(int size, double bytes, double cost) const;

  /// The first gets its tables first, where memory is short.
  [[nodiscard]] const std::vector<Direction>& directions() const { return directions_; }
  void put_first(Direction direction);

  /// Empty if a direction has too few to pick from.
  [[nodiscard]] std::vector<Partition> take(Direction direction);
  /// Of the patterns whose tables are to be built.
  [[nodiscard]] int size() const { return size_; }
  /// Whether those tables would serve other boards too, or this one when it is resumed.
  [[nodiscard]] bool are_worth_saving() const { return are_worth_saving_; }
  /// The same of any tables of this size, and so many bytes in all.
  [[nodiscard]] bool are_worth_saving(int size, double bytes) const;

  [[nodiscard]] int usual_size() const;
  [[nodiscard]] bool is_automatic() const;
  [[nodiscard]] const Board& target(Direction direction) const;

 private:
  /// Any table of so many tiles.
  [[nodiscard]] TableKey table_of(int size) const;
  /// Whether a sum then has fewer terms than usual. Such tables are far stronger. Other large ones are slower
  /// to read by about as much as they are stronger, unless there are many that suit the board.
  [[nodiscard]] bool needs_fewer_patterns(int size) const;
  [[nodiscard]] std::vector<Partition> tilings_for(Direction direction, int size) const;
  [[nodiscard]] bool has_enough(const std::vector<Partition>& candidates) const;
  /// In some direction.
  [[nodiscard]] bool has_enough() const;

  [[nodiscard]] TableAllowance allowance() const;
  [[nodiscard]] TableAllowance begin_list();
  void add(Direction direction, const Partition& cut, TableAllowance& tables, double most_built);
  void add_all(int size, TableAllowance& tables, double most_built);

  Search& search_;
  std::vector<Direction> directions_;
  std::array<std::vector<Partition>, 2> candidates_;
  int size_ = 0;
  bool are_worth_saving_ = true;
};

}  // namespace taquin
