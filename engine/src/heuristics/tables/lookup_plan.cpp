#include "heuristics/tables/lookup_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "taquin/errors.hpp"

namespace taquin {
namespace {

/// Beyond this many images of a partition, more lookups cost more than they prune.
constexpr std::size_t kMaxImages = 6;

template <typename T>
int index_in(std::vector<T>& items, const T& item) {
  const auto index = std::ranges::find(items, item) - items.begin();
  if (index == std::ssize(items)) items.push_back(item);
  return static_cast<int>(index);
}

}  // namespace

LookupPlan::LookupPlan(const Board& goal, const std::vector<Partition>& partitions, TableKind kind,
                       bool mirror) {
  std::vector<CellSet> cell_sets;
  const auto try_add = [&](const Partition& partition) {
    auto more_sets = cell_sets;
    auto more_sums = sums;
    std::vector<int> sum;
    sum.reserve(partition.patterns.size());
    for (const CellSet cells : partition.patterns) sum.push_back(index_in(more_sets, cells));
    std::ranges::sort(sum);
    index_in(more_sums, sum);
    if (more_sets.size() > kMaxViews || more_sums.size() > kMaxSums) return false;
    cell_sets = std::move(more_sets);
    sums = std::move(more_sums);
    return true;
  };
  if (!std::ranges::all_of(partitions, try_add)) {
    throw LimitError(fmt::format("a heuristic takes at most {} pictures, with {} different patterns",
                                 kMaxSums, kMaxViews));
  }
  for (std::size_t image = 1; mirror && image < kMaxImages; ++image) {
    for (const Partition& partition : partitions) {
      if (const auto images = mirror_images(partition, goal.shape()); image < images.size())
        try_add(images[image]);
    }
  }
  for (const CellSet cells : cell_sets) views.push_back(view_of(goal, cells, kind));
}

std::vector<TableKey> LookupPlan::tables() const {
  std::vector<TableKey> distinct;
  for (const TableView& view : views) index_in(distinct, view.key);
  return distinct;
}

}  // namespace taquin
