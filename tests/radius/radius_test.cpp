#include "taquin/radius.hpp"

#include <hwy/targets.h>

#include <numeric>

#include "common/plain_search.hpp"
#include "common/testing.hpp"
#include "common/thread_ranks.hpp"
#include "radius/two_stages.hpp"
#include "taquin/notation.hpp"

namespace taquin::testing {
namespace {

class FindRadius : public ::testing::Test {
 protected:
  RadiusOptions by_stages(const Board& goal, std::optional<int> at_least = {}) const {
    return {.lists_boards = true,
            .at_least = at_least,
            .stage = Split::choose(goal, 1e9).value().name(),
            .cache = folder_.path()};
  }

  /// It also replays each solution.
  static Distances distances_of(const Radius& radius, const Goal& goal) {
    Distances found;
    for (const auto& [board, solution] : radius.boards) {
      Board end = board;
      end.apply(solution);
      EXPECT_TRUE(goal.is_met_by(end));
      EXPECT_TRUE(found.emplace(key_of(board), solution.size()).second);
    }
    return found;
  }

  /// One of each kind, under the shape's symmetries.
  static std::vector<Board> goals_on(const char* name) {
    const Shape shape = Shape::parse(name);
    std::vector<Board> goals;
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
      if (std::ranges::all_of(symmetries(shape), [&](const Symmetry& turn) { return turn(cell) >= cell; }))
        goals.push_back(Board::in_order(shape, cell));
    }
    return goals;
  }

