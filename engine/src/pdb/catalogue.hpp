#pragma once

#include <string>
#include <vector>

#include "pdb/partition.hpp"

namespace taquin {

/// A partition that is made for any shape, by how large its tables may be.
struct TableScale {
  std::string_view name;
  double entries;
  double stage_placings;  ///< towards a set: of the tiles of a table that counts every move
};
/// Small tables build in hundredths of a second, and large ones in a second or two.
inline constexpr TableScale kSmallTables{"small", 8e6, 2e4};
inline constexpr TableScale kLargeTables{"large", 6e8, 7e6};

/// Null for any other partition.
[[nodiscard]] const TableScale* find_scale(std::string_view partition);

/// Whether pattern databases serve the shape.
[[nodiscard]] bool has_patterns(const Shape& shape);

/// The partitions that a shape has by name: those of data/partitions, then the scales.
[[nodiscard]] std::vector<std::string> partition_names(const Shape& shape);

/// The strongest of them.
[[nodiscard]] std::string default_partition(const Shape& shape);

/// The partitions of that name, or else in that file, fitted to a goal with its blank in `blank`.
[[nodiscard]] std::vector<Partition> find_partitions(const std::string& name_or_file, const Shape& shape,
                                                     Cell blank);

}  // namespace taquin
