#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "taquin/board.hpp"
#include "taquin/heuristic.hpp"
#include "taquin/limits.hpp"

namespace taquin {

enum class Status : std::uint8_t { solved, unsolvable, timeout, memory, too_large, unsupported, interrupted };

/// Which move sequences IDA* skips: those that a machine knows to be duplicates, or only steps back.
enum class Pruning : std::uint8_t { fsm, parent };

struct SolveOptions {
  std::string algorithm = "auto";  ///< as on the command line
  std::string heuristic = "auto";  ///< as on the command line; only a label if `custom_heuristic` is set
  HeuristicFactory custom_heuristic;
  Pruning pruning = Pruning::fsm;
  bool optimal = false;                        ///< never settle for a solution that is not proved shortest
  bool all = false;                            ///< find every shortest solution
  std::optional<std::filesystem::path> cache;  ///< for tables; the default is the program's
  std::function<void(const std::string&)> on_notice;  ///< called from any thread
  /// The deadline moves by the time that tables take, so that many short searches do not each begin one.
  bool untimed_tables = false;
};

struct Solution {
  Status status = Status::unsupported;
  std::string reason;      ///< for the statuses memory, too_large and unsupported
  Moves moves;             ///< if solved; an interrupted job may also have some, its best so far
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
};

struct Workshop;

/// Solves boards, and keeps the tables that it loads for the next ones. Threads may share one.
class Solver {
 public:
  /// Throws InputError for an unknown algorithm or heuristic, or options that contradict each other.
  explicit Solver(SolveOptions options = {});

  /// Every solution has been replayed on a plain board. Throws InputError if the shapes differ.
  [[nodiscard]] Solution solve(const Board& board, const Board& goal, const Limits& limits = {}) const;

  /// The chosen heuristic for a goal, its tables loaded or built. Throws LimitError if they cannot be.
  [[nodiscard]] std::shared_ptr<const Heuristic> heuristic(const Board& goal,
                                                           const Limits& limits = {}) const;

 private:
  std::shared_ptr<Workshop> workshop_;
};

}  // namespace taquin
