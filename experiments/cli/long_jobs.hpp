#pragma once

#include "cli/executor.hpp"
#include "taquin/front_end/report.hpp"

// What commands share for searches of hours: checkpoints, and knowing the cost beforehand.
namespace taquin::cli {

/// A command's `own` options, followed by those for checkpoints.
[[nodiscard]] std::vector<Option> checkpoint_options(std::vector<Option> own);
/// The same, and those for dry runs.
[[nodiscard]] std::vector<Option> long_job_options(std::vector<Option> own);

[[nodiscard]] std::optional<Checkpointing> checkpointing(const Arguments& arguments);

/// --dry-run is added to the command of a real job, whose results may be there already.
[[nodiscard]] Destination plan_destination(const Arguments& arguments);

/// The report of --dry-run.
class DryRun {
 public:
  DryRun(const Arguments& arguments, const Executor& executor);

  [[nodiscard]] int ranks() const { return ranks_; }
  /// For each rank. Other ranks than these are planned for other machines, whose memory is not known.
  [[nodiscard]] std::uint64_t memory() const { return memory_; }
  void add(const Shape& shape, std::string_view search, const SweepNeeds& needs);
  /// For work that ranks do not share, and whose memory cannot be foreseen or is slight.
  void add_unshared(const Shape& shape, std::string_view search, std::string_view remark);
  ExitCode finish();

 private:
  Report report_;
  int ranks_;
  std::uint64_t memory_;
};

}  // namespace taquin::cli
