#include <algorithm>

#include "calls.hpp"
#include "taquin/census.hpp"
#include "taquin/front_end/solution_row.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/labels.hpp"
#include "taquin/picture.hpp"
#include "taquin/scramble.hpp"
#include "taquin/verify.hpp"
#include "taquin/version.hpp"

// The private half of the package: it takes shapes and goals as text, and fills arrays that the other half
// has made.

namespace taquin::python {
namespace {

using namespace pybind11::literals;  // NOLINT(google-build-using-namespace)

template <typename Enum, std::size_t kCount>
Enum named(const std::string& name, const std::array<std::string_view, kCount>& names) {
  if (const auto found = from_name<Enum>(name, names)) return *found;
  std::string known;
  for (const std::string_view one : names) (known += known.empty() ? "" : ", ") += one;
  throw InputError(quote(name) + " is none of " + known);
}

Goal goal_of(const std::string& goal, const Shape& shape) { return {goal, shape}; }

/// With the tiles of the first board.
Goal goal_of(const std::string& goal, const BoardArray& boards) {
  const BoardRows& rows = boards.rows();
  return rows.count > 0 && (allows_faces(goal) || boards.has_letters()) ? Goal(goal, boards.first())
                                                                        : Goal(goal, rows.shape);
}

std::vector<int> places_of(const Board& board) {
  std::vector<int> places(board.shape().places());
  copy_places(board, places);
  return places;
}

void bind_boards(py::module_& module) {
  module.def("describe_shape", [](const std::string& text) {
    const Shape shape = Shape::parse(text);
    return py::make_tuple(shape.name(), shape.is_graph() ? std::vector{shape.cells()} : shape.sides(),
                          shape.cells(), shape.has_directions());
  });
  module.def("read_board", [](const std::string& text, const std::optional<std::string>& shape) {
    const auto given = shape ? std::optional(Shape::parse(*shape)) : std::nullopt;
    const bool is_named = given && std::ranges::count(kUsualGoals, text) > 0;
    const Board board = is_named ? goal_of(text, *given).board : parse_faces(text, given);
    return py::make_tuple(board.shape().name(), places_of(board));
  });
  module.def("format_board", [](const BoardArray& boards) { return format_board(boards.first()); });
  module.def("draw", [](const BoardArray& boards, const std::string& goal, const std::string& moves,
                        const std::string& notation, bool animate) {
    const Board board = boards.first();
    const auto written = named<MoveNotation>(notation, kNotationNames);
    return draw_svg(board, parse_moves(moves, board, written), {Goal(goal, board), animate, written});
  });
  module.def("are_solvable", [](const BoardArray& boards, const std::string& goal, const py::buffer& out,
                                const Allowance& allowance) {
    const AnswerArray<bool> answers(out, boards.rows().count);
    run_interruptibly(allowance, [&](const Limits& limits) {
      are_solvable(boards.rows(), goal_of(goal, boards), answers.span(), limits);
    });
  });
  module.def(
      "scramble", [](const std::string& shape, const std::string& goal, std::size_t count, std::uint64_t seed,
                     std::optional<std::uint64_t> walk, const py::buffer& out, const Allowance& allowance) {
        const Goal home = goal_of(goal, Shape::parse(shape));
        const std::size_t places = home.shape().places();
        const AnswerArray<int> answers(out, count * places);
        const auto take = [&](std::uint64_t index, const Board& board) {
          copy_places(board, answers.span().subspan(index * places, places));
        };
        run_interruptibly(
            allowance, [&](const Limits& limits) { scramble_each(home, count, seed, walk, take, limits); });
      });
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

void bind_solver(py::module_& module) {
  py::class_<Solver>(module, "Solver")
      .def(py::init([](std::string algorithm, std::string heuristic, const std::string& pruning,
                       const std::string& metric, double weight, bool optimal,
                       const std::optional<std::string>& cache) {
        return Solver({.algorithm = std::move(algorithm),
                       .heuristic = std::move(heuristic),
                       .pruning = named<Pruning>(pruning, kPruningNames),
                       .optimal = optimal,
                       .cache = cache,
                       .weight = weight,
                       .metric = named<Metric>(metric, kMetricNames)});
      }))
      .def("solve_many",
           [](const Solver& solver, const BoardArray& boards, const std::string& goal,
              const std::string& notation, std::optional<double> seconds_each, const Allowance& allowance) {
             const auto home = std::make_shared<const Goal>(goal_of(goal, boards));
             const auto written = named<MoveNotation>(notation, kNotationNames);
             std::vector<Board> all;
             std::vector<Solution> solutions;
             run_interruptibly(allowance, [&](const Limits& limits) {
               for (std::size_t index = 0; index < boards.rows().count; ++index)
                 all.push_back(boards.rows().board(index, *home));
               std::size_t given = 0;
               const auto next = [&] {
                 return given < all.size() && !limits.stopped()
                            ? std::optional(Instance{"", all[given++], home})
                            : std::nullopt;
               };
               solver.solve_many(
                   next, [&](const Instance&, const Solution& solution) { solutions.push_back(solution); },
                   limits, seconds_each);
             });
             py::list list;
             for (std::size_t at = 0; at < solutions.size(); ++at)
               list.append(dict_of({"", all[at]}, solutions[at], written));
             return list;
           })
      .def("prepare",
           [](const Solver& solver, const std::string& shape, const std::string& goal,
              const Allowance& allowance) {
             run_interruptibly(allowance, [&](const Limits& limits) {
               static_cast<void>(solver.incremental_heuristic(goal_of(goal, Shape::parse(shape)), limits));
             });
           })
      .def("estimate", [](const Solver& solver, const BoardArray& boards, const std::string& goal,
                          const py::buffer& out, const Allowance& allowance) {
        const Goal home = goal_of(goal, boards);
        const AnswerArray<int> answers(out, boards.rows().count);
        run_interruptibly(allowance, [&](const Limits& limits) {
          estimate_all(boards.rows(), home, *solver.incremental_heuristic(home, limits), answers.span(),
                       limits);
        });
      });
}

void fill_best_moves(const Labeller& labeller, const BoardArray& boards, const std::string& goal,
                     std::size_t columns, int longest, const py::buffer& out, const Allowance& allowance) {
  constexpr std::array kColumns{Move::up, Move::down, Move::left, Move::right, Move::front, Move::back};
  const AnswerArray<bool> answers(out, boards.rows().count * columns * longest);
  const auto take = [&](std::size_t index, int /*distance*/, const MoveSet& best) {
    bool* answer = &answers.span()[index * columns * longest];
    for (std::size_t column = 0; column < columns; ++column) {
      for (int tiles = 1; tiles <= longest; ++tiles)
        *answer++ = tiles <= kMaxSearchCells && best[slide_index(kColumns.at(column), tiles)];
    }
  };
  run_interruptibly(allowance, [&](const Limits& limits) {
    labeller.label_all(boards.rows(), goal_of(goal, boards), true, take, limits);
  });
}

/// Fills a row for each answer, with -1 for what is unknown, and gives the text that was scored and any
/// reason.
py::list fill_judgements(const Labeller& labeller, const BoardArray& boards, const std::string& goal,
                         const std::vector<std::optional<std::string>>& moves, const std::string& notation,
                         const std::string& actions, const std::optional<std::string>& extract,
                         std::optional<double> seconds_each, const py::buffer& out,
                         const Allowance& allowance) {
  constexpr std::size_t kFields = 9;
  const auto home = std::make_shared<const Goal>(goal_of(goal, boards));
  const MoveFormat format(named<MoveNotation>(notation, kNotationNames), actions);
  const std::optional<AnswerPattern> pattern(extract);
  const AnswerArray<std::int64_t> answers(out, moves.size() * kFields);
  std::size_t given = 0;
  std::vector<std::pair<std::string, std::string>> texts;
  const auto next = [&]() -> std::optional<Answer> {
    if (given == std::min(moves.size(), boards.rows().count)) return std::nullopt;
    const std::size_t index = given++;
    return Answer{{"", boards.rows().board(index, *home), home}, moves[index], format, pattern};
  };
  const auto take = [&](const Answer& /*answer*/, const Judgement& its) {
    const auto flag = [](bool value) { return std::int64_t{value ? 1 : 0}; };
    const std::array<std::int64_t, kFields> row{flag(its.is_readable()),
                                                flag(its.is_legal()),
                                                its.first_illegal().value_or(-1),
                                                flag(its.solves),
                                                its.played.is_readable ? its.played.length : -1,
                                                its.distance.value_or(-1),
                                                its.excess().value_or(-1),
                                                its.remaining.value_or(-1),
                                                flag(its.correct)};
    std::ranges::copy(row, &answers.span()[kFields * texts.size()]);
    texts.emplace_back(its.text, its.played.reason);
  };
  run_interruptibly(allowance,
                    [&](const Limits& limits) { labeller.judge_many(next, take, limits, {seconds_each}); });
  py::list list;
  for (const auto& [text, reason] : texts) list.append(py::make_tuple(py::bytes(text), py::bytes(reason)));
  return list;
}

void bind_labeller(py::module_& module) {
  py::class_<Labeller>(module, "Labeller")
      .def(py::init(
          [](std::string heuristic, const std::string& metric, const std::optional<std::string>& cache) {
            return Labeller({.heuristic = std::move(heuristic),
                             .cache = cache,
                             .metric = named<Metric>(metric, kMetricNames)});
          }))
      .def("distances",
           [](const Labeller& labeller, const BoardArray& boards, const std::string& goal,
              const py::buffer& out, const Allowance& allowance) {
             const AnswerArray<int> answers(out, boards.rows().count);
             const auto take = [&](std::size_t index, int distance, const MoveSet& /*best*/) {
               answers.span()[index] = distance;
             };
             run_interruptibly(allowance, [&](const Limits& limits) {
               labeller.label_all(boards.rows(), goal_of(goal, boards), false, take, limits);
             });
           })
      .def("best_moves", fill_best_moves)
      .def("judge", fill_judgements)
      .def("scramble", [](const Labeller& labeller, const std::string& shape, const std::string& goal,
                          std::size_t count, std::uint64_t seed, std::pair<int, int> range, bool unique,
                          const py::buffer& out, const Allowance& allowance) {
        const Goal home = goal_of(goal, Shape::parse(shape));
        const std::size_t places = home.shape().places();
        const AnswerArray<int> answers(out, count * places);
        run_interruptibly(allowance, [&](const Limits& limits) {
          const GradedBoards graded =
              labeller.scramble(home, {range.first, range.second, count, seed, unique}, limits);
          if (graded.stop != Stop::none)
            throw LimitError(std::string(Stopped(graded.stop).what()) + ", with only " +
                             count_of(graded.boards.size(), "board") + " found");
          for (std::size_t index = 0; index < count; ++index)
            copy_places(graded.boards[index].board, answers.span().subspan(index * places, places));
        });
      });
}

void bind_studies(py::module_& module) {
  module.def("census", [](const std::string& shape, const std::string& goal, const std::string& metric,
                          std::optional<int> max_depth, const Allowance& allowance) {
    Census census;
    run_interruptibly(allowance, [&](const Limits& limits) {
      census = take_census(goal_of(goal, Shape::parse(shape)),
                           {named<Metric>(metric, kMetricNames), max_depth}, limits);
    });
    if (census.stop != Stop::none) throw Stopped(census.stop);
    return census.layers;
  });
  module.def("verify", [](const std::string& shape, const std::string& goal,
                          const std::optional<std::string>& hypothesis, const std::string& method,
                          const Allowance& allowance) {
    const VerifyOptions options{hypothesis ? std::optional(Hypothesis(*hypothesis)) : std::nullopt,
                                named<Method>(method, kMethodNames)};
    std::vector<Finding> found;
    run_interruptibly(allowance, [&](const Limits& limits) {
      found.push_back(verify(goal_of(goal, Shape::parse(shape)), options, limits));
    });
    const Finding& finding = found.front();
    if (finding.stop != Stop::none) throw Stopped(finding.stop);
    return py::dict(
        "verdict"_a = name_of(finding.verdict, kVerdictNames), "rule"_a = finding.claim,
        "method"_a = name_of(finding.method, kMethodNames), "evidence"_a = finding.summary,
        "reachable"_a = finding.reachable, "components"_a = finding.components,
        "wrongly_accepted"_a = finding.wrongly_accepted, "wrongly_rejected"_a = finding.wrongly_rejected,
        "counterexample"_a =
            finding.counterexample ? std::optional(format_board(*finding.counterexample)) : std::nullopt);
  });
}

void bind(py::module_& module) {
  module.attr("version") = build_version();
  Py_AtExit(end_calls);
  // The latest is tried first.
  const py::object error = py::register_exception<Error>(module, "Error");
  py::register_exception<InputError>(module, "InputError",
                                     py::make_tuple(error, py::handle(PyExc_ValueError)));
  py::register_exception<LimitError>(module, "LimitError", error);
  py::register_exception<FileError>(module, "FileError", py::make_tuple(error, py::handle(PyExc_OSError)));
  py::class_<Allowance>(module, "Allowance").def(py::init<int, std::uint64_t, std::optional<double>>());
  py::class_<BoardArray>(module, "BoardArray").def(py::init<const py::buffer&, const std::string&>());
  bind_boards(module);
  bind_solver(module);
  bind_labeller(module);
  bind_studies(module);
}

}  // namespace
}  // namespace taquin::python

PYBIND11_MODULE(_engine, module) { taquin::python::bind(module); }  // NOLINT: the macro is pybind11's
