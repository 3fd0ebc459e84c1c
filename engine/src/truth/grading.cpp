#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <ranges>
#include <set>
#include <unordered_set>

#include "bfs/frontier/frontier.hpp"
#include "board/goal_boards.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/scramble.hpp"
#include "truth/known_radii.hpp"
#include "truth/labeller_state.hpp"

namespace taquin {

// Boards at a distance come from the first of these that can give them: a table's layers, the layers near the
// goal, random boards that happen to lie there, and walks. Only distances steer them, so a seed gives the
// same boards whatever the threads and the cache do.

namespace {

constexpr double kSecondsForABoard = 30;

class Grader {
 public:
  Grader(LabellerState& state, const Goal& goal, const GradeOptions& options, const Limits& limits)
      : state_(state), goal_(goal), options_(options), limits_(limits), random_(options.seed) {
    const double span = 1.0 + options.farthest - options.nearest;
    const auto count = static_cast<double>(options.count);
    // Fewer boards than distances still reach both ends.
    const double gap = count > 1 && count < span ? 1 : 0;
    for (std::size_t index = 0; index < options.count; ++index)
      ++wanted_[options.nearest +
                static_cast<int>((span - gap) * static_cast<double>(index) / (count - gap))];
  }

  void run() {
    if (const std::optional<int> most = known_upper_bound(goal_); most && options_.farthest > *most)
      refuse_distance(*most, "at most ");
    if (goal_.is_plain() && wanted_.contains(0))
      draw_from_layer(0, 1, [&](std::uint64_t) { return goal_.board; });
    const auto table = state_.table_for(goal_, INT32_MAX, limits_);
    // A table's layers begin at 1.
    const bool has_layers = table && table->has_layers();
    if (goal_.shape().cells() <= kMaxSearchCells && (!has_layers || wanted_.contains(0)))
      draw_from_near_layers();
    if (has_layers && !wanted_.contains(0)) return draw_from_table(*table);
    if (goal_.is_plain()) draw_by_rejection();
    draw_by_walks();
  }

  std::vector<GradedBoard> boards;

 private:
  /// A board with a shortest solution.
  struct Solved {
    Board board;
    Moves moves;
  };

  [[noreturn]] void refuse_distance(int radius, std::string_view roughly = "") const {
    throw InputError(fmt::format("no board of {} is {} from the goal: the farthest are {}{}",
                                 goal_.shape().name(), count_of(options_.farthest, "move"), roughly, radius));
  }

  /// A layer has one board for all that the goal cannot tell apart.
  Board with_kinds_shuffled(Board board) {
    std::map<Tile, std::vector<Cell>> cells_by_kind;
    for (Cell cell = 0; !goal_.is_plain() && cell < goal_.shape().cells(); ++cell) {
      std::vector<Cell>& cells = cells_by_kind[goal_.kind_of(board[cell])];
      cells.push_back(cell);
      board.exchange(cell, cells[random_.below(cells.size())]);
    }
    return board;
  }

  void draw_from_layer(int distance, std::uint64_t size,
                       const std::function<Board(std::uint64_t)>& board_at) {
    const std::size_t count = wanted_.extract(distance).mapped();
    if (options_.unique && count > size) {
      throw InputError(fmt::format("{} has only {} at the distance {}, not {}", goal_.shape().name(),
                                   count_of(size, "board"), distance, format_count(count)));
    }
    std::unordered_set<std::uint64_t> drawn;
    for (std::size_t made = 0; made < count;) {
      const std::uint64_t index = random_.below(size);
      if (options_.unique && !drawn.insert(index).second) continue;
      if (++made % 1024 == 0) throw_if_stopped(limits_);
      boards.push_back({with_kinds_shuffled(board_at(index)), distance, true});
    }
  }

