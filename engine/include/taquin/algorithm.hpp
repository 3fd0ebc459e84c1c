#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "taquin/errors.hpp"
#include "taquin/pruning.hpp"
#include "taquin/solver.hpp"

namespace taquin {

class SearchHeuristic;

/// What a Solution will say of how it was found. Nothing that a search does depends on it.
struct SearchNotes {
  std::string algorithm;
  std::string heuristic;  ///< if it is not one that the context gave
  std::optional<Pruning> pruning;
  std::optional<int> first_estimate;
  std::optional<Direction> direction;
  std::string early_end;  ///< the limit, other than time, that kept a proof from coming

  /// Names the part of an algorithm that gave the answer.
  void credit(std::string part, std::string its_heuristic = "") {
    algorithm = std::move(part);
    heuristic = std::move(its_heuristic);
  }
};

/// What an algorithm gets for one solvable board, and where it leaves its results. Threads may share it,
/// but for the group of members that says otherwise.
///
/// An algorithm ends by returning, or by throwing Stopped, LimitError or UnsupportedError. What it has
/// offered, proved and counted is kept either way.
class SearchContext {
 public:
  SearchContext(const SearchContext&) = delete;
  SearchContext& operator=(const SearchContext&) = delete;

  [[nodiscard]] const Board& start() const { return start_; }
  /// If the goal is a set, a board of it that the start can reach.
  [[nodiscard]] const Board& goal() const { return target_ ? *target_ : wanted_.board; }
  [[nodiscard]] const Goal& wanted() const { return wanted_; }
  [[nodiscard]] bool meets_goal(const Board& board) const { return wanted_.is_met_by(board); }
  [[nodiscard]] const SolveOptions& options() const { return options_; }
  [[nodiscard]] virtual const Limits& limits() const = 0;

  /// The moves of a blank in `cell`. This and the heuristic take at most kMaxSearchCells.
  [[nodiscard]] virtual std::span<const Step> steps(Cell cell) = 0;
  /// The solver's, towards the goal or back to the start. Unless `expect` was called, `auto` is the strongest
  /// whose tables fit the memory and can be had within the time limit. It lives as long as the context.
  [[nodiscard]] const IncrementalHeuristic& heuristic(Direction direction = Direction::forward) {
    return current_heuristic(direction);
  }

  /// Calls `task(0)` to `task(count - 1)` on the threads that the limits allow. What one throws comes out
  /// here.
  void in_parallel(std::size_t count, const std::function<void(std::size_t)>& task);

  /// Adds to the counts of nodes. Threads share them, so call it for many nodes at a time.
  void count(std::uint64_t expanded, std::uint64_t generated);
  [[nodiscard]] std::uint64_t generated() const { return generated_; }
  /// Reports progress, and throws Stopped if the time or the memory is used up. Call it every few
  /// milliseconds.
  virtual void check_limits() = 0;

  /// Replays moves from the start, and keeps them if they are the cheapest solution so far.
  void offer(Moves moves);
  /// For `options().all`: shortest solutions, which are offered too.
  void offer_all(std::vector<Moves> solutions);
  /// The length of the shortest solution offered.
  [[nodiscard]] std::optional<int> best_length() const;
  /// Its cost in `options().metric`. Bounds are costs too, which by default are lengths.
  [[nodiscard]] std::optional<std::int64_t> best_cost() const;

  /// Says that no solution is shorter. A solution is optimal once the bound has reached its length.
  void prove_at_least(int length);
  /// It starts at the Manhattan distance. On a bipartite shape it is rounded up to the parity that every
  /// solution has.
  [[nodiscard]] int lower_bound() const { return lower_bound_; }
  [[nodiscard]] bool is_proved() const { return best_cost_ <= lower_bound_; }
  /// Whether a solution is proved to cost at most `options().weight` times the least.
  [[nodiscard]] bool is_within_weight() const {
    return static_cast<double>(best_cost_) <= options_.weight * lower_bound_;
  }
  /// By how much the costs of solutions differ at least: 2 if they all have one parity, and else 1.
  [[nodiscard]] int cost_step() const { return parity_ ? 2 : 1; }
  /// The best solution, with the bound and the counts.
  [[nodiscard]] Solution so_far();

  // These are for the thread that the algorithm was called on, outside `in_parallel`.

  /// Runs one part of an algorithm with at most `seconds` as its time limit. That they run out is no failure.
  virtual void run_within(double seconds, const std::function<void()>& part) = 0;
  /// Runs work whose time counts as that of tables, and not of the search. It must keep the limits it is
  /// given.
  virtual void make_tables(const std::function<void(const Limits&)>& work) = 0;
  /// The first call of an algorithm that improves until its time is up. It gets the tables of a named
  /// heuristic, and then sets a deadline of 10 seconds, unless there is one or the options ask for a proof.
  virtual void start_anytime() = 0;
  /// The limits without that deadline.
  [[nodiscard]] virtual Limits asked_limits() const = 0;
  /// Says that about `nodes` more are to be expanded, and returns whether that has changed what `heuristic`
  /// gives. `auto` moves to larger tables once the nodes of all such calls repay them, so an easy board waits
  /// for none.
  virtual bool expect(std::uint64_t nodes) = 0;
  /// One that knows the duplicates among about `walks` sequences of moves, each of which takes as long as
  /// expanding a node. The solver keeps it for other boards. It keeps every shortest solution if
  /// `options().all`, and only never steps back with `Pruning::parent` or in a metric other than `single`.
  [[nodiscard]] virtual std::shared_ptr<const PruningAutomaton> automaton(double walks) = 0;
  /// Settles the board by a table of all distances, and returns whether it has. The heuristic `exact` always
  /// has one, and `auto` once the boards that this did not settle have repaid it. Before a set's table is
  /// built, any proof gets a short try.
  virtual bool look_up() = 0;
  /// Iterative deepening by `Algorithm::proof_method`, from the bound and the solution so far. It returns
  /// once one is proved cheapest or within the weight of that, and with `options().all` once the list is
  /// whole. It takes the threads, the ranks and the checkpoint. After Stopped, another call goes on at the
  /// same bound. It keeps the finished part of an iteration of millions of nodes, but starts a listing or a
  /// meeting's filter anew.
  virtual void prove() = 0;
  [[nodiscard]] SearchNotes& notes() { return notes_; }

