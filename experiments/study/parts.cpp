#include "study/parts.hpp"

#include <fmt/format.h>

#include "output/console.hpp"
#include "output/findings.hpp"
#include "output/judgement.hpp"
#include "output/layer_table.hpp"
#include "output/table_rows.hpp"
#include "study/shuffles.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/graphs.hpp"

namespace taquin::cli {
namespace {

void add_trials(std::vector<Trial>& trials, Method method, std::initializer_list<Shape> shapes) {
  for (const Shape& shape : shapes) trials.push_back(trials_of(shape, "last", {.method = method}).front());
}

std::vector<Trial> theorem_trials() {
  std::vector<Trial> trials = default_trials();
  add_trials(trials, Method::transitivity, {{4, 4}, {5, 5}, {3, 3, 3}});
  add_trials(trials, Method::sampled, {{4, 4}, {5, 5}, {4, 7}, {20, 20}, {3, 3, 3}, {4, 4, 4}, {5, 5, 5}});
  return trials;
}

ExitCode study_theorem(const Study& study, const Destination& destination) {
  Report file(destination, kVerifyColumns);
  study.screen.text(findings_heading());
  ExitCode code = ExitCode::done;
  for (const Trial& trial : theorem_trials()) {
    const Finding finding = run_trial(trial, study.limits);
    if (finding.stop != Stop::none) return ExitCode::limit;
    add_finding(study.screen, finding);
    add_finding(file, finding);
    if (finding.verdict == Verdict::refuted) code = ExitCode::no;
  }
  file.finish();
  return code;
}

ExitCode study_graphs(const Study& study, const Destination& destination) {
  constexpr int kMostCells = 7;
  Report file(destination, kVerifyColumns);
  ExitCode code = ExitCode::done;
  for (int cells = 2; cells <= kMostCells && code != ExitCode::limit; ++cells) {
    const std::vector<Shape> graphs = connected_graphs(cells);
    std::size_t given = 0;
    std::size_t proved = 0;
    const auto next = [&] { return given < graphs.size() ? std::optional(graphs[given++]) : std::nullopt; };
    const auto take = [&](const Finding& finding) {
      if (finding.stop != Stop::none) {
        code = ExitCode::limit;
        return;
      }
      add_finding(file, finding);
      proved += finding.verdict == Verdict::proved ? 1 : 0;
    };
    verify_each(next, take, "last", {}, study.limits);
    if (proved < graphs.size()) code = worst(code, ExitCode::no);
    study.screen.text(fmt::format("{} cells: the block rule is proved on {} of {}\n", cells, proved,
                                  count_of(graphs.size(), "connected graph")));
  }
  if (code != ExitCode::limit) file.finish();
  return code;
}

/// Most of these are meant to fail, so a refutation is no fault of the study.
ExitCode study_hypotheses(const Study& study, const Destination& destination) {
  constexpr std::array kGuesses{"even(inversions)",
                                "even(swaps + blank_distance)",
                                "even(inversions + row_distance)",
                                "even(swaps)",
                                "even(manhattan)",
                                "even(misplaced)",
                                "even(manhattan + blank_distance)"};
  Report file(destination, kVerifyColumns);
  for (const Shape& shape : {Shape{3, 3}, Shape{2, 4}}) {
    for (const char* guess : kGuesses) {
      const Finding finding =
          verify(Board::blank_last(shape), {.hypothesis = guess, .method = Method::exhaustive}, study.limits);
      if (finding.stop != Stop::none) return ExitCode::limit;
      add_finding(file, finding);
      study.screen.text(fmt::format("{:<9} {:<8} {}\n", shape.name(),
                                    finding.counterexample ? "refuted" : "proved", guess));
    }
  }
  file.finish();
  return ExitCode::done;
}

ExitCode study_shuffles(const Study& study, const Destination& destination) {
  Report file(destination, "shuffle,method,boards,unsolvable,fewest,most,chi_square,p_value");
  for (const ShuffleResult& result : compare_shuffles()) {
    file.row({result.shuffle, result.method, result.boards, result.unsolvable, result.fewest, result.most,
              result.chi_square, result.p_value});
    study.screen.text(
        fmt::format("{:<23} {:<8} {:>7} of {:>9} unsolvable{}\n", result.shuffle, result.method,
                    format_count(result.unsolvable), format_count(result.boards),
                    result.p_value ? fmt::format("; test of uniformity: p = {:.3f}", *result.p_value) : ""));
  }
  file.finish();
  return ExitCode::done;
}

ExitCode study_layers(const Study& study, const Destination& destination) {
  Report file(destination, kLayerColumns);
  for (const Trial& trial : default_trials("last", {.method = Method::exhaustive})) {
    const Board& goal = trial.goal.board;
    if (goal.shape().is_line()) continue;
    const Census census = take_census(goal, reporting_layers(file, goal), study.limits);
    if (!census.complete) return ExitCode::limit;
    study.screen.text(fmt::format("{:<9} {}\n", goal.shape().name(), summarise(census)));
    study.screen.flush();
  }
  file.finish();
  return ExitCode::done;
}

ExitCode study_tables(const Study& study, const Destination& destination) {
  Report file(destination, kHistogramColumns);
  const Goal goal("last", {4, 4});
  const TableStore store(study.cache);
  std::vector<Tile> tiles{1, 2, 3};
  for (Tile last = 4; last <= 7; ++last) {
    tiles.push_back(last);
    const PatternDatabase table = store.get(goal.board, tiles, {}, study.limits);
    add_histogram(file, goal, table);
    study.screen.text(describe(goal, table) + "\n");
    study.screen.flush();
  }
  file.finish();
  return ExitCode::done;
}

ExitCode study_solvers(const Study& study, const Destination& destination) {
  Benchmark benchmark{.instances = read_suite("3x4"), .limits = study.limits};
  benchmark.on_result = [](const Instance& instance, const RunResult& run) { judge(instance, run.solution); };
  benchmark.limits.threads = 1;
  for (const char* algorithm : {"ida", "astar", "mm", "nbs", "bae", "bibfs"}) {
    for (const char* heuristic : {"manhattan", "pdb"}) {
      benchmark.contenders.push_back(
          Contender::of({.algorithm = algorithm, .heuristic = heuristic, .cache = study.cache}));
      if (!find_algorithm(algorithm).uses_heuristic) break;
    }
  }
  const BenchmarkResults results = run_benchmark(benchmark, destination.path, OldResults::replace);
  study.screen.text(results.summary.text());
  return exit_code_of(benchmark, results);
}

}  // namespace

std::span<const StudyPart> study_parts() {
  static const std::vector<StudyPart> all{
      {"verify.csv", "Which boards are solvable", study_theorem, theorem_section},
      {"graphs.csv", "The rule for any graph", study_graphs, graphs_section},
      {"hypotheses.csv", "Rules that one might guess", study_hypotheses, hypotheses_section},
      {"shuffles.csv", "Shuffling 3x3", study_shuffles, shuffles_section},
      {"layers.csv", "How far boards are from the goal", study_layers, layers_section},
      {"tables.csv", "Pattern databases", study_tables, tables_section},
      {"solvers.csv", "Solvers", study_solvers, solvers_section},
  };
  return all;
}

void require_study_fits(const Limits& limits) {
  for (const Trial& trial : theorem_trials()) require_fits(trial, limits);
}

}  // namespace taquin::cli
