#include <fmt/format.h>

#include <algorithm>

#include "cli/board_source.hpp"
#include "cli/inputs.hpp"
#include "cli/solving.hpp"
#include "output/console.hpp"
#include "output/explanation.hpp"
#include "output/judgement.hpp"
#include "output/signals.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {
namespace {

ForecastOptions forecast_options(const Arguments& arguments, const Instance& instance, Metric metric) {
  const int highest = rules_of(metric).price == nullptr ? 10'000 : 1'000'000;
  if (arguments.text("bound") != "known")
    return {arguments.integer("bound", 0, highest), arguments.has("check")};
  if (!counts_moves(metric)) throw InputError("--bound known is for the metric single, as known lengths are");
  if (!instance.known_length)
    throw InputError(
        fmt::format("--bound known needs lengths, and board {} has none", printable(instance.id)));
  return {*instance.known_length - 2, arguments.has("check")};
}

std::string in_words(const Instance& instance, const Forecast& forecast, const SolveOptions& options,
                     bool was_bound_given) {
  const Metric metric = options.metric;
  const std::string where = describe(*instance.goal);
  if (!forecast.bound) return fmt::format("{} ({})", name_of(forecast.status, kStatusNames), where);
  if (*forecast.bound < 0) return fmt::format("there is no shorter length to rule out ({})", where);
  const std::string work =
      options.weight > 1 ? fmt::format("the iteration up to g + {} h = {}", options.weight, *forecast.bound)
                         : "ruling out solutions of up to " + format_cost(*forecast.bound, metric);
  std::string words = fmt::format(
      "{} takes about {} expansions and {} ({}; {} {} with {})", work, format_estimate(forecast.expanded),
      console::format_duration(forecast.seconds), where, forecast.algorithm,
      name_of(forecast.direction, kDirectionNames), printable(forecast.heuristic));
  if (forecast.real_expanded) {
    words += fmt::format("; it took {} and {}", format_count(*forecast.real_expanded),
                         console::format_duration(forecast.real_seconds.value_or(0)));
  }
  if (forecast.status != Status::solved)
    words += fmt::format("; cut short: {}", name_of(forecast.status, kStatusNames));
  if (was_bound_given) return words;
  if (!forecast.assumed_length)
    return words +
           "\n  a quick search got as far as that iteration. A real one may end early in it, or need later "
           "ones";
  words += fmt::format("\n  that assumes that no solution beats the {} which a quick search found",
                       format_cost(*forecast.assumed_length, metric));
  if (forecast.expanded_if_shorter) {
    words += fmt::format("; if {} suffice, the proof takes about {} expansions and {}",
                         *forecast.assumed_length - 2, format_estimate(*forecast.expanded_if_shorter),
                         console::format_duration(forecast.seconds_if_shorter.value_or(0)));
  }
  return words;
}

/// What the time limit cost, and what would get it.
std::string_view timeout_advice(const Forecast& forecast, const ForecastOptions& options) {
  if (forecast.bound && options.check)
    return "the count is not finished: raise --time-limit, or drop --check";
  if (forecast.bound) return "the forecast is a rough one: raise --time-limit";
  if (options.bound) return "there is no forecast yet: raise --time-limit";
  return "there is no forecast yet: raise --time-limit, or give --bound to skip the search for a solution";
}

std::vector<Field> forecast_row(const Instance& instance, const Forecast& forecast) {
  const bool is_known = forecast.bound.has_value();
  const auto figure = [&](const Field& field) { return is_known ? field : Field(); };
  const auto whole = [](std::optional<double> count) {
    return Field::digits(count ? fmt::format("{:.0f}", *count) : "");
  };
  return {instance.id,
          instance.board.shape().name(),
          instance.goal->name,
          forecast.bound,
          figure(whole(forecast.expanded)),
          figure(forecast.seconds),
          forecast.status == Status::solved ? "forecast" : name_of(forecast.status, kStatusNames),
          figure(forecast.algorithm),
          figure(forecast.heuristic),
          figure(name_of(forecast.direction, kDirectionNames)),
          forecast.real_expanded,
          forecast.real_seconds,
          forecast.assumed_length,
          whole(forecast.expanded_if_shorter),
          forecast.seconds_if_shorter};
}

ExitCode run_forecast(const Arguments& arguments) {
  const SolveOptions chosen = solve_options(arguments);
  const Solver solver(chosen);
  BoardSource boards(arguments);
  Report report(
      destination_of(arguments),
      "id,shape,goal,bound,expanded,seconds,status,algorithm,heuristic,direction,real_expanded,real_seconds,"
      "assumed_length,expanded_if_shorter,seconds_if_shorter");
  ExitCode code = ExitCode::done;
  while (const auto instance = stop_requested() ? std::nullopt : boards.next()) {
    const ForecastOptions options = forecast_options(arguments, *instance, chosen.metric);
    Forecast forecast = solver.forecast(instance->board, *instance->goal, options, command_limits(arguments));
    if (forecast.status == Status::timeout) forecast.reason = timeout_advice(forecast, options);
    report.text(fmt::format("{}{}\n", boards.prefix(*instance),
                            in_words(*instance, forecast, chosen, arguments.has("bound"))));
    report.row(forecast_row(*instance, forecast));
    report.flush();
    code = worst(code, judge(*instance, forecast));
  }
  report.finish();
  return code;
}

}  // namespace

Command forecast_command() {
  std::vector<Option> options = solver_options(cost_options(
      {{"bound", "N|known",
        "the length or cost to rule out (default: just below a quick search's); known: the file's, less 2"},
       {"check", "", "also make the whole iteration, and count it"}}));
  std::erase_if(options,
                [](const Option& option) { return option.name == "optimal" || option.name == "moves"; });
  std::ranges::find(options, "algorithm", &Option::name)->help = "auto, ida or meet";
  return {.name = "forecast",
          .operands = "[BOARD]",
          .summary = "estimate the work of proving a solution shortest",
          .options = std::move(options),
          .examples = {"forecast @board.txt",
                       "forecast --suite 5x5-easy --algorithm ida --heuristic pdb --bound known --check"},
          .run = run_forecast};
}

}  // namespace taquin::cli