 private:
  friend class Search;  // the engine's side of it
  static constexpr int kNone = INT32_MAX;
  /// Who answers for the list of solutions: the algorithm, a proof that has not finished it, or one that has.
  enum class List : std::uint8_t { offered, cut, whole };

  SearchContext(const Board& start, const Goal& goal, const SolveOptions& options);
  virtual ~SearchContext() = default;
  virtual const IncrementalHeuristic& current_heuristic(Direction direction) = 0;
  /// Cuts off what follows the first board of a set.
  void require_solves(Moves& moves) const;
  /// Offers and lists them, and leaves `list_` to the caller.
  void add_to_list(std::vector<Moves> solutions);

  const Board& start_;
  const Goal& wanted_;
  std::optional<Board> target_;
  const SolveOptions& options_;
  std::optional<int> parity_;  ///< that every solution's cost has
  SearchNotes notes_;
  std::mutex mutex_;
  Moves best_;
  std::vector<Moves> all_;
  List list_ = List::offered;
  std::atomic<int> best_length_ = kNone;
  std::atomic<std::int64_t> best_cost_ = INT64_MAX;
  std::atomic<int> lower_bound_ = 0;
  std::atomic<std::uint64_t> expanded_ = 0;
  std::atomic<std::uint64_t> generated_ = 0;
};

/// What a search of at most kMaxSearchCells is to reach: the goal, or going backward the start.
class Target {
 public:
  explicit Target(const Board& board) : blank_(board.blank()) {
    if (board.shape().cells() > kMaxSearchCells) throw LimitError("a search takes at most 64 cells");
    std::ranges::copy(board.tiles(), wanted_.begin());
  }
  explicit Target(const Goal& goal) : Target(goal.board) {
    if (goal.is_plain()) return;
    blank_ = kAnywhere;
    for (int at = 0; at < goal.shape().cells(); ++at) {
      wanted_[at] = static_cast<std::uint8_t>(goal.wanted_in(at));
      kinds_[at] = goal.kind_of(at);
    }
  }

  [[nodiscard]] bool is_set() const { return blank_ == kAnywhere; }
  [[nodiscard]] bool is_met_by(Tiles tiles, Cell blank) const {
    const auto accepts = [&](std::uint8_t tile, std::uint8_t wanted) {
      return wanted == kinds_[tile] || wanted == static_cast<std::uint8_t>(Goal::kAny);
    };
    return blank == blank_ ? std::equal(tiles.begin(), tiles.end(), wanted_.begin())
                           : is_set() && std::equal(tiles.begin(), tiles.end(), wanted_.begin(), accepts);
  }

 private:
  static constexpr Cell kAnywhere = -1;

  Cell blank_;
  std::array<std::uint8_t, kMaxSearchCells> wanted_{};
  std::array<std::uint8_t, kMaxSearchCells> kinds_{};
};

/// A board that an Expander has reached, with its estimate. Copy it freely.
class SearchNode {
 public:
  [[nodiscard]] Tiles tiles() const { return {tiles_.data(), cells_}; }
  [[nodiscard]] Cell blank() const { return blank_; }
  /// The moves from the root.
  [[nodiscard]] int depth() const { return depth_; }
  [[nodiscard]] int estimate() const { return estimate_; }
  /// The last of those moves; the root has none.
  [[nodiscard]] Move move() const { return move_; }

 private:
  friend class Expander;

  int depth_;
  int estimate_;
  std::uint8_t cells_;
  std::uint8_t blank_;
  std::uint8_t previous_blank_;
  Move move_;
  alignas(16) std::array<std::uint8_t, kMaxSearchCells> tiles_;
  std::array<std::uint8_t, kMaxMemoBytes> memo_;
};

class Children {
 public:
  [[nodiscard]] const SearchNode* begin() const { return many_.empty() ? nodes_.data() : many_.data(); }
  [[nodiscard]] const SearchNode* end() const { return begin() + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  friend class Expander;

  std::size_t size_ = 0;
  std::array<SearchNode, kMoves.size()> nodes_;
  std::vector<SearchNode> many_;  ///< in their place, where a cell has more neighbours
};

/// The quick way to write a search: it makes moves, follows the heuristic, counts nodes and checks the
/// limits. Each thread needs its own.
class Expander {
 public:
  explicit Expander(SearchContext& search, Direction direction = Direction::forward);
  Expander(const Expander&) = delete;
  Expander& operator=(const Expander&) = delete;
  ~Expander();

  /// The start, or going backward the goal.
  [[nodiscard]] SearchNode root();
  /// All but the one that undoes the node's last move. Throws Stopped.
  [[nodiscard]] Children children(const SearchNode& node);
  /// Whether it meets the goal, or going backward is the start.
  [[nodiscard]] bool is_target(const SearchNode& node) const {
    return target_.is_met_by(node.tiles(), node.blank_);
  }

 private:
  SearchContext& search_;
  const SearchHeuristic& heuristic_;
  const Board& root_;
  std::size_t memo_bytes_;
  std::array<std::span<const Step>, kMaxSearchCells> steps_;
  Target target_;
  std::uint64_t expanded_ = 0;
  std::uint64_t generated_ = 0;
};

}  // namespace taquin
