#include "pdb/partition.hpp"

#include <algorithm>

#include "board/symmetry.hpp"
#include "pdb/table_key.hpp"

namespace taquin {
namespace {

Partition image_of(const Partition& partition, const Symmetry& symmetry) {
  Partition image{symmetry(partition.blank)};
  for (const CellSet pattern : partition.patterns) {
    CellSet& cells = image.patterns.emplace_back();
    for (const Cell cell : CellsOf(pattern)) cells |= only(symmetry(cell));
  }
  return image;
}

int distance_sum(const Shape& shape, Cell cell, CellSet others) {
  int sum = 0;
  for (const Cell other : CellsOf(others)) sum += shape.distance(cell, other);
  return sum;
}

template <typename Score>
Cell best_cell(CellSet cells, Score score) {
  Cell best = lowest(cells);
  for (const Cell cell : CellsOf(cells)) {
    if (score(cell) > score(best)) best = cell;
  }
  return best;
}

}  // namespace

Partition fit_partition(const Partition& partition, const Shape& shape, Cell blank) {
  const auto gap = [&](const Symmetry& symmetry) { return shape.distance(symmetry(partition.blank), blank); };
  Partition fitted = image_of(partition, std::ranges::min(symmetries(shape), {}, gap));
  const Topology topology(shape);
  while (fitted.blank != blank) {
    const Cell next =
        best_cell(topology.neighbours(fitted.blank), [&](Cell cell) { return -shape.distance(cell, blank); });
    for (CellSet& pattern : fitted.patterns) {
      if (contains(pattern, next)) pattern ^= only(next) | only(fitted.blank);
    }
    fitted.blank = next;
  }
  return fitted;
}

std::vector<Partition> mirror_images(const Partition& partition, const Shape& shape) {
  std::vector<Partition> images;
  for (const Symmetry& symmetry : symmetries(shape)) {
    if (symmetry(partition.blank) == partition.blank) images.push_back(image_of(partition, symmetry));
  }
  return images;
}

int largest_pattern(int cells, double max_entries) {
  int tiles = 1;
  for (double entries = cells;
       tiles < std::min(cells - 1, kMaxPatternTiles - 1) && (entries *= cells - tiles) <= max_entries;)
    ++tiles;
  return tiles;
}

CellSet grown_pattern(const Shape& shape, Cell blank, CellSet cells, CellSet pattern, int size) {
  while (std::popcount(pattern) < size) {
    pattern |= only(best_cell(cells ^ pattern, [&](Cell cell) {
      return std::pair(-distance_sum(shape, cell, pattern),
                       distance_sum(shape, cell, cells) + shape.distance(cell, blank));
    }));
  }
  return pattern;
}

Partition automatic_partition(const Shape& shape, Cell blank, double max_entries) {
  const int largest = largest_pattern(shape.cells(), max_entries);
  Partition partition{blank};
  CellSet left = Topology(shape).all() ^ only(blank);
  for (int count = (shape.cells() - 1 + largest - 1) / largest; count > 0; --count) {
    const CellSet pattern = grown_pattern(shape, blank, left, 0, (std::popcount(left) + count - 1) / count);
    partition.patterns.push_back(pattern);
    left ^= pattern;
  }
  return partition;
}

}  // namespace taquin
