#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "taquin/benchmark.hpp"
#include "taquin/front_end/files.hpp"
#include "taquin/front_end/report.hpp"

// The parts of `run_benchmark`, for those who share out the runs themselves. The benchmark must outlive them.
namespace taquin {

/// The results of a benchmark: those of its file, if it is resumed, and the new ones as they come.
class ResultLog {
 public:
  /// Throws as `run_benchmark` does, with the file unchanged.
  ResultLog(const Benchmark& benchmark, std::optional<Destination> destination, OldResults old);

  [[nodiscard]] bool has(std::size_t run) const { return outcomes_[run].has_value(); }
  [[nodiscard]] std::size_t missing() const { return outcomes_.size() - count_; }
  /// By a shape's name, the partition that the resumed rows had for the default, where today's differs.
  [[nodiscard]] const std::map<std::string, std::string>& default_partitions() const {
    return default_partitions_;
  }
  /// Writes the row out at once.
  void add(const RunResult& result);
  /// Closes the file.
  BenchmarkResults finish();

 private:
  /// Throws InputError if the file is not this benchmark's, and FileError if it is damaged.
  void resume(Report& report, File& file);
  void keep(const Outcome& outcome);
  void write(Report& report, const RunResult& result) const;

  const Benchmark& benchmark_;
  std::string settings_;
  std::vector<std::optional<Outcome>> outcomes_;
  std::size_t count_ = 0;
  std::size_t name_width_ = 0;  ///< these two align the rows of text
  std::size_t id_width_ = 0;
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

/// As `summarise_files`, for rows that have been read.
[[nodiscard]] Summary summarise_rows(std::span<const CsvRow> rows);

}  // namespace taquin