  void draw_from_table(const ExactTable& table) {
    if (options_.farthest > 0 && ExactTable::Layer(table, options_.farthest).size() == 0) {
      const auto distances = std::views::iota(1, std::min(options_.farthest, 1 << 10));
      const auto is_reached = [&](int distance) { return ExactTable::Layer(table, distance).size() > 0; };
      refuse_distance(
          static_cast<int>(std::ranges::partition_point(distances, is_reached) - distances.begin()));
    }
    while (!wanted_.empty()) {
      const ExactTable::Layer layer(table, wanted_.begin()->first);
      draw_from_layer(wanted_.begin()->first, layer.size(),
                      [&](std::uint64_t index) { return layer[index]; });
    }
  }

  void draw_from_near_layers() {
    constexpr std::uint64_t kMostListed = 150'000;
    if (count_meeting_patterns(goal_) > kMostListed) return;
    const auto frontier = make_frontier(goal_, {.keep_paths = true});
    std::uint64_t listed = 0;
    for (int distance = 0; !wanted_.empty() && (listed += frontier->stored_in_layer()) <= kMostListed;
         ++distance) {
      if (frontier->stored_in_layer() == 0) refuse_distance(distance - 1);
      frontier->advance(limits_, /*only_count=*/false);
      if (!wanted_.contains(distance)) continue;
      std::vector<std::vector<Tile>> layer;
      std::mutex mutex;
      frontier->for_each_expanded([&](const Board& board) {
        const std::scoped_lock lock(mutex);
        layer.emplace_back(board.tiles().begin(), board.tiles().end());
      });
      std::ranges::sort(layer);
      draw_from_layer(distance, layer.size(),
                      [&](std::uint64_t index) { return goal_.board.rearranged(layer[index]); });
    }
  }

  /// Only where random boards are solved in milliseconds, and for distances that they have a chance of.
  void draw_by_rejection() {
    constexpr std::size_t kRound = 64;
    const Shape& shape = goal_.shape();
    if (!shape.is_plain() || shape.cells() > 16 || std::min(shape.rows(), shape.columns()) < 3) return;
    const int least = shape.cells() * (shape.rows() + shape.columns()) / 3;
    const auto is_wanted = [&] { return wanted_.lower_bound(least) != wanted_.end(); };
    std::size_t budget = 1000;
    for (const auto& [distance, count] : wanted_) budget += distance >= least ? 30 * count : 0;
    for (std::size_t drawn = 0; drawn < budget && is_wanted(); drawn += kRound) {
      std::vector<Solved> round;
      round.reserve(kRound);
      for (std::size_t at = 0; at < kRound; ++at) round.push_back({random_solvable(goal_.board, random_)});
      for_ranges(kRound, 1,
                 [&](std::size_t at, std::size_t) { round[at].moves = shortest(round[at].board, limits_); });
      for (Solved& solved : round) {
        if (!keep(solved.board, static_cast<int>(solved.moves.size()), true) &&
            (!farthest_ || solved.moves.size() > farthest_->moves.size()))
          farthest_ = std::move(solved);
      }
    }
    typical_ = least * 5 / 4;
  }

  void draw_by_walks() {
    for (Stopwatch idle; !wanted_.empty();) {
      std::vector<int> distances;
      for (const auto& [distance, count] : wanted_) distances.insert(distances.end(), count, distance);
      const std::uint64_t seed = random_.below(UINT64_MAX);
      std::vector<std::optional<Board>> found(distances.size());
      std::atomic<std::size_t> next = 0;
      std::atomic<Stop> stop = Stop::none;
      for_ranges(thread_count(), 1, [&](std::size_t, std::size_t) {
        try {
          for (std::size_t at = next++; at < found.size() && stop == Stop::none; at = next++)
            found[at] = walk_to(distances[at], Random(seed + at),
                                limits_.deadline ? limits_ : limits_.within(kSecondsForABoard));
        } catch (const Stopped& stopped) {
          stop = stopped.reason();
        }
      });
      for (std::size_t at = 0; at < found.size(); ++at) {
        if (const std::optional<Board>& board = found[at]; board && keep(*board, distances[at], false))
          idle = {};
      }
      if (stop != Stop::none) throw Stopped(stop);
      if (!limits_.deadline && idle.seconds() > kSecondsForABoard) throw Stopped(Stop::timeout);
    }
  }

