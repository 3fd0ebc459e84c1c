#include <fmt/format.h>

#include "cli/inputs.hpp"
#include "cli/long_jobs.hpp"
#include "output/console.hpp"
#include "output/layer_table.hpp"

namespace taquin::cli {
namespace {

void write_antipodes(Output& file, const Goal& start, const Census& census, Metric metric) {
  const Shape& shape = start.shape();
  const std::size_t radius = census.layers.size() - 1;
  file.write(
      fmt::format("# The boards at {} moves in the {}-tile metric\n", radius, name_of(metric, kMetricNames)));
  file.write(file_header(shape, start.name));
  file.write(counts_moves(metric) ? "# each line: id, board, distance\n" : "# each line: id, board\n");
  for (std::size_t index = 0; index < census.antipodes.size(); ++index) {
    // A file's lengths are single-tile moves, so a multi-tile radius is not one.
    file.write(fmt::format("{} {}{}\n", index + 1, format_board(census.antipodes[index]),
                           counts_moves(metric) ? fmt::format(" {}", radius) : ""));
  }
  file.flush();
}

ExitCode plan(const Goal& goal, const CensusOptions& options, const Arguments& arguments,
              const Executor& executor) {
  const Shape& shape = goal.shape();
  DryRun dry_run(arguments, executor);
  if (shape.is_line() && goal.is_plain()) {
    dry_run.add_unshared(shape, "census", "a line takes next to no memory");
  } else if (shares_census(goal, options, dry_run.memory(), dry_run.ranks())) {
    dry_run.add(shape, "census", census_needs(goal, options.metric, dry_run.ranks()));
  } else {
    dry_run.add_unshared(shape, "frontier search", "memory grows with the layers, until it meets --memory");
  }
  return dry_run.finish();
}

ExitCode run_bfs(const Arguments& arguments, Executor& executor) {
  const Shape shape = Shape::parse(arguments.operands().front());
  const Goal start = goal_or_blank_on(shape, arguments);
  const CensusOptions options{.metric = arguments.choice<Metric>("metric", std::span(kMetricNames).first(2)),
                              .max_depth = arguments.integer("max-depth", 0),
                              .find_antipodes = arguments.has("antipodes"),
                              .checkpoint = checkpointing(arguments)};
  if (arguments.has("dry-run")) {
    if (options.find_antipodes) console::notice("a dry run writes no antipodes");
    return plan(start, options, arguments, executor);
  }
  std::optional<Output> antipodes;
  if (const auto path = arguments.text("antipodes")) antipodes.emplace(console::destination(*path));

  Report report(destination_of(arguments), layer_columns(start));
  const Census census =
      executor.take_census(start, reporting_layers(report, start, options), command_limits(arguments));
  report.text(summarise(census) + "\n");
  report.finish();
  console::explain_stop(census.stop,
                        fmt::format("the layers up to depth {} are complete", census.layers.size() - 1));
  if (antipodes && census.complete) write_antipodes(*antipodes, start, census, options.metric);
  if (antipodes && !census.complete)
    console::complain("the search did not reach the farthest boards, so none are written");
  if (options.checkpoint && census.complete) remove_checkpoint(options.checkpoint->folder);
  return exit_code_of(census.stop);
}

}  // namespace

Command bfs_command() {
  return {
      .name = "bfs",
      .operands = "SHAPE",
      .summary = "count the boards at each distance from the goal",
      .min_operands = 1,
      .options = long_job_options(
          {{"blank", "CELL", "the blank's cell at the start, from 0 (default: the last)"},
           {"goal", "GOAL",
            "where to start: last (the default), first, snail, tiles:1-5, or a board; * is any tile"},
           {"metric", "METRIC", "single (the default), or multi: a whole line of tiles slides as one move"},
           {"max-depth", "D", "stop after this layer"},
           {"antipodes", "FILE", "write the farthest boards here"}}),
      .examples = {"bfs 3x4", "bfs 3x3:torus", "bfs 5x5 --goal tiles:1-5",
                   "bfs 3x3 --blank 4 --antipodes hardest.txt", "bfs 2x5 --metric multi --output layers.csv",
                   "bfs 2x7 --checkpoint saved", "bfs 4x4 --dry-run --ranks 64"},
      .run_shared = run_bfs};
}

}  // namespace taquin::cli
