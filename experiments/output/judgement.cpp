#include "output/judgement.hpp"

#include <fmt/format.h>

#include "output/console.hpp"
#include "taquin/front_end/solution_row.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {
namespace {

ExitCode code_of_answer(Status status, bool wrong_length) {
  if (status == Status::solved) return wrong_length ? ExitCode::no : ExitCode::done;
  if (status == Status::unsolvable) return ExitCode::no;
  return status == Status::unsupported ? ExitCode::bad_input : ExitCode::limit;
}

}  // namespace

ExitCode judge(const Instance& instance, const Solution& solution) {
  if (!solution.reason.empty())
    console::complain(fmt::format("board {}: {}", printable(instance.id), solution.reason));
  const auto fault = contradiction(instance, solution);
  if (fault) {
    console::complain(fmt::format("WRONG LENGTH: the file gives board {} the length {}, but {}",
                                  printable(instance.id), instance.known_length.value_or(0), *fault));
  }
  return code_of_answer(solution.status, fault.has_value());
}

ExitCode judge(const Instance& instance, const Forecast& forecast) {
  if (!forecast.reason.empty())
    console::complain(fmt::format("board {}: {}", printable(instance.id), forecast.reason));
  return code_of_answer(forecast.status, false);
}

ExitCode judge(const Instance& instance, const Label& label, Metric metric) {
  if (!instance.known_length && label.reason.empty()) return code_of_answer(label.status, false);
  return judge(instance, Solution{.status = label.status,
                                  .reason = label.reason,
                                  .optimal = true,
                                  .metric = metric,
                                  .cost = label.distance.value_or(0)});
}

ExitCode exit_code_of(const Benchmark& benchmark, const BenchmarkResults& results) {
  ExitCode code = results.outcomes.size() < benchmark.runs() ? ExitCode::limit : ExitCode::done;
  for (const Outcome& outcome : results.outcomes)
    code = worst(code, code_of_answer(outcome.status, outcome.wrong_length));
  return code;
}

}  // namespace taquin::cli
