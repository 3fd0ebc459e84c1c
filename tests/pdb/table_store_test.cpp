#include <algorithm>

#include "common/plain_search.hpp"
#include "common/testing.hpp"
#include "taquin/notation.hpp"
#include "taquin/tables.hpp"

namespace taquin::testing {
namespace {

TEST(TableStore, LooksUpThePlainSearchsValues) {
  const Scratch folder;
  const Board goal = parse_board("3 1 0/5 2 4");
  const std::vector<Cell> homes = goal.cells_by_tile();
  for (const std::vector<Tile>& tiles : {std::vector{5, 1}, std::vector{1, 2, 3, 4, 5}}) {
    std::vector<Cell> cells(tiles.size());
    std::ranges::transform(tiles, cells.begin(), [&](Tile tile) { return homes[tile]; });
    const Distances distances = plain_pattern_distances(goal, cells);
    const PatternDatabase table = TableStore(folder.path()).get(goal, tiles);
    for (const Board& board : all_arrangements(goal.shape())) {
      Key key = key_of(board);
      std::ranges::replace_if(
          key, [&](char tile) { return tile != 0 && std::ranges::count(tiles, tile) == 0; }, '?');
      ASSERT_EQ(table.value(board), distances.contains(key) ? std::optional(distances.at(key)) : std::nullopt)
          << format_board(board);
    }
    EXPECT_TRUE(fails_with("is for 2x3", [&] { return table.value(Board::blank_last({3, 2})); }));
  }
  const PatternDatabase additive =
      TableStore(folder.path()).get(goal, {1, 2, 3, 4, 5}, {TableKind::additive});
  EXPECT_EQ(additive.value(parse_board("3 0 1/5 2 4")), 1);
  EXPECT_EQ(additive.value(parse_board("1 3 0/5 2 4")), std::nullopt);
}

TEST(TableStore, ListsVerifiesAndRemoves) {
  const Scratch folder;
  const TableStore store(folder.path());
  const Board goal = Board::blank_last({3, 3});
  const PatternDatabase table = store.get(goal, {2, 1});
  static_cast<void>(store.get(Board::blank_last({2, 3}), {1}));
  const auto files = store.files(std::vector<std::string>{"3x3"});
  ASSERT_EQ(files, std::vector{store.file_of(goal, {1, 4})});  // the mirror image
  EXPECT_EQ(store.verify(files[0]).bytes, table.bytes());
  EXPECT_TRUE(
      fails_with("not a table", [&] { store.remove(std::vector{files[0], folder.write("mine", "")}); }));
  EXPECT_EQ(store.files().size(), 2U);
  store.remove(files);
  EXPECT_EQ(store.files().size(), 1U);
  EXPECT_THROW(static_cast<void>(store.inspect(files[0])), FileError);
}

TEST(TableStore, NamesWhatIsWrong) {
  const TableStore nowhere("");
  const Board goal = Board::blank_last({2, 2});
  EXPECT_TRUE(fails_with("from 1 to 3, not 4", [&] { return nowhere.get(goal, {4}); }));
  EXPECT_TRUE(fails_with("lists 2 twice", [&] { return nowhere.get(goal, {2, 2}); }));
  EXPECT_TRUE(fails_with("at least one", [&] { return nowhere.get(goal, {}); }));
  EXPECT_TRUE(
      fails_with<FileError>("no cache folder", [&] { return nowhere.get(goal, {1}, {.must_save = true}); }));
  EXPECT_EQ(nowhere.get(goal, {1}).maximum(), 2);
}

TEST(TableStore, GivesTheTilesOfAPartition) {
  EXPECT_EQ(partition_tiles(Board::blank_last({4, 4})),
            (std::vector<std::vector<Tile>>{{1, 2, 3, 4, 5, 6, 7, 8}, {9, 10, 11, 12, 13, 14, 15}}));
}

// As printed by the solver of github.com/mwong510ca/15Puzzle_OptimalSolver, which leaves out the entry of 0.
TEST(Published, AnAdditiveTableOf4x4) {
  const Scratch folder;
  const PatternDatabase table =
      TableStore(folder.path()).get(Board::blank_last({4, 4}), {3, 4, 7, 8, 12}, {TableKind::additive});
  EXPECT_EQ(table.entries(), 16U * 15 * 14 * 13 * 12);
  ASSERT_EQ(table.maximum(), 22);
  EXPECT_EQ(table.histogram()[5], 587U);
  EXPECT_EQ(table.histogram()[14], 86'719U);
  EXPECT_EQ(table.histogram()[22], 28U);
  EXPECT_NEAR(table.mean(), 13.6386, 1e-4);
}

// As printed by genpdb of R. Clausecker's github.com/clausecker/24puzzle.
TEST(SlowPublished, AZeroAwareTableOf5x5) {
  const Scratch folder;
  const PatternDatabase table =
      TableStore(folder.path()).get(Board::blank_first({5, 5}), {1, 2, 5, 6, 7, 12});
  EXPECT_EQ(table.entries(), 181'008'000U);
  ASSERT_EQ(table.maximum(), 35);
  EXPECT_EQ(table.histogram()[4], 280U);
  EXPECT_EQ(table.histogram()[9], 106'101U);
}

}  // namespace
}  // namespace taquin::testing
