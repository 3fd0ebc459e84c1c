#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "board/graphs/topology.hpp"

namespace taquin {

/// The cells of a goal, cut into disjoint patterns whose values may be added.
struct Partition {
  Cell blank = 0;
  std::vector<CellSet> patterns;
};

/// Reads the pictures of a partition file. Errors name `source` and the line.
[[nodiscard]] std::vector<Partition> parse_partitions(std::string_view text, const Shape& shape,
                                                      std::string_view source);

[[nodiscard]] std::string format_partitions(std::span<const Partition> partitions, const Shape& shape);

/// The partitions for a goal with its blank elsewhere: turned so that the blank comes as near as it can,
/// then slid the rest of the way.
[[nodiscard]] Partition fit_partition(const Partition& partition, const Shape& shape, Cell blank);

/// The images of a partition under the symmetries that keep its blank in place, itself first.
[[nodiscard]] std::vector<Partition> mirror_images(const Partition& partition, const Shape& shape);

/// The most tiles that a pattern with at most `max_entries` states has.
[[nodiscard]] int largest_pattern(int cells, double max_entries);

/// `pattern`, with the nearest of `cells` added until it has `size`. An empty one grows from the most
/// outlying, so that what is left stays in one piece.
[[nodiscard]] CellSet grown_pattern(const Shape& shape, Cell blank, CellSet cells, CellSet pattern, int size);

/// Compact patterns of nearly equal size, each with at most `max_entries` states.
[[nodiscard]] Partition automatic_partition(const Shape& shape, Cell blank, double max_entries);

}  // namespace taquin
