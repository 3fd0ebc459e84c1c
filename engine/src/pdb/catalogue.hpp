#pragma once

#include <string>
#include <vector>

#include "pdb/partition.hpp"

namespace taquin {

/// Small tables build in hundredths of a second, and large ones in a second or so.
inline constexpr double kSmallEntries = 8e6;
inline constexpr double kLargeEntries = 6e8;

/// The partitions that a shape has by name: those of data/partitions, then "small" and "large", which
/// are made for any shape.
[[nodiscard]] std::vector<std::string> partition_names(const Shape& shape);

/// The strongest of them.
[[nodiscard]] std::string default_partition(const Shape& shape);

/// The partitions of that name, or else in that file, fitted to a goal with its blank in `blank`.
[[nodiscard]] std::vector<Partition> find_partitions(const std::string& name_or_file, const Shape& shape,
                                                     Cell blank);

}  // namespace taquin
