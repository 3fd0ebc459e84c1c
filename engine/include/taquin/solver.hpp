#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taquin/board.hpp"
#include "taquin/checkpoint.hpp"
#include "taquin/communicator.hpp"
#include "taquin/heuristic.hpp"
#include "taquin/instances.hpp"
#include "taquin/limits.hpp"
#include "taquin/metric.hpp"

namespace taquin {

enum class Status : std::uint8_t {
  solved,
  unsolvable,
  timeout,
  memory,
  too_large,
  unsupported,
  interrupted,
  unsolved  ///< an algorithm of your own gave up, or offered moves that miss the goal
};
inline constexpr std::array<std::string_view, 8> kStatusNames{
    "solved", "unsolvable", "timeout", "memory", "too-large", "unsupported", "interrupted", "unsolved"};

/// Which move sequences IDA* skips: those that an automaton knows to be duplicates, or only steps back.
enum class Pruning : std::uint8_t { fsm, parent };
inline constexpr std::array<std::string_view, 2> kPruningNames{"fsm", "parent"};

/// Forward is from the start to the goal, and backward from the goal to the start.
enum class Direction : std::uint8_t { forward, backward };
inline constexpr std::array<std::string_view, 2> kDirectionNames{"forward", "backward"};

/// What an iteration of `SearchContext::prove` is: one walk from the start, a meeting of walks from both
/// ends, whichever is forecast to be quickest, or a walk on one thread as in Korf (1985). A meeting
/// finds one solution, by its length, to one board; for any other task `ida` takes its place. Every method
/// lists solutions as `ida`.
enum class ProofMethod : std::uint8_t { ida, meet, any, textbook };

/// The most cells that a heuristic, and so a search, takes.
inline constexpr int kMaxSearchCells = 64;

inline constexpr int kMaxSplit = 200;
inline constexpr double kMaxWeight = 100;

class SearchContext;

/// A search, built in or your own. See algorithm.hpp for what `run` is given.
struct Algorithm {
  std::string name;
  /// Called for each solvable board, perhaps for several at once.
  std::function<void(SearchContext&)> run;
  std::string summary;
  int max_cells = kMaxSearchCells;
  bool is_optimal = true;  ///< whether it can prove a solution shortest
  bool uses_heuristic = true;
  bool lists_all = false;                       ///< whether it heeds `SolveOptions::all`
  bool takes_weight = false;                    ///< and likewise `weight`
  std::vector<Metric> metrics{Metric::single};  ///< those that it heeds
  bool takes_sets = false;                      ///< whether it ends at any board that meets the goal
  bool takes_pruning = false;                   ///< whether it heeds `SolveOptions::pruning`
  bool takes_split = false;                     ///< and likewise `split` and `filter_bytes`
  bool shortens = false;                        ///< whether `Solver::shorten` may use it
  std::optional<ProofMethod> proof_method;      ///< needed by one that calls `SearchContext::prove`

  /// Whether that proof takes checkpoints, forecasts and ranks, as those of `auto`, `ida` and `meet` do.
  [[nodiscard]] bool has_planned_proof() const {
    return proof_method && proof_method != ProofMethod::textbook;
  }
};

/// The built-in ones.
[[nodiscard]] std::span<const Algorithm> algorithms();
/// Throws InputError.
[[nodiscard]] const Algorithm& find_algorithm(std::string_view name);

struct SolveOptions {
  std::string algorithm = "auto";  ///< as on the command line
  std::string heuristic = "auto";  ///< as on the command line; only a label if `custom_heuristic` is set
  HeuristicFactory custom_heuristic;
  Pruning pruning = Pruning::fsm;
  bool optimal = false;                        ///< never settle for a solution that is not proved shortest
  bool all = false;                            ///< find every shortest solution
  std::optional<std::filesystem::path> cache;  ///< for tables; the default is the program's
  /// The deadline moves by the time that a named heuristic's tables take, or a Labeller's exact table, so
  /// that many short searches do not each begin one.
  bool untimed_tables = false;
  std::optional<Algorithm> custom_algorithm;  ///< in place of `algorithm`
  /// For an algorithm that `has_planned_proof`. Each board has a folder of its own in this one.
  std::optional<Checkpointing> checkpoint;
  /// For `meet`, in place of what it would choose: how many detours of two moves past the middle the side
  /// from the start goes, from -kMaxSplit to kMaxSplit, and the size of the other side's filter.
  std::optional<int> split;
  std::optional<std::uint64_t> filter_bytes;
  double weight = 1;  ///< a solution may cost this many times the least; from 1 to kMaxWeight
  Metric metric = Metric::single;
};

struct Solution {
  Status status = Status::unsupported;
  std::string reason;      ///< why there is no solution, or why its proof is void
  Moves moves;             ///< if solved; with another status, any best so far
  std::vector<Moves> all;  ///< every shortest solution, if asked for; if stopped, those found so far
  bool optimal = false;
  int lower_bound = 0;  ///< proved, also when the search was stopped

