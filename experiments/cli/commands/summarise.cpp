#include <fmt/format.h>

#include <cmath>

#include "cli/inputs.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/summary.hpp"

namespace taquin::cli {
namespace {

std::vector<Field> with_figures(std::vector<Field> row, const std::optional<Figures>& figures) {
  for (const auto figure : {&Figures::length, &Figures::expanded, &Figures::generated, &Figures::seconds})
    row.push_back(figures ? Field(*figures.*figure) : Field());
  const Figures known = figures.value_or(Figures());
  row.insert(row.end(), {known.first_estimate, known.expanded_per_second(), known.generated_per_second()});
  return row;
}

void write_means(const Summary& summary, const Destination& destination) {
  Report report(destination,
                "solver,family,threads,runs,planned_runs,partial,tried,solved,boards,common_boards,"
                "wrong_lengths,longest_seconds,length,expanded,generated,seconds,first_estimate,"
                "expanded_per_second,generated_per_second,table_bytes,cost,weight");
  for (const SolverSummary& its : summary.solvers) {
    std::vector<Field> row = with_figures(
        {its.name, its.family, its.threads, its.runs, its.planned_runs, its.partial, its.tried, its.solved,
         summary.board_ids.size(), summary.common_boards, its.wrong_lengths, its.longest_seconds},
        its.means);
    row.insert(row.end(), {its.table_bytes, its.means ? Field(its.means->cost) : Field(), its.weight});
    report.row(row);
  }
  report.text(summary.text());
  report.finish();
}

void write_medians(const Summary& summary, const Destination& destination) {
  Report report(destination,
                "solver,board_number,id,length,expanded,generated,seconds,first_estimate,"
                "expanded_per_second,generated_per_second,cost");
  for (const SolverSummary& its : summary.solvers) {
    for (std::size_t board = 0; board < its.by_board.size(); ++board) {
      const std::optional<Figures>& medians = its.by_board[board];
      if (!medians) continue;
      std::vector<Field> row = with_figures({its.name, board + 1, summary.board_ids[board]}, medians);
      row.emplace_back(medians->cost);
      report.row(row);
      report.text(fmt::format("{:<24} board {:<6} {:>5} moves {:>15} expanded {:>11.6f} s\n",
                              printable(its.name), printable(summary.board_ids[board]), medians->length,
                              format_count(std::llround(medians->expanded)), medians->seconds));
    }
  }
  report.finish();
}

ExitCode run_summarise(const Arguments& arguments) {
  const std::vector<std::filesystem::path> files(arguments.operands().begin(), arguments.operands().end());
  const Summary summary = summarise_files(files, arguments.list("solvers", ","));
  (arguments.has("by-board") ? write_medians : write_means)(summary, destination_of(arguments));
  return ExitCode::done;
}

}  // namespace

Command summarise_command() {
  return {.name = "summarise",
          .operands = "CSV...",
          .summary = "sum up the files of one or more benchmarks",
          .min_operands = 1,
          .options = {{"solvers", "LIST", "only these values of the column solver, in this order"},
                      {"by-board", "", "the medians of each board that a solver solved, and no means"}},
          .examples = {"summarise runs.csv",
                       "summarise one-thread.csv two-threads.csv --solvers ida/pdb --format csv"},
          .run = run_summarise};
}

}  // namespace taquin::cli
