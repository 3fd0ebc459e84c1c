#pragma once

#include "bench/plan.hpp"
#include "bench/summary.hpp"
#include "taquin/report.hpp"

namespace taquin::cli {

/// What to do about a file of results that is there already.
enum class OldResults : std::uint8_t { refuse, resume, replace };

/// The results of a benchmark: those of its file, if it is resumed, and the new ones as they come.
class BenchLedger {
 public:
  /// Throws, with the file unchanged, if it may not be written or was made with other settings.
  BenchLedger(const BenchPlan& plan, Destination destination, OldResults old);

  [[nodiscard]] bool has(std::size_t run) const { return outcomes_[run].has_value(); }
  /// Writes the row out at once.
  void add(const std::vector<Field>& row);
  /// Closes the results, and returns the exit code that they add up to.
  ExitCode finish();

  [[nodiscard]] std::size_t missing() const { return plan_.runs() - count_; }
  [[nodiscard]] std::string summary() const { return summarise(plan_, outcomes_); }

 private:
  std::uint64_t read_old_rows(File& file);
  const Outcome& note(std::span<const std::string_view> row);

  const BenchPlan& plan_;
  std::vector<std::optional<Outcome>> outcomes_;
  std::size_t count_ = 0;
  ExitCode code_ = ExitCode::done;
  Report report_;
};

}  // namespace taquin::cli
