#include "solve/partitions/picks.hpp"

#include <utility>

// The numbers are the size, and then the cells of each pattern. A 0 ends a partition, and a further 0 ends a
// direction.

namespace taquin {

Picks Picks::of(std::span<const std::uint64_t> numbers) {
  if (numbers.empty()) return {};
  Picks picks{static_cast<int>(numbers.front())};
  std::vector<Partition> partitions;
  Partition partition;
  for (const CellSet cells : numbers.subspan(1)) {
    if (cells != 0) {
      partition.patterns.push_back(cells);
    } else if (!partition.patterns.empty()) {
      partitions.push_back(std::exchange(partition, {}));
    } else {
      picks.partitions.push_back(std::exchange(partitions, {}));
    }
  }
  return picks;
}

std::vector<std::uint64_t> Picks::numbers() const {
  if (tried_size == 0) return {};
  std::vector numbers{static_cast<std::uint64_t>(tried_size)};
  for (const std::vector<Partition>& direction : partitions) {
    for (const Partition& partition : direction) {
      numbers.insert(numbers.end(), partition.patterns.begin(), partition.patterns.end());
      numbers.push_back(0);
    }
    numbers.push_back(0);
  }
  return numbers;
}

}  // namespace taquin
