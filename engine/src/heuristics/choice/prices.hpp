#pragma once

#include <algorithm>
#include <array>

#include "taquin/limits.hpp"
#include "taquin/shape.hpp"

// Every fitted constant by which `auto` decides to spend time on tables, automata and beams before a proof,
// and the one test that it applies. A price is a time, counted in expanded nodes, so that the choice does not
// depend on how busy the machine is.
namespace taquin::prices {

inline constexpr double kSecondsPerNode = 1e-7;
inline constexpr double kCostOfNode = kSecondsPerNode * 1e9;  ///< in nanoseconds, as forecasts are

// What tables cost. Higher prices keep short searches from waiting, and leave long ones slow for longer.
inline constexpr double kSetUp = 20'000;  ///< of any heuristic with tables, even if they are in memory
inline constexpr double kLoadingAByte = 0.001;
inline constexpr double kBuildingAByte = 0.1;

/// On what terms a heuristic's tables are got.
struct Terms {
  double set_up = kSetUp;
  double gain = 1;          ///< how many times the work so far they are taken to save
  double time_share = 0.5;  ///< of what is left, that they may take
  double building_a_byte = kBuildingAByte;
  bool is_shared_by_cores = false;  ///< whether that is the price on one core, which more divide
};
/// Without tables a search of slides proves little, so they come early and may take most of the time.
inline constexpr Terms kSlideTables{
    .gain = 10, .time_share = 0.8, .building_a_byte = 1, .is_shared_by_cores = true};
/// Those for moves with prices are never saved, so each run builds them.
inline constexpr Terms kCostTables{.set_up = 5e6};

// What tables save.
/// A search of a small shape costs this besides its nodes, so a file of easy boards also repays an exact
/// table.
inline constexpr double kEachSearch = 300;
/// The share of a search that tables towards its start save, on the mean. A few boards gain tenfold.
inline constexpr double kBackwardShare = 0.1;

// Exact tables. Each further cell makes one over ten times as large.
inline constexpr int kMostExactCells = 12;
/// A table of whole distances spares the labeller a walk downhill for each board, but is several times as
/// large. It is taken after so many boards, or at once on so few cells.
inline constexpr double kBoardsForDeepTable = 20'000;
inline constexpr int kFewCellsForDeepTable = 10;

// Goals that are sets.
/// An exact table of up to so many bytes is built for the first board that is not solved at once.
inline constexpr double kMostBytesOfReadyTable = 1 << 28;
/// A search may first have this share of the time that building it takes.
inline constexpr double kShareBeforeReadyTable = 0.05;
/// With fewer free cells, tables that count every move for a few tiles are weaker than additive ones.
inline constexpr double kFreeShareForStages = 1.0 / 3;
/// Each further one costs a lookup at every node.
inline constexpr std::size_t kMostStages = 3;

// Pruning automata, by the walks among which they know the duplicates. Each walk has the price of a node.
inline constexpr double kFewestWalks = 3e4;
inline constexpr double kGrowthOfWalks = 20;
inline constexpr double kMostWalks = 1.2e7;          ///< the next size takes 20 s to make
inline constexpr double kMostWalksWithWeight = 6e5;  ///< such a search may end at any moment
inline constexpr double kMostWalksWithTables = 3e6;
/// These take 2 s more and save a twentieth, so the search must be forecast to be long, and be long already.
inline constexpr double kMostWalksOfLongSearch = 2e7;
inline constexpr double kLongSearchAhead = 5e8;
inline constexpr double kLongSearchBehind = 3e7;
/// An automaton is never saved, so one that a limit cuts short would hold up every run that resumes the
/// search.
inline constexpr double kAutomatonTimeShare = 1.0 / 6;

/// How `auto` shares its time on shapes of up to so many cells. More for IDA* proves more boards, and leaves
/// longer solutions for the others.
struct Schedule {
  int cells;
  double first_proof;  ///< up to 4x4 a proof nearly always comes, and past 3x3x3 rarely unless at once
  double first_beam;
  int provable_gap;    ///< each two moves make a proof six times as long, and tables win back some six moves
  double other_costs;  ///< for the search in another metric or with a weight, before the beam
};
inline constexpr std::array<Schedule, 3> kSchedules{
    {{16, 0.5, 0.1, 20, 0.9}, {27, 0.05, 0.1, 20, 0.5}, {Shape::kMaxCells, 0.01, 0.03, 12, 0.5}}};

/// On over 64 cells only a board near the goal is proved, so IDA* has this share of the time, and so many
/// nodes.
inline constexpr double kShareForWideProof = 0.05;
inline constexpr std::uint64_t kMostWideNodes = 1 << 20;
/// Of the time to shorten a solution. The rest is for its windows.
inline constexpr double kShareForSolvingAnew = 0.8;
inline constexpr double kShareForSolvingAnewWithoutBeam = 0.3;

// Iterations.
inline constexpr double kGrowth = 6;  ///< an iteration is about so many times the one before
inline constexpr double kLeapingGrowth =
    3;  ///< with other than unit costs, bounds leap so as to make it this
inline constexpr double kGainOfRung =
    100;  ///< the next heuristic of a ladder shrinks one about so many times
inline constexpr double kLargeIteration = 3e5;  ///< from here on one is worth a forecast

// Beams before a proof. One that misses the shortest solution makes the proof kGrowth times as long.
inline constexpr double kCostOfBeamNode = 400;     ///< it follows every sum, and keeps a whole layer
inline constexpr double kShareForNextBeam = 0.05;  ///< of the proof
inline constexpr double kWidening = 3;
inline constexpr double kWideningByTurns = 1.75;  ///< when they come from both ends in turn

// Long proofs, by the forecast seconds of an iteration.
/// Below this, neither tables towards the start nor tailored ones win back the time to weigh them.
inline constexpr double kLeastSecondsToInvest = 3;
/// A meeting seldom wins below this, and forecasting its splits takes half a second.
inline constexpr double kLeastSecondsToMeet = 20;
inline constexpr double kCostOfStoring = 15;  ///< what a meeting adds to a node's cost by storing its board
/// If the beams have missed a solution, a meeting finds it late, since it fills its filter first.
inline constexpr double kLatenessOfMeeting = 1.15;
/// Filling may take this share of a run that will leave the meeting open. The next run repeats that work.
inline constexpr double kFilterTimeShare = 0.25;

// Partitions that are picked for one board.
/// Picking takes about three seconds, and halves the search.
inline constexpr double kTailoring = 7 / kSecondsPerNode;
/// Its candidates' tables are many, and are read back once they are saved.
inline constexpr double kBuildingACandidatesByte = 0.3;
/// They may take a third of the time that is left, since picking and the search are still to come.
inline constexpr double kTailoringTimeShare = 1.0 / 3;
/// More sums prune more, and make a node slower.
inline constexpr std::size_t kTailoredSums = 12;
inline constexpr double kShareOfLookup = 0.006;  ///< of a search's time, for each further one
/// Larger samples pick better, and take longer. The first has so many nodes for each second of the search.
inline constexpr double kSampleForEachSecond = 12;
inline constexpr double kLeastFirstSample = 150;
inline constexpr double kMostFirstSample = 400;
inline constexpr std::size_t kLaterSample = 1000;
inline constexpr std::size_t kJudgingSample = 1500;  ///< for the choice between two picks
/// A later pick is often a fifth better. A search makes one for each so many seconds that it would still
/// take, in each direction that is not kHopelessDirection times as dear as the other.
inline constexpr double kSecondsForEachPick = 100;
inline constexpr std::uint64_t kMostLaterPicks = 3;
inline constexpr double kHopelessDirection = 4;
/// A resumed search picks again among so many times as many candidates. Fewer seldom repay their tables.
inline constexpr std::uint64_t kWiderChoice = 2;
/// The candidates' tables may take this share of the memory, since the search needs the rest.
inline constexpr double kShareOfMemory = 2.0 / 3;
/// That goes by estimates, which on narrow shapes are low. Their true sizes may not pass this share.
inline constexpr double kMostOfMemory = 0.85;
/// While a table is built, it and its sweep take about so many times its size.
inline constexpr double kBuildingRoom = 2.2;
/// From here on, copies of the picked tables on huge pages repay the copying.
inline constexpr double kCopying = 60 / kSecondsPerNode;

// Tables of larger patterns than usual.
inline constexpr double kBuildingALargerByte = 0.15;
inline constexpr double kLeastSecondsForLargerTables = 60;  ///< a shorter search does not even list them
/// They may take this share of a search's forecast cost if a sum then has fewer terms, which on 2x9 saves
/// nearly all of it.
inline constexpr double kShareForFewerPatterns = 0.5;
/// And else this. On 5x5 they save up to a third.
inline constexpr double kShareForLargerPatterns = 0.1;
/// More give a better pick, but no larger sum of them fits a usual machine.
inline constexpr double kMostLargerTables = 32;
/// For a search with a checkpoint they are saved up to so many bytes. More would crowd others out of the
/// cache.
inline constexpr double kMostBytesSavedToResume = 3e9;
/// While beams may yet find a shorter solution, and so undo the forecast, they cost at most so many times as
/// much as those.
inline constexpr double kLargerTablesToBeams = 20;

/// The most to pay for tables, where going without them has cost or would cost `saving`. They may take only a
/// share of the time that is left: tables that the limit cuts short are lost work, for this board and for
/// each one after it.
[[nodiscard]] inline double most_repaid(double saving, const Limits& limits, double time_share) {
  return std::min(saving, time_share * limits.seconds_left() / kSecondsPerNode);
}

[[nodiscard]] inline bool is_repaid(double price, double saving, const Limits& limits = {},
                                    double time_share = Terms().time_share) {
  return price <= most_repaid(saving, limits, time_share);
}

}  // namespace taquin::prices
