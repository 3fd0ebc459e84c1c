#include "common/testing.hpp"
#include "pdb/store/table_cache.hpp"

namespace taquin::testing {
namespace {

class CappedCache : public ::testing::Test {
 protected:
  /// The three tables take the same bytes, and no two are mirror images.
  static TableKey pattern(int number) {
    const CellSet cells = CellSet{0b11111} | only(5 + number);
    return view_of(Board::blank_last({3, 4}), cells, TableKind::additive).key;
  }

  /// As a new process would, with room for so many tables.
  std::shared_ptr<const Table> use(int number, double room) {
    const auto bytes = static_cast<std::uint64_t>(room * Table::estimate_bytes(pattern(number)));
    return TableCache(TableFolder(folder_.path(), bytes)).get(pattern(number), {});
  }

  [[nodiscard]] std::vector<bool> saved() const {
    const TableFolder folder(folder_.path());
    return {folder.has(pattern(0).name()), folder.has(pattern(1).name()), folder.has(pattern(2).name())};
  }

  Scratch folder_;
};

TEST_F(CappedCache, DropsTheLeastRecentlyUsed) {
  for (const int number : {0, 1, 0, 2}) use(number, 2.5);
  EXPECT_EQ(saved(), (std::vector{true, false, true}));
}

TEST_F(CappedCache, UsesATableThatIsTooLargeWithoutSavingIt) {
  const std::uint64_t checksum = TableCache(Scratch().path()).get(pattern(1), {})->checksum;
  use(0, 1.5);
  EXPECT_EQ(use(1, 0.5)->checksum, checksum);
  EXPECT_EQ(saved(), (std::vector{true, false, false}));
}

// The bounds are a tenth of the disk away, since other processes write to it meanwhile.
TEST_F(CappedCache, TakesAtMostHalfOfTheDiskThatItWouldLeaveFree) {
  const TableFolder folder(folder_.path(), UINT64_MAX);
  const std::uint64_t tenth = std::filesystem::space(folder_.path()).available / 10;
  EXPECT_TRUE(folder.make_room(4 * tenth));
  EXPECT_FALSE(folder.make_room(6 * tenth));

  // A sparse file takes no room, so with it the disk seems to have 14 tenths, of which 7 may be used.
  const std::filesystem::path held = folder_.write("auto/held.tqdb", "");
  std::filesystem::resize_file(held, 4 * tenth);
  EXPECT_TRUE(folder.make_room(2 * tenth));
  EXPECT_FALSE(folder.make_room(8 * tenth));
  EXPECT_TRUE(std::filesystem::exists(held));
  EXPECT_TRUE(folder.make_room(4 * tenth));
  EXPECT_FALSE(std::filesystem::exists(held));
}

}  // namespace
}  // namespace taquin::testing
