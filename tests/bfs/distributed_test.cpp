#include <set>
#include <thread>

#include "bfs/layer_count.hpp"
#include "bfs/sweep/distributed_sweep.hpp"
#include "bfs/sweep/sweep_needs.hpp"
#include "common/testing.hpp"
#include "common/thread_ranks.hpp"
#include "taquin/random.hpp"
#include "verify/exhaustive.hpp"

namespace taquin::testing {
namespace {

TEST(Shard, DealsEachPlacementOnce) {
  for (const std::uint64_t placements : {1, 7, 28, 495}) {
    for (int ranks = 1; ranks <= 40; ++ranks) {
      std::vector<int> holders(placements);
      for (int rank = 0; rank < ranks; ++rank) {
        const Shard shard(placements, {rank, ranks});
        for (std::uint64_t local = 0; local < shard.size(); ++local) {
          ++holders.at(shard.global(local));
          ASSERT_EQ(shard.owner(shard.global(local)), rank);
          ASSERT_EQ(shard.local(shard.global(local)), local);
        }
      }
      EXPECT_EQ(holders, std::vector(placements, 1));
    }
  }
}

TEST(Shard, NoIndexOverflowsOn4x4) {
  Random random(1);
  const Stage boards(Board::blank_last({4, 4}));
  for (const bool twins : {true, false}) {
    // One rank of many allocates only its own table of moves.
    constexpr int kRanks = 30'011;
    const ChunkSpace space(CohortIndex(Topology({4, 4}), 15), twins, {kRanks - 2, kRanks});
    const Placements& placements = space.placements();
    std::uint64_t held = 0;
    for (int rank = 0; rank < kRanks; ++rank) held += Shard(placements.size(), {rank, kRanks}).size();
    EXPECT_EQ(held * 16 * space.orders(), twins ? 10'461'394'944'000 : 20'922'789'888'000);
    for (int sample = 0; sample < 2000; ++sample) {
      const BitAddress address{random.below(space.chunks()), {random.below(kMaxChunkWords), 7}};
      const Arrangement arrangement = space.arrangement(address);
      ASSERT_EQ(space.address(arrangement).chunk, address.chunk);
      // The crossings are exactly those real moves that lead to another rank.
      std::multiset<std::pair<int, ChunkId>> expected;
      for (const Move move : kMoves) {
        Board board = boards.board(arrangement);
        if (!board.try_move(move) || space.holds(boards.arrangement(board))) continue;
        const Arrangement next = boards.arrangement(board);
        expected.emplace(space.shard().owner(placements.rank(next.order)), space.address(next).chunk);
      }
      std::multiset<std::pair<int, ChunkId>> crossings;
      space.for_each_crossing(address.chunk, [&](const auto& to) { crossings.emplace(to.owner, to.chunk); });
      ASSERT_EQ(crossings, expected);
    }
  }
  // With few ranks a share has more words than 32 bits count.
  const Shard half(Placements(15, false).size(), {1, 2});
  EXPECT_EQ(half.global(half.size() - 1), 32'432'399U);
  EXPECT_NEAR(census_needs({4, 4}, Metric::single, 2).memory / (10'461'394'944'000.0 / 2 / 7.5), 1, 0.01);
}

TEST(Communicator, CountsAsOneProcessDoes) {
  for (const Board& start :
       {Board::blank_last({2, 2}), Board::in_order({2, 4}, 1), Board::in_order({3, 3}, 4)}) {
    for (const Metric metric : {Metric::single, Metric::multi}) {
      const CensusOptions options{.metric = metric, .find_antipodes = true};
      const Census alone = take_census(start, options);
      for (const int size : {2, 3, 5}) {
        on_team(size, [&](Communicator& communicator) {
          const Census shared = take_census(start, options, {}, communicator);
          EXPECT_EQ(shared.layers, alone.layers);
          EXPECT_EQ(shared.antipodes, alone.antipodes);
        });
      }
    }
  }
}

TEST(Communicator, SharesTheCohortsOrThePlacementsOfASet) {
  for (const Goal& goal :
       {Goal("tiles:1-3", Shape{3, 4}), Goal("1 1 2 */* * * */* * * 0", Shape{3, 4}),
        Goal("tiles:1,5", Shape::parse("3x3:torus")), Goal("1 2 3/4 5 6/7 8 9/* * 0", Shape{4, 3})}) {
    const Scratch folder;
    const Census alone = take_census(goal, {.find_antipodes = true});
    // Each team goes on from the checkpoint of the last.
    for (const int size : {2, 1, 5, 3}) {
      const CensusOptions options{.max_depth = size == 3 ? std::nullopt
                                                         : std::optional(size == 2   ? 3
                                                                         : size == 1 ? 6
                                                                                     : 7),
                                  .find_antipodes = true,
                                  .checkpoint = Checkpointing{folder.path()}};
      on_team(size, [&](Communicator& communicator) {
        const Census shared = take_census(goal, options, {}, communicator);
        EXPECT_EQ(shared.layers, std::vector(alone.layers.begin(),
                                             options.max_depth ? alone.layers.begin() + *options.max_depth + 1
                                                               : alone.layers.end()));
        EXPECT_EQ(shared.antipodes, options.max_depth ? std::vector<Board>() : alone.antipodes);
      });
    }
  }
}

TEST(Communicator, RefutesAsOneProcessDoes) {
  const Board goal = Board::blank_last({2, 5});
  const ClaimMaker claim = claim_of(Hypothesis("even(swaps)"));
  const Evidence alone = verify_exhaustively(goal, claim, {});
  on_team(3, [&](Communicator& communicator) {
    const Evidence shared = verify_exhaustively(goal, claim, {}, {}, communicator);
    EXPECT_EQ(shared.wrongly_accepted, alone.wrongly_accepted);
    EXPECT_EQ(shared.reachable, "1814400");
    EXPECT_EQ(shared.counterexample, alone.counterexample);
  });
}

TEST(Communicator, SharesOneMembersError) {
  on_team(3, [&](Communicator& communicator) {
    const auto fail = [&](int depth, std::uint64_t) {
      if (depth == 5 && communicator.rank() == 1) throw FileError("the disk is full");
    };
    EXPECT_TRUE(fails_with<FileError>("disk is full", [&] {
      return take_census(Board::blank_last({3, 3}), {.on_layer = fail}, {}, communicator);
    }));
  });
}

TEST(Checkpoint, ResumesAtEveryDepthOnAnyTeam) {
  const Board start = Board::in_order({2, 4}, 1);
  for (const Metric metric : {Metric::single, Metric::multi}) {
    const Census whole = take_census(start, {.metric = metric, .find_antipodes = true});
    const Scratch folder;
    const CensusOptions options{
        .metric = metric, .find_antipodes = true, .checkpoint = Checkpointing{folder.path()}};
    // A search that is out of time still makes one layer, and the last run needs no checkpoint.
    for (std::size_t depth = 1; depth < whole.layers.size(); ++depth) {
      on_team(1 + static_cast<int>(depth % 3), [&](Communicator& communicator) {
        const Census part = take_census(start, options, Limits().within(1e-9), communicator);
        EXPECT_EQ(part.layers, std::vector(whole.layers.begin(), whole.layers.begin() + depth + 1));
        EXPECT_EQ(part.antipodes, depth + 1 == whole.layers.size() ? whole.antipodes : std::vector<Board>());
      });
    }
  }
}

}  // namespace
}  // namespace taquin::testing
