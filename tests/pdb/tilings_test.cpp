#include "pdb/tilings.hpp"

#include <algorithm>

#include "common/testing.hpp"

namespace taquin::testing {
namespace {

/// Labels each cell in turn with one of the patterns, and counts the labellings whose patterns are connected.
std::size_t plain_count(const Topology& topology, Cell blank, std::vector<int> room,
                        std::vector<CellSet> patterns, Cell cell = 0) {
  if (cell == topology.cells())
    return std::ranges::all_of(patterns,
                               [&](CellSet cells) { return topology.region(lowest(cells), cells) == cells; });
  if (cell == blank) return plain_count(topology, blank, room, patterns, cell + 1);
  std::size_t count = 0;
  for (std::size_t at = 0; at < room.size(); ++at) {
    if (std::popcount(patterns[at]) == room[at]) continue;
    patterns[at] ^= only(cell);
    count += plain_count(topology, blank, room, patterns, cell + 1);
    patterns[at] ^= only(cell);
  }
  return count;
}

TEST(Tilings, AreAllTheCutsOfASmallShape) {
  const Shape shape{3, 4};
  for (const Cell blank : {0, 1, 5})
    EXPECT_EQ(tilings(shape, blank, 8, 1, {}).size(), plain_count(Topology(shape), blank, {8, 3}, {0, 0}))
        << blank;
}

TEST(Tilings, Of5x5CoverTheBoardAndShareFewTables) {
  const Shape shape{5, 5};
  const std::vector<Partition> cuts = tilings(shape, 0, usual_tiles(shape), 1, {});
  EXPECT_EQ(cuts.size(), 2182U);
  EXPECT_EQ(tables_of(Board::blank_first(shape), cuts).size(), 139U);
  const std::vector<Partition> read = parse_partitions(format_partitions(cuts, shape), shape, "text");
  ASSERT_EQ(read.size(), cuts.size());
  for (std::size_t at = 0; at < cuts.size(); ++at) ASSERT_EQ(read[at].patterns, cuts[at].patterns);
}

}  // namespace
}  // namespace taquin::testing
