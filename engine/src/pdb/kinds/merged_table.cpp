#include "pdb/kinds/merged_table.hpp"

#include <algorithm>
#include <atomic>

#include "board/graphs/paths.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

constexpr std::uint8_t kUnseen = 255;

/// Quarters of the tiles in reading order, which on 4x4 are the rows. That tells the slides along columns
/// well, and the transposed table tells the others. Compact classes make searches 5 to 20 times as large.
int class_of_tile(Tile tile, const Shape& shape) { return 4 * (tile - 1) / (shape.cells() - 1); }

/// How many of `count` classes are 1, 2 and 3, in four bits each.
int tally_of(ClassBoard classes, int count) {
  int tally = 0;
  for (int at = 0; at < count; ++at) tally += 1 << 4 * (classes >> 2 * at & 3) >> 4;
  return tally;
}

class MergedBuilder {
 public:
  MergedBuilder(const TableKey& key, const Limits& limits)
      : index_(key),
        rows_(key.shape.rows()),
        columns_(key.shape.columns()),
        limits_(limits),
        values_(index_.entries()),
        slides_(rows_) {
    for (Cell from = 0; from < key.shape.cells(); ++from) {
      for (Cell to = from % columns_; to < key.shape.cells(); to += columns_) {
        if (to != from)
          slides_[from / columns_].push_back({ClassSlide(from, to, columns_), from, to, to / columns_});
      }
    }
    std::ranges::fill(values_.span(), kUnseen);
    const int row = key.blank / columns_;
    values_[index_.entry(index_.goal(), key.blank, row)] = 1;
    for (const Slide& slide : slides_[row]) {
      if (slide.from == key.blank) values_[index_.entry(slide.apply(index_.goal()), slide.to, slide.row)] = 2;
    }
  }

  /// Each step is a slide along a row and one along a column. While few entries are left, they look for
  /// a neighbour that has been reached, and stop at the first.
  HugeBuffer<std::uint8_t> run() && {
    std::uint64_t reached = 0;
    for (int value = 1, idle = 0; idle < 2; ++value) {
      const std::uint64_t layer = count(value);
      reached += layer;
      idle = layer == 0 ? idle + 1 : 0;
      const bool looks_back = 2 * layer > values_.size() - reached - count(value + 1);
      for_ranges(index_.blocks(), 64, [&](std::size_t begin, std::size_t end) {
        throw_if_stopped(limits_);
        for (std::size_t block = begin; block < end; ++block) step(block, value, looks_back);
      });
      limits_.report({"building a table of merged tiles", "entries", static_cast<double>(reached),
                      static_cast<double>(values_.size())});
    }
    return std::move(values_);
  }

 private:
  struct Slide {
    ClassSlide apply;
    Cell from;
    Cell to;
    int row;
  };

  /// In bytes that cannot overflow, which the compiler vectorises.
  [[nodiscard]] std::uint64_t count(int value) const {
    constexpr std::size_t kRun = 240;
    std::uint64_t total = 0;
    for (std::size_t first = 0; first < values_.size(); first += kRun) {
      std::uint8_t some = 0;
      for (const std::uint8_t one : values_.span().subspan(first, std::min(kRun, values_.size() - first)))
        some += one == static_cast<std::uint8_t>(value) ? 1 : 0;
      total += some;
    }
    return total;
  }

  std::atomic_ref<std::uint8_t> at(std::uint32_t entry) { return std::atomic_ref(values_[entry]); }

  [[nodiscard]] std::uint32_t after(ClassBoard order, const Slide& slide) const {
    const ClassBoard before = (ClassBoard{1} << 2 * slide.from) - 1;
    return index_.entry(slide.apply((order & before) | (order & ~before) << 2), slide.to, slide.row);
  }

  void step(std::uint32_t block, int value, bool looks_back) {
    constexpr auto kRelaxed = std::memory_order_relaxed;
    const auto next = static_cast<std::uint8_t>(value + 2);
    index_.for_each_order(block, [&](ClassBoard order, std::uint32_t first) {
      for (int row = 0; row < rows_; ++row) {
        if (at(first + row).load(kRelaxed) != (looks_back ? kUnseen : value)) continue;
        if (looks_back) {
          const auto is_reached = [&](const Slide& slide) {
            return at(after(order, slide)).load(kRelaxed) == value;
          };
          if (std::ranges::any_of(slides_[row], is_reached)) at(first + row).store(next, kRelaxed);
          continue;
        }
        for (const Slide& slide : slides_[row]) {
          const std::atomic_ref neighbour = at(after(order, slide));
          neighbour.store(std::min(neighbour.load(kRelaxed), next), kRelaxed);
        }
      }
    });
  }

  MergedIndex index_;
  int rows_;
  int columns_;
  const Limits& limits_;
  HugeBuffer<std::uint8_t> values_;
  std::vector<std::vector<Slide>> slides_;  ///< along columns, by the blank's row
};

}  // namespace

bool has_merged_table(const Shape& shape) {
  return shape.is_plain() && shape.layers() == 1 && !shape.is_line() && shape.cells() <= 16;
}

ClassSlide::ClassSlide(Cell from, Cell to, int stride) : turn(to < from ? 2 * stride : -2 * stride) {
  for (Cell cell = to; cell != from; cell += to < from ? stride : -stride) moved |= ClassBoard{3} << 2 * cell;
}

MergedIndex::MergedIndex(const TableKey& key) : goal_(0), rows_(key.shape.rows()), lows_(1 << 12) {
  const Shape& shape = key.shape;
  Board goal = Board::blank_last(shape);
  goal.apply(shortest_path(shape, goal.blank(), key.blank));
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    if (cell != key.blank) goal_ |= static_cast<ClassBoard>(class_of_tile(goal[cell], shape)) << 2 * cell;
  }
  const int low_count = std::min(shape.cells() - 1, kLowBits / 2);
  const int high_count = shape.cells() - 1 - low_count;
  for (ClassBoard low = 0; low < ClassBoard{1} << 2 * low_count; ++low) {
    std::vector<std::uint16_t>& alike = lows_[tally_of(low, low_count)];
    low_ranks_.push_back(alike.size());
    alike.push_back(low);
  }
  const int all = tally_of(goal_, shape.cells());
  for (ClassBoard high = 0; high < ClassBoard{1} << 2 * high_count; ++high) {
    const int taken = tally_of(high, high_count);
    const auto fits = [&](int shift) { return (taken >> shift & 15) <= (all >> shift & 15); };
    // No low part has 15 of each class.
    lows_of_block_.push_back(fits(0) && fits(4) && fits(8) ? all - taken : lows_.size() - 1);
    first_ranks_.push_back(orders_);
    orders_ += lows_[lows_of_block_.back()].size();
  }
}

double merged_table_bytes(const TableKey& key) {
  std::uint64_t orders = 1;
  std::array<int, 4> counts{};
  for (Tile tile = 1; tile < key.shape.cells(); ++tile)
    orders = orders * tile / ++counts[class_of_tile(tile, key.shape)];
  return static_cast<double>(orders * key.shape.rows());
}

HugeBuffer<std::uint8_t> build_merged_table(const TableKey& key, const Limits& limits) {
  require_memory(merged_table_bytes(key), "building a table of merged tiles", limits);
  return MergedBuilder(key, limits).run();
}

}  // namespace taquin
