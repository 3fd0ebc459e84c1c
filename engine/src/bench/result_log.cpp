#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "bench/description.hpp"
#include "bench/run_row.hpp"
#include "bench/settings.hpp"
#include "bench/summary.hpp"
#include "support/io/file.hpp"
#include "support/text/csv.hpp"
#include "taquin/front_end/benchmark_parts.hpp"
#include "taquin/front_end/solution_row.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

constexpr std::size_t kWidestId = 40;  // one longer id must not widen every row

Figures figures_of(const Solution& solution) {
  // Time is kept as the file keeps it, so that a summary of the file is the same.
  return {static_cast<double>(solution.moves.size()),
          static_cast<double>(solution.expanded),
          static_cast<double>(solution.generated),
          std::round(solution.seconds * 1e6) / 1e6,
          solution.first_estimate,
          solution.table_bytes,
          static_cast<double>(solution.cost)};
}

}  // namespace

ResultLog::ResultLog(const Benchmark& benchmark, std::optional<Destination> destination, OldResults old)
    : benchmark_(benchmark), columns_(split_record(bench_columns())) {
  require_sound(benchmark);
  settings_ = format_settings(benchmark);
  outcomes_.resize(benchmark.runs());
  for (const Contender& contender : benchmark.contenders)
    name_width_ = std::max(name_width_, contender.name.size());
  for (const Instance& instance : benchmark.instances)
    id_width_ = std::max(id_width_, std::min(instance.id.size(), kWidestId));
  const bool resumes = old == OldResults::resume;
  const bool is_csv_file = destination && names_file(destination->path) && destination->format == Format::csv;
  if (resumes && !is_csv_file) throw InputError("only a CSV file can be resumed");
  if (!destination) return;
  File* const file = report_.emplace(*std::move(destination), bench_columns(), resumes).old_content();
  if (file == nullptr || file->size() == 0) return;
  if (old == OldResults::refuse)
    throw ResultsExistError(fmt::format("{} exists: it can be resumed or replaced", file->name()));
  if (resumes) resume(*report_, *file);
}

void ResultLog::keep(const Outcome& outcome) {
  outcomes_[outcome.run.number] = outcome;
  ++count_;
}

void ResultLog::write(Report& report, const RunResult& result) const {
  const Solution& solution = result.solution;
  if (report.is_text()) {
    report.text(fmt::format("{:<{}}  board {:<{}}  {:<11} {:>5} moves {:>15} expanded {:>11.6f} s{}\n",
                            printable(benchmark_.contenders[result.run.contender].name), name_width_,
                            printable(benchmark_.instances[result.run.instance].id), id_width_,
                            name_of(solution.status, kStatusNames),
                            solution.status == Status::solved ? std::to_string(solution.moves.size()) : "-",
                            format_count(solution.expanded), solution.seconds,
                            counts_moves(solution.metric) || solution.status != Status::solved
                                ? ""
                                : ", cost " + format_count(solution.cost)));
  } else {
    report.row(run_row(benchmark_, result, settings_, columns_));
  }
  report.flush();
}

void ResultLog::add(const RunResult& result) {
  const Run run = benchmark_.run(result.run.number);
  if (has(run.number)) throw InputError(fmt::format("the log has run {} already", run.number));
  const Instance& instance = benchmark_.instances[run.instance];
  keep({run, result.solution.status, contradiction(instance, result.solution).has_value(),
        figures_of(result.solution)});
  if (report_) write(*report_, result);
  if (benchmark_.on_result) benchmark_.on_result(instance, result);
  benchmark_.limits.report(
      {"benchmark", "runs", static_cast<double>(count_), static_cast<double>(outcomes_.size())});
}

BenchmarkResults ResultLog::finish() {
  BenchmarkResults results;
  results.outcomes.reserve(count_);
  for (const auto& outcome : outcomes_) {
    if (outcome) results.outcomes.push_back(*outcome);
  }
  results.summary = summary_of(benchmark_, results.outcomes);
  if (report_) {
    report_->text('\n' + results.summary.text());
    report_->finish();
    report_.reset();
  }
  return results;
}

}  // namespace taquin
