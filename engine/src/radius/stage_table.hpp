#pragma once

#include "bfs/sweep/cohort_sweep.hpp"
#include "pdb/kinds/pattern_index.hpp"
#include "radius/split.hpp"

namespace taquin {

/// For each coset, the moves that bring the stage's tiles home, and lists of the deepest cosets.
///
/// The blank must end on one colour. That costs a move at most, and then every move changes the depth by 1,
/// so that one bit an entry is enough both to build the table and to follow it.
class StageTable {
 public:
  /// A coset's place in the table:
  ///
  ///   ((rank of the cells * words + word of the order) * free cells + the blank's among them) * 128 + bit
  using Coset = std::uint64_t;

  /// Throws Stopped.
  StageTable(const Split& split, int colour, const Limits& limits);

  [[nodiscard]] int radius() const { return static_cast<int>(layers_.size()) - 1; }
  /// How many cosets lie at each depth.
  [[nodiscard]] std::span<const std::uint64_t> layers() const { return layers_; }
  /// Makes sure that the cosets of this depth and more are listed. Throws MemoryError and Stopped.
  void list_from(int depth, const Limits& limits);
  /// In order.
  [[nodiscard]] std::span<const Coset> cosets(int depth) const { return lists_[depth]; }

  /// The inner tiles fill the free cells in their order.
  [[nodiscard]] Pieces pieces_of(Coset coset) const;
  [[nodiscard]] PatternState state_of(const Pieces& pieces) const;
  [[nodiscard]] bool is_met(PatternState state) const { return state == home_; }

  /// After the piece in `from` has moved to the blank's cell. It has no branch.
  [[nodiscard]] PatternState moved(PatternState state, unsigned from, unsigned blank) const {
    const unsigned mask = -static_cast<unsigned>(state.cells() >> from & 1);
    return index_.moved(state, from & mask, blank & mask);
  }
  [[nodiscard]] Coset coset(PatternState state, Cell blank) const {
    const std::uint64_t order = index_.set_rank(state.cells()) * index_.words() + state.word();
    return (order * blanks_ + count_before(~state.cells(), blank)) * kWordBits + state.bit();
  }
  void prefetch(Coset coset) const { __builtin_prefetch(&bits_[coset / kWordBits]); }
  /// For a coset that is one move from one of depth `before`.
  [[nodiscard]] int depth(Coset coset, int before) const {
    const std::uint64_t half = bits_[coset / kWordBits].halves[coset / 64 % 2];
    return before + 1 - 2 * static_cast<int>((half >> coset % 64 ^ (before + 1) >> 1) & 1);
  }

 private:
  static constexpr std::uint64_t kWordBits = 8 * sizeof(Word);

  /// Shows `visit` each word that gains at a depth that it `wants`, and returns the sizes of the layers.
  template <typename Visit>
  std::vector<std::uint64_t> sweep(const Limits& limits, const std::function<bool(int depth)>& wants,
                                   Visit visit) const;

  const Split& split_;
  PatternIndex index_;
  std::uint64_t blanks_;
  PatternState home_;
  CellSet ends_ = 0;
  ChunkSpace space_;
  HugeBuffer<Word> bits_;  ///< bit 1 of each depth
  std::vector<std::uint64_t> layers_;
  std::vector<std::vector<Coset>> lists_;  ///< by depth
};

}  // namespace taquin
