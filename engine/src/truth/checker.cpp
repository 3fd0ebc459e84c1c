#include <algorithm>
#include <numeric>
#include <string>
#include <unordered_map>

#include "board/graphs/topology.hpp"
#include "heuristics/search_heuristic.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/limits.hpp"
#include "taquin/scramble.hpp"
#include "taquin/solver.hpp"

// Plain code on purpose: it is the judge of heuristics, and shares nothing with them.
namespace taquin {
namespace {

constexpr int kExactCells = 10;
constexpr int kSolvedCells = 16;
constexpr std::size_t kExactBoards = 1'814'400;  // 10!/2
constexpr std::size_t kNearBoards = 100'000;
constexpr std::size_t kRandomBoards = 10'000;
constexpr double kBytesPerBoard = 150;

using Key = std::string;

Key key_of(const Board& board) { return {board.tiles().begin(), board.tiles().end()}; }

class Checker {
 public:
  Checker(const Heuristic& heuristic, const Board& goal, const Limits& limits)
      : heuristic_(heuristic), goal_(goal), limits_(limits), topology_(goal.shape()) {}

  HeuristicReport run(const Solver& solver) {
    const bool is_small = goal_.shape().cells() <= kExactCells;
    require_memory(kBytesPerBoard * (goal_.shape().cells() == kExactCells ? kExactBoards : 4 * kNearBoards),
                   "checking a heuristic", limits_);
    list_nearest(is_small ? kExactBoards + 1 : kNearBoards);
    const std::vector<int> estimates = estimate_all(boards_);
    for (std::size_t at = boards_.size(); at-- > 0;) {
      for (const Key& next : neighbours_of(boards_[at])) {
        if (const auto found = index_.find(next); found != index_.end())
          note_move(boards_[at], estimates[at], estimates[found->second]);
      }
      if (at % 4096 == 0) throw_if_stopped(limits_);
    }
    report_.mean = report_.exact ? mean(estimates) : sample();
    if (report_.exact) report_.mean_distance = mean(distances_);
    for (std::size_t at = boards_.size(); at-- > 0;) {
      if (estimates[at] <= distances_[at]) continue;
      ++report_.overestimates;
      blame(boards_[at]);
    }
    if (!report_.exact && goal_.shape().cells() <= kSolvedCells) test_far_boards(solver);
    if (const auto* incremental = dynamic_cast<const IncrementalHeuristic*>(&heuristic_)) walk(*incremental);
    return report_;
  }

 private:
  static double mean(const std::vector<int>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
  }

  [[nodiscard]] std::vector<Key> neighbours_of(const Key& key) const {
    const auto blank = static_cast<Cell>(key.find('\0'));
    std::vector<Key> found;
    for (const auto [move, cell] : topology_.steps(blank)) {
      Key& next = found.emplace_back(key);
      std::swap(next[blank], next[cell]);
    }
    return found;
  }

  /// Whole layers, until there are `enough` boards.
  void list_nearest(std::size_t enough) {
    const auto add = [&](const Key& key, int distance) {
      if (!index_.emplace(key, boards_.size()).second) return;
      boards_.push_back(key);
      distances_.push_back(distance);
    };
    add(key_of(goal_), 0);
    std::size_t at = 0;
    while (at < boards_.size() && boards_.size() < enough) {
      for (const std::size_t end = boards_.size(); at < end; ++at) {
        for (const Key& next : neighbours_of(boards_[at])) add(next, distances_[at] + 1);
      }
      throw_if_stopped(limits_);
    }
    report_.exact = at == boards_.size();
    report_.boards = boards_.size();
    report_.depth = distances_.back();
  }

  [[nodiscard]] std::vector<int> estimate_all(const std::vector<Key>& keys) const {
    std::vector<int> estimates(keys.size());
    std::atomic<std::size_t> done = 0;
    const std::size_t batch = heuristic_.batch_size() > 0 ? heuristic_.batch_size() : 1024;
    for_ranges(keys.size(), batch, [&](std::size_t begin, std::size_t end) {
      throw_if_stopped(limits_);
      std::vector<Tiles> boards;
      for (const Key& key : std::span(keys).subspan(begin, end - begin))
        boards.emplace_back(reinterpret_cast<const std::uint8_t*>(key.data()), key.size());
      heuristic_.estimate_all(boards, std::span(estimates).subspan(begin, end - begin));
      limits_.report({"estimating", "boards", static_cast<double>(done += end - begin),
                      static_cast<double>(keys.size())});
    });
    return estimates;
  }

