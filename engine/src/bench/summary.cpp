#include "bench/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "bench/description.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

constexpr std::array kEachFigure{&Figures::length, &Figures::expanded, &Figures::generated, &Figures::seconds,
                                 &Figures::cost};
constexpr std::array kEachOptionalFigure{&Figures::first_estimate, &Figures::table_bytes};

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double mean_of(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// A figure that some lack is left out, since its average would be over other runs than the rest.
template <typename Average>
Figures averages_of(std::span<const Figures> several, Average average) {
  const auto known = [&](auto figure) {
    std::vector<double> values;
    for (const Figures& figures : several) {
      if (const std::optional<double> value = figures.*figure) values.push_back(*value);
    }
    return values;
  };
  Figures averages;
  for (const auto figure : kEachFigure) averages.*figure = average(known(figure));
  for (const auto figure : kEachOptionalFigure) {
    const std::vector<double> values = known(figure);
    if (values.size() == several.size()) averages.*figure = average(values);
  }
  return averages;
}

/// `repeats` are all of the solver's runs on one board.
void add_board(SolverSummary& solver, std::span<const Outcome> repeats) {
  ++solver.tried;
  std::vector<Figures> runs;
  for (const Outcome& outcome : repeats) {
    solver.wrong_lengths += outcome.wrong_length ? 1 : 0;
    solver.longest_seconds = std::max(solver.longest_seconds, outcome.figures.seconds);
    if (const auto bytes = outcome.figures.table_bytes)
      solver.table_bytes = std::max(solver.table_bytes.value_or(0), static_cast<std::uint64_t>(*bytes));
    runs.push_back(outcome.figures);
  }
  if (std::ranges::count(repeats, Status::solved, &Outcome::status) < std::ssize(repeats)) return;
  ++solver.solved;
  solver.by_board[repeats.front().run.instance] = averages_of(runs, median_of);
}

std::vector<std::size_t> boards_solved_by_all(const Summary& summary, std::span<const Outcome> outcomes) {
  // Lists that are crossed make pairings that can do nothing, which must not cost the others their means.
  std::set<std::size_t> taking_part;
  for (const Outcome& outcome : outcomes) {
    if (outcome.status != Status::unsupported) taking_part.insert(outcome.run.contender);
  }
  std::vector<std::size_t> boards;
  for (std::size_t board = 0; board < summary.board_ids.size(); ++board) {
    const auto solved = [&](std::size_t solver) {
      return summary.solvers[solver].by_board[board].has_value();
    };
    if (!taking_part.empty() && std::ranges::all_of(taking_part, solved)) boards.push_back(board);
  }
  return boards;
}

Figures means_of(const SolverSummary& solver, std::span<const std::size_t> boards) {
  std::vector<Figures> medians;
  for (const std::size_t board : boards) medians.push_back(solver.by_board[board].value_or(Figures()));
  return averages_of(medians, mean_of);
}

std::string extent_of(const SolverSummary& solver, std::size_t boards) {
  if (solver.runs < solver.planned_runs)
    return fmt::format("{} of {} runs", solver.runs, solver.planned_runs);
  return solver.tried < boards ? fmt::format("{} of {} boards", solver.tried, boards) : "";
}

std::string notes_on(const Summary& summary) {
  std::size_t planned = 0;
  std::size_t missing = 0;
  std::size_t wrong = 0;
  for (const SolverSummary& solver : summary.solvers) {
    planned += std::max(solver.planned_runs, solver.runs);
    missing += std::max(solver.planned_runs, solver.runs) - solver.runs;
    wrong += solver.wrong_lengths;
  }
  std::string text = summary.common_boards == 0 ? "No board was solved by all, so there are no means.\n"
                                                : fmt::format("Means are over the {} that all solved.\n",
                                                              count_of(summary.common_boards, "board"));
  if (missing > 0)
    text += fmt::format("PARTIAL: {} of {} not made, and left out.\n", format_count(missing),
                        count_of(planned, "run"));
  if (wrong > 0)
    text += fmt::format("WRONG LENGTH in {}: see the column wrong_length.\n", count_of(wrong, "run"));
  return text;
}

}  // namespace

std::optional<double> Figures::expanded_per_second() const {
  return seconds > 0 ? std::optional(expanded / seconds) : std::nullopt;
}

std::optional<double> Figures::generated_per_second() const {
  return seconds > 0 ? std::optional(generated / seconds) : std::nullopt;
}

Summary completed(Summary summary, std::vector<Outcome> outcomes) {
  for (SolverSummary& solver : summary.solvers) solver.by_board.resize(summary.board_ids.size());
  const auto place = [](const Outcome& outcome) {
    return std::pair(outcome.run.contender, outcome.run.instance);
  };
  std::ranges::sort(outcomes, {}, place);
  for (auto first = outcomes.begin(); first != outcomes.end();) {
    const auto last = std::ranges::upper_bound(first, outcomes.end(), place(*first), {}, place);
    add_board(summary.solvers[first->run.contender], {first, last});
    first = last;
  }
  const std::vector<std::size_t> common = boards_solved_by_all(summary, outcomes);
  summary.common_boards = common.size();
  for (SolverSummary& solver : summary.solvers) {
    if (solver.runs == 0) continue;
    solver.partial = extent_of(solver, summary.board_ids.size());
    if (!common.empty() && solver.solved > 0) solver.means = means_of(solver, common);
  }
  return summary;
}

Summary summary_of(const Benchmark& benchmark, std::vector<Outcome> outcomes) {
  Summary summary;
  for (const Instance& instance : benchmark.instances) summary.board_ids.push_back(instance.id);
  for (const Contender& contender : benchmark.contenders) {
    summary.solvers.push_back({.name = contender.name,
                               .family = contender.name,
                               .threads = threads_of(benchmark),
                               .planned_runs = benchmark.repeats * benchmark.instances.size(),
                               .weight = contender.options.weight});
  }
  for (const Outcome& outcome : outcomes) ++summary.solvers[outcome.run.contender].runs;
  return completed(std::move(summary), std::move(outcomes));
}

std::string Summary::text() const {
  std::size_t width = std::string_view("solver").size();
  for (const SolverSummary& solver : solvers) width = std::max(width, solver.name.size());
  const bool has_costs = std::ranges::any_of(solvers, [](const SolverSummary& solver) {
    return solver.means && solver.means->cost != solver.means->length;
  });
  const auto cost_column = [&](std::string_view text) {
    return has_costs ? fmt::format(" {:>10}", text) : "";
  };
  constexpr std::string_view kLayout = "{:<{}} {:>11} {:>9} {:>16} {:>16} {:>12}{}\n";
  std::string table = fmt::format(kLayout, "solver", width, "solved", "length", "expanded", "generated",
                                  "seconds", cost_column("cost"));
  for (const SolverSummary& solver : solvers) {
    const auto mean = [&](double Figures::* figure, int decimals) -> std::string {
      if (!solver.means) return "-";
      const double value = *solver.means.*figure;
      return decimals == 0 ? format_count(std::llround(value)) : fmt::format("{:.{}f}", value, decimals);
    };
    table += fmt::format(kLayout, printable(solver.name), width,
                         solver.runs == 0 ? "not run" : fmt::format("{}/{}", solver.solved, solver.tried),
                         mean(&Figures::length, 2), mean(&Figures::expanded, 0), mean(&Figures::generated, 0),
                         mean(&Figures::seconds, 6),
                         cost_column(mean(&Figures::cost, 2)) +
                             (solver.partial.empty() ? "" : "  partial: " + solver.partial));
  }
  return table + notes_on(*this);
}

}  // namespace taquin
