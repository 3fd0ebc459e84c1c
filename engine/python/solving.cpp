#include "bindings.hpp"
#include "python_heuristic.hpp"
#include "taquin/benchmark.hpp"
#include "taquin/front_end/files.hpp"
#include "taquin/front_end/solution_row.hpp"

namespace taquin::python {
namespace {

/// A Solver that keeps its tables, unless its heuristic is Python's, which serves only one call.
class OwnSolver {
 public:
  /// Throws as a Solver does.
  OwnSolver(SolveOptions options, std::optional<Estimator> estimator)
      : options_(std::move(options)), estimator_(std::move(estimator)) {
    const Allowance allowance;
    Call unused(allowance);
    const Solver solver(options_for(unused));
    if (!estimator_) kept_ = solver;
  }

  [[nodiscard]] bool is_built_in() const { return !estimator_; }
  [[nodiscard]] Solver solver_for(Call& call) const { return kept_ ? *kept_ : Solver(options_for(call)); }

  [[nodiscard]] SolveOptions options_for(Call& call) const {
    SolveOptions options = options_;
    if (estimator_) {
      options.custom_heuristic = [&estimator = *estimator_, &call](const Board& goal) {
        return std::make_shared<PythonHeuristic>(estimator, goal, call);
      };
    }
    return options;
  }

