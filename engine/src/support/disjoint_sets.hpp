#pragma once

#include <numeric>
#include <vector>

namespace taquin {

class DisjointSets {
 public:
  explicit DisjointSets(int size) : parent_(size) { std::iota(parent_.begin(), parent_.end(), 0); }

  int find(int item) {
    while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
    return item;
  }

  /// Returns whether the two were apart.
  bool join(int a, int b) {
    const int root_a = find(a);
    const int root_b = find(b);
    parent_[root_b] = root_a;
    return root_a != root_b;
  }

 private:
  std::vector<int> parent_;
};

}  // namespace taquin
