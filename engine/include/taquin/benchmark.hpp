#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "taquin/notation.hpp"
#include "taquin/solver.hpp"
#include "taquin/summary.hpp"

namespace taquin {

/// One algorithm with one heuristic, built in or your own.
struct Contender {
  std::string name;  ///< for the column `solver`
  SolveOptions options;

  /// Named as the program names it, such as "ida/pdb" or "astar/manhattan/heavy/w=2".
  static Contender of(SolveOptions options);
};

/// A run's place in its benchmark. All count from 0, and `number` goes by contender, repeat and instance.
struct Run {
  std::size_t number = 0;
  std::size_t contender = 0;
  std::size_t repeat = 0;
  std::size_t instance = 0;
};

/// A run that has just been made.
struct RunResult {
  Run run;
  Solution solution;
  std::optional<std::uint64_t> peak_memory;
  std::string processor;
};

/// What is kept of a run, new or resumed.
struct Outcome {
  Run run;
  Status status = Status::unsolved;
  bool wrong_length = false;  ///< whether it contradicts the known length
  Figures figures;
};

/// Each contender on each instance, one run at a time.
struct Benchmark {
  std::vector<Contender> contenders;
  std::vector<Instance> instances;
  std::size_t repeats = 1;
  std::optional<double> seconds_each;
  Limits limits;  ///< for all runs together. Here `threads` of 0 means one
  MoveNotation notation = MoveNotation::blank;
  std::function<void(const Instance&, const RunResult&)> on_result;

  /// Adds an instance. Throws LimitError once there are too many runs, or too many boards for the memory.
  void add(Instance instance);
  [[nodiscard]] std::size_t runs() const { return contenders.size() * repeats * instances.size(); }
  [[nodiscard]] Run run(std::size_t number) const;
};

/// What to do about a file of results that is there already.
enum class OldResults : std::uint8_t { refuse, resume, replace };

/// What OldResults::refuse throws.
class ResultsExistError : public InputError {
 public:
  using InputError::InputError;
};

struct BenchmarkResults {
  std::vector<Outcome> outcomes;  ///< in the order of the runs, less those that the limits left unmade
  Summary summary;
};

/// Makes the runs, and writes each at once to any `file`: as CSV, or as JSON if its extension says so.
/// Throws InputError before the first run for a benchmark that makes no sense, or a file of another one.
BenchmarkResults run_benchmark(const Benchmark& benchmark,
                               const std::optional<std::filesystem::path>& file = {},
                               OldResults old = OldResults::refuse);

}  // namespace taquin
