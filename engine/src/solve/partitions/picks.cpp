#include "solve/partitions/picks.hpp"

namespace taquin {

Breadth Breadth::of(std::span<const Partition> partitions) {
  Breadth breadth;
  for (const Partition& partition : partitions) {
    int tiles = 0;
    for (const CellSet pattern : partition.patterns) tiles = std::max(tiles, std::popcount(pattern));
    if (tiles > breadth.tiles) breadth = {tiles};
    if (tiles == breadth.tiles) ++breadth.candidates;
  }
  return breadth;
}

std::vector<std::uint64_t> numbers_of(const Picks& picks) {
  std::vector<std::uint64_t> numbers;
  for (const auto& [breadth, partitions] : picks) {
    numbers.insert(numbers.end(), {static_cast<std::uint64_t>(breadth.tiles), breadth.candidates});
    for (const Partition& partition : partitions) {
      numbers.insert(numbers.end(), partition.patterns.begin(), partition.patterns.end());
      numbers.push_back(0);
    }
    numbers.push_back(0);
  }
  return numbers;
}

Picks picks_in(std::span<const std::uint64_t> numbers) {
  std::size_t at = 0;
  const auto next = [&] { return at < numbers.size() ? numbers[at++] : 0; };
  Picks picks;
  for (auto& [breadth, partitions] : picks) {
    breadth = {static_cast<int>(next()), next()};
    while (CellSet pattern = next()) {
      Partition& partition = partitions.emplace_back();
      for (; pattern != 0; pattern = next()) partition.patterns.push_back(pattern);
    }
  }
  return picks;
}

}  // namespace taquin