  std::string algorithm;  ///< the one that gave the answer, and likewise the next two
  std::string heuristic;
  std::optional<Pruning> pruning;
  std::optional<int> first_estimate;
  std::vector<std::uint64_t> table_checksums;
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
  double seconds = 0;        ///< searching
  double table_seconds = 0;  ///< building and loading tables

  std::optional<Direction> direction;        ///< of the last iteration of `ida` or `meet`
  std::optional<std::uint64_t> table_bytes;  ///< of the heuristic's distinct tables

  /// As the options had them. `optimal` and `lower_bound` speak of the cost.
  double weight = 1;
  Metric metric = Metric::single;
  std::int64_t cost = 0;  ///< of `moves`
};

struct ForecastOptions {
  /// The length that the iteration is to rule out. The default is what a quick beam finds, less 2.
  std::optional<int> bound;
  bool check = false;  ///< also make the whole iteration, and count it
};

/// The work of one whole iteration, by weighted sampling.
struct Forecast {
  Status status = Status::unsupported;  ///< `solved` if all that was asked for is here
  std::string reason;

  std::optional<int> bound;  ///< empty if there is no forecast
  double expanded = 0;
  double seconds = 0;  ///< on the threads that the limits allow

  std::string algorithm;  ///< `ida` or `meet`, as the search would choose; likewise the next two
  std::string heuristic;
  Direction direction = Direction::forward;

  std::optional<std::uint64_t> real_expanded;  ///< these two with `check`
  std::optional<double> real_seconds;

  /// With no bound given: the length of the quick beam's solution, which the forecast takes for the shortest.
  std::optional<int> assumed_length;
  /// The work if the shortest has 2 moves less than that. Both are empty where it cannot have.
  std::optional<double> expanded_if_shorter;
  std::optional<double> seconds_if_shorter;
};

struct SolverState;

/// Solves boards, and keeps the tables that it loads for the next ones. Threads may share one.
class Solver {
 public:
  /// Throws InputError for an unknown algorithm or heuristic, or options that contradict each other.
  explicit Solver(SolveOptions options = {});

  /// Every solution has been replayed on a plain board. Throws InputError if the shapes or the tiles differ.
  [[nodiscard]] Solution solve(const Board& board, const Goal& goal, const Limits& limits = {}) const;

  /// The same, with the subtrees of large iterations shared among ranks. All ranks call it, with the same
  /// options and boards, and rank 0, whose deadline counts for all, gets the solution. Only an algorithm that
  /// `has_planned_proof` gives the others work.
  [[nodiscard]] Solution solve(const Board& board, const Goal& goal, const Limits& limits,
                               Communicator& communicator) const;

  /// A way from `board` to where `moves` lead that is never longer, whatever stops it. Like `auto`, it takes
  /// at most 10 seconds unless there is a deadline. Throws InputError for an illegal move, and unless the
  /// algorithm `shortens`, as `auto` does.
  [[nodiscard]] Solution shorten(const Board& board, const Moves& moves, const Limits& limits = {}) const;

  /// With the strongest heuristic that the options allow. Throws InputError unless the algorithm
  /// `has_planned_proof`.
  [[nodiscard]] Forecast forecast(const Board& board, const Goal& goal, const ForecastOptions& options = {},
                                  const Limits& limits = {}) const;

  /// For when a board's answer is safe. Those of other boards stay.
  void remove_checkpoint(const Board& board, const Goal& goal) const;

  /// Solves boards side by side; threads with no board help with a hard one. `limits` hold for all together.
  [[nodiscard]] std::vector<Solution> solve_many(std::span<const Board> boards, const Goal& goal,
                                                 const Limits& limits = {},
                                                 std::optional<double> seconds_each = {}) const;

  /// The same for the boards that `next` gives until it gives none, in constant memory. `on_solution` is
  /// called in their order, one call at a time. If `next` throws, the boards before it are finished first.
  void solve_many(const std::function<std::optional<Instance>()>& next,
                  const std::function<void(const Instance&, const Solution&)>& on_solution,
                  const Limits& limits = {}, std::optional<double> seconds_each = {}) const;

  /// The chosen heuristic for a goal, its tables loaded or built. Throws LimitError if they cannot be.
  /// For tables, `follow` is a hundred times as fast as `estimate`.
  [[nodiscard]] std::shared_ptr<const IncrementalHeuristic> incremental_heuristic(
      const Goal& goal, const Limits& limits = {}) const;
  /// Its name, with what `auto` and `pdb` mean on this shape spelt out.
  [[nodiscard]] std::string heuristic_name(const Shape& shape) const;
  /// Throws InputError if a named partition is misspelt, and LimitError if it is too large. Builds nothing.
  void require_heuristic_fits(const Goal& goal) const;

  [[nodiscard]] const Algorithm& algorithm() const;

 private:
  friend class BenchmarkRunner;

  /// For a resumed benchmark: by a shape's name, the partition that its rows had for the default.
  Solver(SolveOptions options, std::map<std::string, std::string> default_partitions);

  std::shared_ptr<SolverState> state_;
};

}  // namespace taquin
