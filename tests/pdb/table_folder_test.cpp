#include "common/testing.hpp"
#include "pdb/table_cache.hpp"

namespace taquin::testing {
namespace {

class CappedCache : public ::testing::Test {
 protected:
  /// The three tables take the same bytes, and no two are mirror images.
  static Pattern pattern(int number) {
    const CellSet cells = CellSet{0b11111} | only(5 + number);
    return view_of(Board::blank_last({3, 4}), cells, TableKind::additive).pattern;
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

}  // namespace
}  // namespace taquin::testing