  /// A random walk that seldom steps towards the goal. Each step takes one iteration of a search.
  Board walk_to(int distance, Random random, const Limits& limits) {
    Solved at = farthest_ && distance > typical_ ? *farthest_ : Solved{random_target(goal_, random)};
    const std::span<const Move> moves = goal_.shape().moves();
    // A start that others share is left behind first.
    for (int least_steps = at.moves.empty() ? 0 : 20; least_steps > 0 || std::ssize(at.moves) != distance;) {
      throw_if_stopped(limits);
      const Move move = moves[random.below(moves.size())];
      Board child = at.board;
      if (!child.try_move(move)) continue;
      Moves by_parent(at.moves.size() + 1, opposite(move));
      std::ranges::copy(at.moves, by_parent.begin() + 1);
      Moves its = shortest(child, limits, {&by_parent, static_cast<int>(at.moves.size()) - 1});
      const bool is_closer =
          std::abs(std::ssize(its) - distance) <= std::abs(std::ssize(at.moves) - distance);
      if (!is_closer && least_steps <= 0 && random.below(8) != 0) continue;
      at = {std::move(child), std::move(its)};
      --least_steps;
    }
    return at.board;
  }

  Moves shortest(const Board& board, const Limits& limits, const Hints& hints = {}) {
    Solution solution = state_.search(board, goal_, limits, hints);
    if (solution.status == Status::solved) return std::move(solution.moves);
    throw_if_stopped(limits);
    throw LimitError(solution.reason.empty() ? "the search ran out of memory" : solution.reason);
  }

  bool keep(const Board& board, int distance, bool is_uniform) {
    const auto wanted = wanted_.find(distance);
    if (wanted == wanted_.end() || (options_.unique && !seen_.insert(pattern_of(board, goal_)).second))
      return false;
    if (--wanted->second == 0) wanted_.erase(wanted);
    boards.push_back({board, distance, is_uniform});
    limits_.report(
        {"scrambling", "boards", static_cast<double>(boards.size()), static_cast<double>(options_.count)});
    return true;
  }

  LabellerState& state_;
  const Goal& goal_;
  const GradeOptions& options_;
  const Limits& limits_;
  Random random_;
  std::map<int, std::size_t> wanted_;  ///< by distance: how many are still to come
  std::set<std::vector<Tile>> seen_;
  std::optional<Solved> farthest_;  ///< of the random boards that were not kept
  int typical_ = 0;                 ///< about their mean distance
};

}  // namespace

GradedBoards Labeller::scramble(const Goal& goal, const GradeOptions& options, const Limits& limits) const {
  if (!counts_moves(state_->solver.options.metric))
    throw InputError("boards are graded in the metric single");
  if (options.nearest < 0 || options.farthest < options.nearest)
    throw InputError("a range of distances starts at 0 or more, and rises");
  if (goal.shape().cells() == 1 && options.farthest > 0)
    throw InputError("a shape of one cell has only the distance 0");
  require_memory(
      static_cast<double>(options.count) * (2 * sizeof(GradedBoard) + 64 + 4.0 * goal.shape().cells()),
      "the list of boards", limits);
  Grader grader(*state_, goal, options, limits);
  Stop stop = Stop::none;
  try {
    run_on_threads(limits, [&] { grader.run(); });
  } catch (const Stopped& stopped) {
    stop = stopped.reason();
  }
  if (stop == Stop::timeout && !limits.deadline)
    limits.notify(
        fmt::format("with no time limit, the search for one board ends after {} seconds", kSecondsForABoard));
  std::map<int, std::vector<GradedBoard>> by_distance;
  for (GradedBoard& board : grader.boards) by_distance[board.distance].push_back(std::move(board));
  GradedBoards graded{.stop = stop};
  for (auto& [distance, boards] : by_distance) std::ranges::move(boards, std::back_inserter(graded.boards));
  return graded;
}

}  // namespace taquin
