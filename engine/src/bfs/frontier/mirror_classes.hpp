#pragma once

#include <algorithm>
#include <set>
#include <span>
#include <vector>

#include "board/packing/packed.hpp"
#include "board/symmetry.hpp"

namespace taquin {

/// A symmetry that keeps the start's blank in place, with the tiles renamed to match, takes each board to
/// one at the same distance. A class of such images is stood for by the one with the lowest blank cell,
/// and then the lowest bits.
template <std::size_t kWords>
class MirrorClasses {
 public:
  using State = Packed<kWords>;

  MirrorClasses(const Board& start, bool use_symmetry)
      : packing_(start.shape()), cells_(start.shape().cells()), lowest_(cells_), lowering_(cells_) {
    std::vector<Symmetry> group = symmetries(start.shape());
    std::erase_if(group, [&](const Symmetry& symmetry) { return symmetry(start.blank()) != start.blank(); });
    if (!use_symmetry) group.erase(group.begin() + 1, group.end());
    for (const Symmetry& symmetry : group) {
      auto& fields = images_.emplace_back(Packing<kWords>::kMaxCells * kTiles);
      for (Cell cell = 0; cell < cells_; ++cell) {
        for (Cell home = 0; home < cells_; ++home)
          packing_.toggle(fields[cell * kTiles + start[home]], symmetry(cell), start[symmetry(home)]);
      }
    }
    for (Cell cell = 0; cell < cells_; ++cell) {
      lowest_[cell] = cell;
      for (const Symmetry& symmetry : group) lowest_[cell] = std::min(lowest_[cell], symmetry(cell));
      for (std::size_t symmetry = 0; symmetry < group.size(); ++symmetry) {
        if (group[symmetry](cell) == lowest_[cell]) lowering_[cell].push_back(symmetry);
      }
    }
  }

  /// The blank's cell in the board that stands for one with its blank in `blank`.
  [[nodiscard]] Cell lowest(Cell blank) const { return lowest_[blank]; }

  [[nodiscard]] State representative(const State& state, Cell blank) const {
    const std::span<const std::size_t> group = lowering_[blank];
    State best = image(state, group.front());
    for (const std::size_t symmetry : group.subspan(1)) best = lower(best, image(state, symmetry));
    return best;
  }

  [[nodiscard]] std::set<State> members(const State& state) const {
    std::set<State> all;
    for (std::size_t symmetry = 0; symmetry < images_.size(); ++symmetry) all.insert(image(state, symmetry));
    return all;
  }

  /// How many boards some representatives with the same blank cell stand for.
  [[nodiscard]] std::uint64_t boards(std::span<const State> states, Cell blank) const {
    if (lowering_[blank].size() == 1) return states.size() * images_.size();
    std::uint64_t total = 0;
    for (const State& state : states) {
      const auto own = std::ranges::count_if(
          lowering_[blank], [&](std::size_t symmetry) { return image(state, symmetry) == state; });
      total += own == 1 ? images_.size() : images_.size() / own;
    }
    return total;
  }

 private:
  static constexpr int kTiles = 1 << Packing<kWords>::kBits;

  /// Without a branch, which would miss half the time.
  static State lower(State a, const State& b) {
    std::uint64_t borrow = 0;
    for (std::size_t at = 0; at < kWords; ++at) {
      borrow = static_cast<std::uint64_t>(b.words[at] < a.words[at]) |
               (static_cast<std::uint64_t>(b.words[at] == a.words[at]) & borrow);
    }
    for (std::size_t at = 0; at < kWords; ++at) a.words[at] ^= (a.words[at] ^ b.words[at]) & -borrow;
    return a;
  }

  [[nodiscard]] State image(const State& state, std::size_t symmetry) const {
    if (symmetry == 0) return state;
    State result;
    const State* fields = images_[symmetry].data();
    packing_.for_each_tile(state, [&](Cell cell, unsigned tile) { result ^= fields[cell * kTiles + tile]; });
    return result;
  }

  Packing<kWords> packing_;
  int cells_;
  std::vector<std::vector<State>> images_;  ///< by symmetry, then cell and tile: that field's image
  std::vector<Cell> lowest_;
  std::vector<std::vector<std::size_t>> lowering_;  ///< by cell: the symmetries that take it to its lowest
};

}  // namespace taquin
