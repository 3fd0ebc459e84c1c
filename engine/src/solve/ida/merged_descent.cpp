#include <algorithm>

#include "board/graphs/paths.hpp"
#include "heuristics/slides.hpp"
#include "solve/ida/descent.hpp"
#include "support/hot_call.hpp"

namespace taquin {
namespace {

/// Depth-first over batches of boards, so that their lookups wait for memory together. The slides of one
/// depth all go along one axis, and each child is looked up once, in the table for the other axis.
class MergedDescent final : public Descent {
 public:
  MergedDescent(const Walk& walk, const MergedTiles& tables, Iteration& iteration)
      : tree_(*walk.tree),
        sides_(tables.sides()),
        iteration_(iteration),
        bound_(iteration.aim.bound),
        levels_(bound_ + 1) {
    const Shape& shape = tree_.root().shape();
    for (Cell from = 0; from < shape.cells(); ++from) {
      for (Cell to = 0; to < shape.cells(); ++to) {
        const bool is_along_row = from / shape.columns() == to / shape.columns();
        if (to != from && (is_along_row || from % shape.columns() == to % shape.columns()))
          slides_[is_along_row ? 0 : 1].push_back(slide_of(from, to, is_along_row ? 0 : 1));
      }
    }
    for (const int axis : {0, 1}) degrees_[axis] = slides_[axis].size() / shape.cells();
  }

  std::vector<Moves> search_below(const Moves& prefix) override {
    prefix_ = prefix;
    first_depth_ = static_cast<int>(cost_of(prefix, tree_.root(), tree_.costs().metric()));
    if (first_depth_ <= bound_) {
      Board board = tree_.root();
      board.apply(prefix);
      const TileArray array = tile_array(board);
      const Tiles tiles(array.data(), board.tiles().size());
      levels_[first_depth_].nodes.front() = {{sides_[0].board_of(tiles), sides_[1].board_of(tiles)},
                                             0,
                                             static_cast<std::uint8_t>(board.blank())};
      levels_[first_depth_].size = 1;
      for (const int axis : {0, 1}) {
        const bool turns = prefix.empty() || MergedTiles::side_after(prefix.back()) == axis;
        if (turns && !visit(first_depth_, axis)) break;
      }
    }
    counts_.least_cut = bound_ + 1;
    iteration_.check_in(counts_);
    return {};
  }

 private:
  static constexpr std::size_t kBatch = 32;
  static constexpr std::size_t kMostSlides = 7;
  static constexpr std::size_t kEnough = 128;

  struct Node {
    std::array<ClassBoard, 2> boards;  ///< by side
    std::uint16_t parent;
    std::uint8_t blank;
  };
  struct Level {
    std::array<Node, kEnough + kBatch * kMostSlides> nodes;
    std::size_t size = 0;
  };
  struct Slide {
    std::array<ClassSlide, 2> apply;
    std::uint8_t to;
    std::uint8_t table_cell;  ///< and the next: of the blank, as the other axis's table sees it
    std::uint8_t table_row;
  };

  [[nodiscard]] Slide slide_of(Cell from, Cell to, int axis) const {
    const auto on = [&](int side) {
      const TableView& view = sides_[side].view;
      return ClassSlide(view.table_cell[from], view.table_cell[to],
                        side == axis ? 1 : view.key.shape.columns());
    };
    const TableView& next = sides_[1 - axis].view;
    return {{on(0), on(1)},
            static_cast<std::uint8_t>(to),
            static_cast<std::uint8_t>(next.table_cell[to]),
            static_cast<std::uint8_t>(next.table_cell[to] / next.key.shape.columns())};
  }

  /// Returns whether to go on.
  bool visit(int depth, int axis) {
    const Level& level = levels_[depth];
    if (depth == bound_) return look_for_goal(depth);
    Level& next = levels_[depth + 1];
    next.size = 0;
    for (std::size_t first = 0; first < level.size; first += kBatch) {
      const std::size_t end = std::min(first + kBatch, level.size);
      axis == 0 ? hot_call<&MergedDescent::expand<0>>(*this, level, first, end, depth, next)
                : hot_call<&MergedDescent::expand<1>>(*this, level, first, end, depth, next);
      if (counts_.expanded >= Iteration::kCheckInterval && !iteration_.check_in(counts_)) return false;
      if (next.size < kEnough) continue;
      if (!visit(depth + 1, 1 - axis)) return false;
      next.size = 0;
    }
    return next.size == 0 || visit(depth + 1, 1 - axis);
  }

  template <int kAxis>
  void expand(const Level& level, std::size_t first, std::size_t end, int depth, Level& next) {
    const MergedIndex& index = sides_[1 - kAxis].index;
    const std::uint8_t* values = sides_[1 - kAxis].table->bytes.data();
    const std::size_t degree = degrees_[kAxis];
    std::array<Node, kBatch * kMostSlides> children;
    std::array<std::uint32_t, kBatch * kMostSlides> entries;
    std::size_t count = 0;
    for (std::size_t at = first; at < end; ++at) {
      const Node parent = level.nodes[at];
      for (const Slide& slide : std::span(slides_[kAxis]).subspan(parent.blank * degree, degree)) {
        const std::array boards{slide.apply[0](parent.boards[0]), slide.apply[1](parent.boards[1])};
        const std::uint32_t entry = index.entry(boards[1 - kAxis], slide.table_cell, slide.table_row);
        __builtin_prefetch(values + entry);
        children[count] = {boards, static_cast<std::uint16_t>(at), slide.to};
        entries[count++] = entry;
      }
    }
    // The goal's own entry is 1, for a last slide that it does without.
    const int left = std::max(bound_ - depth - 1, 1);
    std::size_t size = next.size;
    for (std::size_t at = 0; at < count; ++at) {
      next.nodes[size] = children[at];
      size += values[entries[at]] <= left ? 1 : 0;
    }
    next.size = size;
    counts_.expanded += end - first;
    counts_.generated += count;
  }

  /// Merged tiles may be home with the real ones mixed up, so such a path is replayed.
  bool look_for_goal(int depth) {
    const Level& last = levels_[depth];
    for (std::size_t leaf = 0; leaf < last.size; ++leaf) {
      if (last.nodes[leaf].boards != std::array{sides_[0].index.goal(), sides_[1].index.goal()}) continue;
      Moves back;
      std::size_t at = leaf;
      for (int level = depth; level > first_depth_; --level) {
        const Node& node = levels_[level].nodes[at];
        at = node.parent;
        for (const Move move :
             shortest_path(tree_.root().shape(), node.blank, levels_[level - 1].nodes[at].blank))
          back.push_back(move);
      }
      Moves moves = prefix_;
      std::ranges::copy(reversed(std::move(back)), std::back_inserter(moves));
      Board board = tree_.root();
      board.apply(moves);
      if (board == tree_.target() && !iteration_.add_solution(std::move(moves))) return false;
    }
    return true;
  }

  const SearchTree& tree_;
  const std::array<MergedTiles::Side, 2>& sides_;
  Iteration& iteration_;
  int bound_;
  Moves prefix_;
  int first_depth_ = 0;                       ///< the slides of the prefix
  std::array<std::vector<Slide>, 2> slides_;  ///< along rows and along columns, by the blank's cell
  std::array<std::size_t, 2> degrees_{};
  std::vector<Level> levels_;
  NodeCounts counts_;
};

}  // namespace

std::unique_ptr<Descent> make_merged_descent(const Walk& walk, const MergedTiles& tables,
                                             Iteration& iteration) {
  return std::make_unique<MergedDescent>(walk, tables, iteration);
}

}  // namespace taquin