  Scratch folder_;
  Board goal_ = Board::blank_last({2, 4});
};

TEST_F(FindRadius, ListsTheLastLayersOfAPlainSearch) {
  for (const char* name :
       {"2x3", "2x4", "2x2x2", "3x3:walls=0", "3x3:walls=0,8", "2x5:walls=0,4", "2x4:torus"}) {
    for (const Board& goal : goals_on(name)) {
      SCOPED_TRACE(format_board(goal));
      Distances far = plain_distances(goal);
      const std::vector<std::uint64_t> layers = histogram(far);
      const int least = static_cast<int>(layers.size()) - 3;
      std::erase_if(far, [&](const auto& entry) { return entry.second < least; });
      for (const RadiusOptions& options :
           {by_stages(goal, least), RadiusOptions{.at_least = least, .cache = folder_.path()}}) {
        const Radius radius = find_radius(goal, options);
        EXPECT_EQ(radius.lower, least + 2);
        EXPECT_EQ(radius.upper, least + 2);
        EXPECT_EQ(radius.antipodes, layers.back());
        EXPECT_EQ(distances_of(radius, goal), far);
      }
    }
  }
}

TEST_F(FindRadius, SlowEqualsTheCensusInTheLastLayers) {
  for (const char* name : {"3x3", "2x5", "2x6"}) {
    for (const Board& goal : goals_on(name)) {
      SCOPED_TRACE(format_board(goal));
      const Shape& shape = goal.shape();
      CellSet stage = 0;
      for (Cell cell = 0; cell < shape.cells(); ++cell) {
        const int from_right = shape.columns() - shape.coordinate(cell, kColumnAxis);
        stage |= from_right * shape.cells() / shape.columns() <= 4 ? only(cell) : 0;
      }
      RadiusOptions options{.at_least = find_radius(goal).lower - 2, .cache = folder_.path()};
      const Radius census = find_radius(goal, options);
      options.stage = Split(goal, stage).name();
      const Radius staged = find_radius(goal, options);
      EXPECT_EQ(staged.upper, census.upper);
      EXPECT_EQ(staged.antipodes, census.antipodes);
      EXPECT_EQ(distances_of(staged, goal), distances_of(census, goal));
      if (shape.cells() > 10) break;  // each of its goals takes seconds
    }
  }
}

TEST_F(FindRadius, ListsEveryBoardFromDistanceZero) {
  const Board goal = parse_board("4 1 5/0 3 2");
  EXPECT_EQ(distances_of(find_radius(goal, by_stages(goal, 0)), goal), plain_distances(goal));
}

TEST_F(FindRadius, ProvesABoundOrRefutesIt) {
  RadiusOptions options = by_stages(goal_);
  for (const int bound : {0, 35, 36, 40, 99}) {
    options.bound = bound;
    const Radius radius = find_radius(goal_, options);
    EXPECT_LE(radius.lower, 36);
    EXPECT_GE(radius.upper, 36);
    EXPECT_EQ(radius.upper <= bound, bound >= 36);
    ASSERT_EQ(radius.boards.empty(), bound >= 36);
    for (const FarBoard& far : radius.boards) EXPECT_GT(std::ssize(far.solution), bound);
  }
}

TEST_F(FindRadius, RefusesAStageThatIsNotSound) {
  const auto with = [](const char* shape, const char* stage) {
    return [=] { return find_radius(Board::blank_last(Shape::parse(shape)), {.stage = stage}); };
  };
  EXPECT_TRUE(fails_with("not within the free cells", with("2x4", "tiles:1-4")));
  EXPECT_TRUE(fails_with("not within the free cells", with("3x3", "tiles:5")));
  EXPECT_TRUE(fails_with("not within the free cells", with("2x4", "tiles:1")));
  EXPECT_TRUE(fails_with("not connected", with("2x4", "tiles:2,6")));
  EXPECT_TRUE(fails_with("differ in cell 0", with("2x3", "4 * */1 * *")));
  EXPECT_TRUE(fails_with("odd length", with("3x3:torus", "tiles:1-3")));
  EXPECT_TRUE(fails_with<LimitError>("at most 12 cells", with("4x4", "tiles:1")));
}

TEST_F(FindRadius, StopsWithProvedBoundsAndResumesOnOtherRanks) {
  RadiusOptions options = by_stages(goal_, 33);
  const Distances expected = distances_of(find_radius(goal_, options), goal_);
  options.checkpoint = {folder_.path() / "saved", 0};
  Radius radius{.stop = Stop::interrupted};
  int stops_with_bounds = 0;
  for (int runs = 1; radius.stop != Stop::none; ++runs) {
    ASSERT_LT(runs, 100);
    on_team(1 + runs % 2, [&](Communicator& rank) {
      int rounds = 0;
      Radius own = find_radius(
          goal_, options,
          {.threads = 1,
           .on_progress = [&](const Progress& progress) { rounds += progress.unit == "steps" ? 1 : 0; },
           .is_cancelled = [&] { return rounds >= 1; }},
          rank);
      if (rank.leads()) radius = std::move(own);
    });
    EXPECT_LE(radius.lower, 36);
    EXPECT_GE(radius.upper, 36);
    stops_with_bounds += radius.stop != Stop::none ? 1 : 0;
  }
  EXPECT_GT(stops_with_bounds, 2);
  EXPECT_EQ(distances_of(radius, goal_), expected);
}

TEST_F(FindRadius, NoticesACosetThatWasLeftOut) {
  RadiusOptions options = by_stages(goal_);
  options.checkpoint = {folder_.path() / "saved"};
  const StageTables tables(Split::of(goal_, options.stage.value()), {});
  {
    CheckpointJob job = CheckpointJob::of(CheckpointJob::kRadius, goal_, "single");
    job.fields["goal"] = tables.split.name();
    Checkpoint checkpoint(*options.checkpoint, job, Communicator::alone());
    const Standing standing{.upper = 99,
                            .pass = Pass{.bound = 35, .depth = tables.stage.radius() - 1, .next = 1}};
    standing.save(checkpoint, Findings(tables.split, options), true);
  }
  EXPECT_TRUE(fails_with<std::logic_error>("do not add up", [&] { return find_radius(goal_, options); }));
}

TEST_F(FindRadius, NoticesBoardsThatWereLeftOutOrWronglyCleared) {
  const RadiusOptions options = by_stages(goal_);
  StageTables tables(Split::of(goal_, options.stage.value()), {});
  const int depth = tables.stage.radius();
  tables.stage.list_from(depth, {});
  Findings findings(tables.split, options);
  BoardSolver solver(tables.split, options);
  const auto search = [&] {
    return CosetSearch(tables, solver, findings, depth, {}).search(tables.stage.cosets(depth).front(), depth);
  };
  EXPECT_TRUE(fails_with<std::logic_error>("do not add up", search));
  tables.inner.list_beyond(-1, {});
  std::fill_n(const_cast<std::uint8_t*>(tables.inner.distances()),
              tables.inner.indexes_per_blank() * tables.split.inner_size(), 0);
  EXPECT_TRUE(fails_with<std::logic_error>("fails its replay", search));
}

TEST_F(FindRadius, SearchesWholeBoardsOnTheTablesOfHalves) {
  const Board goal = Board::blank_last({2, 7});
  const Board antipode = parse_board("7 6 12 4 3 9 1/0 13 5 11 10 2 8");  // at 108, by Korf (2008)
  const RadiusOptions options{.cache = folder_.path()};
  const Split split = Split::of(goal, "tiles:1-3,8-10");
  BoardSolver solver(split, options);
  solver.strengthen(1, {});
  ASSERT_TRUE(solver.has_tables());
  EXPECT_EQ(solver.within(antipode, 107, 256), std::nullopt);
  const Moves moves = solver.within(antipode, 109, 256).value();
  Board end = antipode;
  end.apply(moves);
  EXPECT_EQ(end, goal);
  EXPECT_EQ(moves.size(), 108U);
  EXPECT_EQ(solver.shortest(antipode, {}).moves.size(), 108U);
}

TEST(InnerTable, IndexesAlikeWithEveryKindOfVector) {
  Random random(1);
  for (const auto& [shape, stage] :
       {std::pair("2x3", "tiles:1,4"), {"2x4", "tiles:1,5"}, {"3x4", "tiles:1,5,9"}}) {
    const Split split = Split::of(Board::blank_last(Shape::parse(shape)), stage);
    const InnerTable table(split, {});
    std::vector<Places> boards(23);
    for (Places& places : boards) {
      const auto index =
          static_cast<std::uint32_t>(random.below(table.indexes_per_blank() * split.inner_size()));
      ASSERT_EQ(table.index(places = table.places_at(index)), index);
      ASSERT_EQ(table.way_down(places).size(), table.distance(places) + 1U);
    }
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      std::vector<std::uint32_t> indexes(boards.size());
      table.index_all(boards, boards[0], indexes.data());
      hwy::SetSupportedTargetsForTest(0);
      for (std::size_t at = 0; at < boards.size(); ++at)
        ASSERT_EQ(indexes[at], table.index(shuffled(boards[at], boards[0]))) << hwy::TargetName(target);
    }
  }
}

}  // namespace
}  // namespace taquin::testing