 private:
  SolveOptions options_;
  std::optional<Estimator> estimator_;
  std::optional<Solver> kept_;
};

/// There is one goal for all, or one for each board.
std::vector<Instance> instances_of(const BoardArray& boards, const std::vector<std::string>& goals) {
  const BoardRows& rows = boards.rows();
  std::vector<Instance> instances;
  std::shared_ptr<const Goal> goal;
  for (std::size_t index = 0; index < rows.count; ++index) {
    if (index == 0 || (goals.size() > 1 && goals.at(index) != goals[index - 1]))
      goal = boards.goal(goals.at(index), index);
    instances.push_back({std::to_string(index + 1), rows.board(index, *goal), goal});
  }
  return instances;
}

py::dict dict_of(const Instance& instance, const Solution& solution, MoveNotation notation) {
  const bool has_moves = solution.status == Status::solved || !solution.moves.empty();
  const auto known = [&](auto value) { return has_moves ? std::optional(std::move(value)) : std::nullopt; };
  return py::dict("status"_a = name_of(solution.status, kStatusNames),
                  "moves"_a = known(moves_text(instance, solution, solution.moves, notation)),
                  "length"_a = known(solution.moves.size()), "cost"_a = known(solution.cost),
                  "optimal"_a = solution.optimal, "lower_bound"_a = solution.lower_bound,
                  "reason"_a = solution.reason, "algorithm"_a = solution.algorithm,
                  "heuristic"_a = solution.heuristic, "expanded"_a = solution.expanded,
                  "generated"_a = solution.generated, "seconds"_a = solution.seconds);
}

py::list solve_many(const OwnSolver& own, const BoardArray& boards, const std::vector<std::string>& goals,
                    const std::string& notation, std::optional<double> seconds_each,
                    const Allowance& allowance) {
  const auto written = named<MoveNotation>(notation, kNotationNames);
  const std::vector<Instance> instances = instances_of(boards, goals);
  std::vector<Solution> solutions;
  Call call(allowance);
  const Solver solver = own.solver_for(call);
  const auto work = [&](const Limits& limits) {
    if (instances.size() == 1) {
      solutions = {solver.solve(instances[0].board, *instances[0].goal, limits.within(seconds_each))};
      return;
    }
    std::size_t given = 0;
    solver.solve_many(
        [&] {
          return given < instances.size() && !limits.stopped() ? std::optional(instances[given++])
                                                               : std::nullopt;
        },
        [&](const Instance&, const Solution& solution) { solutions.push_back(solution); }, limits,
        seconds_each);
  };
  call.run(work, own.is_built_in() && instances.size() == 1 && boards.are_few());
  py::list list;
  for (std::size_t at = 0; at < solutions.size(); ++at)
    list.append(dict_of(instances[at], solutions[at], written));
  return list;
}

/// Gives the summary.
std::string bench(const BoardArray& boards, const std::vector<std::string>& goals,
                  const std::vector<std::string>& ids, const std::vector<std::optional<int>>& lengths,
                  const std::vector<std::pair<std::string, const OwnSolver*>>& solvers, std::size_t repeats,
                  const std::string& notation, std::optional<double> seconds_each, const std::string& output,
                  bool resumes, bool replaces, const Allowance& allowance) {
  Call call(allowance);
  Benchmark benchmark{.repeats = repeats,
                      .seconds_each = seconds_each,
                      .notation = named<MoveNotation>(notation, kNotationNames)};
  for (const auto& [name, solver] : solvers)
    benchmark.contenders.push_back({name, solver->options_for(call)});
  for (std::size_t at = 0; Instance & instance : instances_of(boards, goals)) {
    instance.id = ids.at(at);
    instance.known_length = lengths.at(at++);
    benchmark.add(std::move(instance));
  }
  std::string summary;
  call.run([&](const Limits& limits) {
    benchmark.limits = limits;
    const OldResults old = replaces ? OldResults::replace : resumes ? OldResults::resume : OldResults::refuse;
    try {
      summary = run_benchmark(benchmark, output, old).summary.text();
    } catch (const ResultsExistError&) {
      throw InputError(printable(output) + " exists: a CSV file can be resumed, and force=True replaces any");
    }
  });
  return summary;
}

void fill_estimates(const OwnSolver& own, const BoardArray& boards, const std::string& goal, py::handle out,
                    const Allowance& allowance) {
  const auto home = boards.goal(goal);
  const AnswerArray<int> answers(out, boards.rows().count);
  Call call(allowance);
  const Solver solver = own.solver_for(call);
  call.run(
      [&](const Limits& limits) {
        estimate_all(boards.rows(), *home, *solver.incremental_heuristic(*home, limits), answers.span(),
                     limits);
      },
      own.is_built_in() && boards.are_few());
}

py::dict check(const OwnSolver& own, const Layout& layout, const std::string& goal,
               const Allowance& allowance) {
  const auto home = layout.goal(goal);
  if (!home->is_plain()) throw InputError("a heuristic is checked against a goal of one board");
  Call call(allowance);
  const SolveOptions options = own.options_for(call);
  HeuristicReport found;
  call.run([&](const Limits& limits) {
    const std::shared_ptr<const Heuristic> heuristic =
        own.is_built_in() ? Solver(options).incremental_heuristic(*home, limits)
                          : options.custom_heuristic(home->board);
    found = check_heuristic(*heuristic, home->board, limits, options.cache);
  });
  if (found.stop != Stop::none) throw Stopped(found.stop);
  return py::dict("exact"_a = found.exact, "boards"_a = found.boards + found.far_boards,
                  "overestimates"_a = found.overestimates, "inconsistent_moves"_a = found.inconsistent_moves,
                  "mean"_a = found.mean, "mean_distance"_a = found.mean_distance,
                  "counterexample"_a = found.counterexample
                                           ? std::optional(format_board(*found.counterexample))
                                           : std::nullopt);
}

}  // namespace

void bind_solving(py::module_& module) {
  py::class_<Estimator>(module, "Estimator").def(py::init<py::object, std::size_t, bool>());
  py::class_<OwnSolver>(module, "Solver")
      .def(py::init([](std::string algorithm, std::string heuristic, const std::string& pruning,
                       const std::string& metric, double weight, bool optimal,
                       const std::optional<std::string>& cache, std::optional<Estimator> estimator) {
        return OwnSolver({.algorithm = std::move(algorithm),
                          .heuristic = std::move(heuristic),
                          .pruning = named<Pruning>(pruning, kPruningNames),
                          .optimal = optimal,
                          .cache = cache,
                          .weight = weight,
                          .metric = named<Metric>(metric, kMetricNames)},
                         std::move(estimator));
      }))
      .def("solve_many", solve_many)
      .def("estimate", fill_estimates)
      .def("check", check);
  module.def("bench", bench);
  module.def("read_csv", [](const std::string& path) {
    py::list rows;
    for (const CsvRow& row : read_csv(path)) {
      py::dict fields;
      for (const std::string& column : *row.columns) fields[py::bytes(column)] = py::bytes(row.text(column));
      rows.append(fields);
    }
    return rows;
  });
}

}  // namespace taquin::python
