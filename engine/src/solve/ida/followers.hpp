#pragma once

#include <vector>

#include "heuristics/linear_conflict.hpp"

namespace taquin {

// A follower keeps a heuristic's estimate along one depth-first path. `after` looks at a move from the node
// at some depth, and `slide` is told of each move that is made or taken back.

class ManhattanFollower {
 public:
  static constexpr bool kIsZeroAtGoal = true;

  explicit ManhattanFollower(const Manhattan& manhattan) : manhattan_(manhattan) {}

  [[nodiscard]] int start(Tiles tiles, int /*depth*/) const { return manhattan_.start(tiles, nullptr); }
  [[nodiscard]] int after(TileArray& tiles, Cell from, Cell to, int estimate, int /*depth*/) const {
    return estimate + manhattan_.change(tiles[from], from, to);
  }
  static void slide(Tile /*tile*/, Cell /*from*/, Cell /*to*/) {}

 private:
  const Manhattan& manhattan_;
};

class ConflictFollower {
 public:
  static constexpr bool kIsZeroAtGoal = true;

  explicit ConflictFollower(const LinearConflict& heuristic)
      : manhattan_(heuristic.manhattan()), codes_(*heuristic.codes()), penalties_(codes_.penalties.data()) {}

  int start(Tiles tiles, int /*depth*/) {
    lines_ = {};
    for (std::size_t cell = 0; cell < tiles.size(); ++cell) {
      for (const int axis : {0, 1})
        lines_[codes_.lines[tiles[cell]][axis]] += codes_.digits[tiles[cell]][cell][axis];
    }
    int estimate = manhattan_.start(tiles, nullptr);
    for (const std::uint32_t code : lines_) estimate += penalties_[code];
    return estimate;
  }
  [[nodiscard]] int after(TileArray& tiles, Cell from, Cell to, int estimate, int /*depth*/) const {
    const Tile tile = tiles[from];
    for (const int axis : {0, 1}) {
      const std::uint32_t code = lines_[codes_.lines[tile][axis]];
      estimate += penalties_[code + change(tile, from, to, axis)] - penalties_[code];
    }
    return estimate + manhattan_.change(tile, from, to);
  }
  void slide(Tile tile, Cell from, Cell to) {
    for (const int axis : {0, 1}) lines_[codes_.lines[tile][axis]] += change(tile, from, to, axis);
  }

 private:
  [[nodiscard]] std::uint32_t change(Tile tile, Cell from, Cell to, int axis) const {
    return codes_.digits[tile][to][axis] - codes_.digits[tile][from][axis];
  }

  const Manhattan& manhattan_;
  const LinearConflict::Codes& codes_;
  const std::uint8_t* penalties_;
  std::array<std::uint32_t, std::size_t{2} * Topology::kMaxCells> lines_{};
};

/// For any heuristic.
class MemoFollower {
 public:
  static constexpr bool kIsZeroAtGoal = false;

  MemoFollower(const SearchHeuristic& heuristic, std::size_t cells, int deepest)
      : heuristic_(heuristic), cells_(cells), memo_bytes_(heuristic.memo_bytes()), memos_(deepest + 2) {}

  int start(Tiles tiles, int depth) { return heuristic_.start(tiles, memos_[depth].data()); }
  int after(TileArray& tiles, Cell from, Cell to, int estimate, int depth) {
    std::swap(tiles[from], tiles[to]);
    copy_memo(memos_[depth], memos_[depth + 1], memo_bytes_);
    estimate = heuristic_.follow({tiles.data(), cells_}, from, to, estimate, memos_[depth + 1].data());
    std::swap(tiles[from], tiles[to]);
    return estimate;
  }
  static void slide(Tile /*tile*/, Cell /*from*/, Cell /*to*/) {}

 private:
  const SearchHeuristic& heuristic_;
  std::size_t cells_;
  std::size_t memo_bytes_;
  std::vector<Memo> memos_;  ///< by depth
};

/// Calls `use` with the fastest follower of a heuristic.
template <typename Use>
auto with_follower(const SearchHeuristic& heuristic, std::size_t cells, int deepest, Use use) {
  if (const auto* manhattan = dynamic_cast<const Manhattan*>(&heuristic))
    return use(ManhattanFollower(*manhattan));
  const auto* conflicts = dynamic_cast<const LinearConflict*>(&heuristic);
  if (conflicts != nullptr && conflicts->codes() != nullptr) return use(ConflictFollower(*conflicts));
  return use(MemoFollower(heuristic, cells, deepest));
}

}  // namespace taquin
