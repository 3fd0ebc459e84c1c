#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "taquin/front_end/report.hpp"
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
  std::function<void(const std::string&)> on_notice;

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

// The parts of `run_benchmark`, for those who share out the runs themselves. The benchmark must outlive them.

/// The results of a benchmark: those of its file, if it is resumed, and the new ones as they come.
class ResultLog {
 public:
  /// Throws as `run_benchmark` does, with the file unchanged.
  ResultLog(const Benchmark& benchmark, std::optional<Destination> destination, OldResults old);

  [[nodiscard]] bool has(std::size_t run) const { return outcomes_[run].has_value(); }
  [[nodiscard]] std::size_t missing() const { return outcomes_.size() - count_; }
  /// What the resumed rows had for SolveOptions::default_partitions, where today's defaults differ.
  [[nodiscard]] const std::map<std::string, std::string>& default_partitions() const {
    return default_partitions_;
  }
  /// Writes the row out at once.
  void add(const RunResult& result);
  /// Closes the file.
  BenchmarkResults finish();

 private:
  void resume(File& file);
  void keep(const Outcome& outcome);
  void write(Report& report, const RunResult& result) const;
  void notify(const std::string& notice) const;

  const Benchmark& benchmark_;
  std::string settings_;
  std::vector<std::optional<Outcome>> outcomes_;
  std::size_t count_ = 0;
  std::map<std::string, std::string> default_partitions_;
  std::optional<Report> report_;
  std::vector<std::string> columns_;  ///< the file's, which a resumed one may have in any order
};

class BenchmarkRunner {
 public:
  /// To go on with a resumed log, give it that log's `default_partitions`. `fill` takes them by itself.
  explicit BenchmarkRunner(const Benchmark& benchmark,
                           std::map<std::string, std::string> default_partitions = {});

  /// Nothing for a run that the benchmark's limits cut short, since it measured nothing.
  std::optional<RunResult> run(std::size_t number);
  /// Makes the runs that the log lacks, until they are done or the limits say stop.
  void fill(ResultLog& log);

 private:
  const Benchmark& benchmark_;
  std::map<std::string, std::string> default_partitions_;
  std::string processor_;
  /// Only one contender's tables are in memory, so that peaks and limits are each its own.
  std::optional<Solver> solver_;
  std::size_t contender_ = 0;
};

}  // namespace taquin