  /// The mean over random boards. One move from each is checked too.
  double sample() {
    Random random(1);
    std::vector<Key> boards;
    std::vector<Key> moved;
    for (std::size_t count = 0; count < kRandomBoards; ++count) {
      const Board board = random_solvable(goal_, random);
      boards.push_back(key_of(board));
      moved.push_back(key_of(random_walk(board, 1, random)));
    }
    const std::vector<int> before = estimate_all(boards);
    const std::vector<int> after = estimate_all(moved);
    const auto nearest = report_.counterexample;
    for (std::size_t at = 0; at < boards.size(); ++at) {
      note_move(boards[at], before[at], after[at]);
      note_move(moved[at], after[at], before[at]);
    }
    if (nearest) report_.counterexample = nearest;
    return mean(before);
  }

  /// A learned heuristic may be right near the goal, and too high only far from it.
  void test_far_boards(const Solver& solver) {
    constexpr std::size_t kSolvedBoards = 50;
    constexpr double kMostSeconds = 30;  // 4x4 takes a second or two, but some shapes of its size far longer
    Random random(2);
    std::vector<Board> starts;
    while (starts.size() < kSolvedBoards) starts.push_back(random_solvable(goal_, random));
    const std::vector<Solution> solutions =
        solver.solve_many(starts, goal_, limits_.within(kMostSeconds).unwatched());
    throw_if_stopped(limits_);
    std::vector<Key> boards;
    std::vector<int> distances;
    for (std::size_t at = 0; at < solutions.size(); ++at) {
      auto distance = static_cast<int>(solutions[at].moves.size());
      for (const Move move : solutions[at].moves) {
        if (!solutions[at].optimal || distance <= report_.depth) break;
        boards.push_back(key_of(starts[at]));
        distances.push_back(distance--);
        starts[at].try_move(move);
      }
    }
    report_.far_boards = boards.size();
    const std::vector<int> estimates = estimate_all(boards);
    for (std::size_t at = 0; at < boards.size(); ++at) {
      if (estimates[at] > distances[at] && report_.overestimates++ == 0) blame(boards[at]);
    }
  }

  /// Follows a random walk, and compares each estimate with one from scratch.
  void walk(const IncrementalHeuristic& heuristic) {
    constexpr int kSteps = 2000;
    Random random(1);
    TileArray tiles = tile_array(goal_);
    const Tiles board(tiles.data(), goal_.tiles().size());
    Memo memo;
    int estimate = heuristic.start(board, memo.data());
    Cell blank = goal_.blank();
    for (int step = 0; step < kSteps && !topology_.steps(blank).empty(); ++step) {
      throw_if_stopped(limits_);
      const Cell to = blank;
      blank = topology_.steps(to)[random.below(topology_.steps(to).size())].cell;
      std::swap(tiles[blank], tiles[to]);
      estimate = heuristic.follow(board, blank, to, estimate, memo.data());
      if (estimate == heuristic.estimate(board)) continue;
      ++report_.wrong_increments;
      if (!report_.counterexample) blame({board.begin(), board.end()});
      estimate = heuristic.start(board, memo.data());
    }
  }

  void note_move(const Key& from, std::int64_t before, std::int64_t after) {
    if (before - after <= 1) return;
    ++report_.inconsistent_moves;
    blame(from);
  }

  void blame(const Key& key) { report_.counterexample = Board(goal_.shape(), {key.begin(), key.end()}); }

  const Heuristic& heuristic_;
  const Board& goal_;
  const Limits& limits_;
  Topology topology_;
  std::vector<Key> boards_;
  std::vector<int> distances_;
  std::unordered_map<Key, std::size_t> index_;
  HeuristicReport report_;
};

}  // namespace

HeuristicReport check_heuristic(const Heuristic& heuristic, const Board& goal, const Limits& limits,
                                const std::optional<std::filesystem::path>& cache) {
  require_searchable(goal.shape());
  HeuristicReport report;
  try {
    run_on_threads(limits, [&] {
      report = Checker(heuristic, goal, limits).run(Solver({.optimal = true, .cache = cache}));
    });
  } catch (const Stopped& stopped) {
    report.stop = stopped.reason();
  }
  return report;
}

}  // namespace taquin
