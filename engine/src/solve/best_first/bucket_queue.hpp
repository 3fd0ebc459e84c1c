#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <utility>
#include <vector>

#include "support/memory/commit.hpp"

namespace taquin {

/// Hands out objects from slabs that double in size, each claimed from the memory budget.
template <typename T>
class Slabs {
 public:
  explicit Slabs(const Limits& limits) : limits_(limits) {}

  /// Room for `count` adjacent objects, where `count` is small.
  T* take(std::size_t count) {
    constexpr std::size_t kSmallest = std::size_t{32} << 10;
    constexpr std::size_t kLargest = std::size_t{2} << 20;
    if (slabs_.empty() || used_ + count > slabs_.back().size()) {
      const std::size_t bytes = std::min(kSmallest << std::min<std::size_t>(slabs_.size(), 16), kLargest);
      slabs_.push_back(committed_buffer<T>(bytes / sizeof(T), limits_));
      used_ = 0;
    }
    used_ += count;
    return &slabs_.back()[used_ - count];
  }

 private:
  const Limits& limits_;
  std::vector<HugeBuffer<T>> slabs_;
  std::size_t used_ = 0;
};

enum class Ties : std::uint8_t { low, high };

/// A priority queue for small keys: the lowest key first, then the lowest or highest second key, then the
/// newest item.
template <typename Item, Ties kTies>
class BucketQueue {
 public:
  static constexpr int kEmpty = INT_MAX / 4;

  explicit BucketQueue(const Limits& limits) : blocks_(limits) {}

  /// The lowest key, or kEmpty.
  [[nodiscard]] int key() const { return key_; }
  [[nodiscard]] bool empty() const { return key_ == kEmpty; }

  /// The item that `pop` would give after `later` others, if that lies close at hand.
  [[nodiscard]] const Item* peek(int later = 0) const {
    if (empty()) return nullptr;
    const Block* block = rows_[key_].stacks[rows_[key_].best];
    return block->size > later ? &block->items[block->size - 1 - later] : nullptr;
  }

  void push(int key, int tie, const Item& item) {
    if (key >= std::ssize(rows_)) rows_.resize(key + 1);
    Row& row = rows_[key];
    if (tie >= std::ssize(row.stacks)) row.stacks.resize(tie + 1);
    Block*& top = row.stacks[tie];
    if (top == nullptr || top->size == kBlockItems) {
      Block* block = spare_ != nullptr ? std::exchange(spare_, spare_->below) : blocks_.take(1);
      block->below = std::exchange(top, block);
    }
    top->items[top->size++] = item;
    if (row.size++ == 0 || (kTies == Ties::high ? tie > row.best : tie < row.best)) row.best = tie;
    key_ = std::min(key_, key);
  }

  Item pop() {
    Row& row = rows_[key_];
    Block*& top = row.stacks[row.best];
    const Item item = top->items[--top->size];
    if (top->size == 0) {
      Block* block = std::exchange(top, top->below);
      block->below = std::exchange(spare_, block);
    }
    if (--row.size > 0) {
      while (row.stacks[row.best] == nullptr) row.best += kTies == Ties::high ? -1 : 1;
    } else {
      while (key_ < std::ssize(rows_) && rows_[key_].size == 0) ++key_;
      if (key_ == std::ssize(rows_)) key_ = kEmpty;
    }
    return item;
  }

 private:
  static constexpr int kBlockItems = 63;
  struct Block {
    Block* below;
    int size;
    std::array<Item, kBlockItems> items;
  };
  struct Row {
    std::vector<Block*> stacks;  ///< by second key
    std::size_t size = 0;
    int best = 0;
  };

  Slabs<Block> blocks_;
  Block* spare_ = nullptr;
  std::vector<Row> rows_;
  int key_ = kEmpty;
};

}  // namespace taquin
