#pragma once

#include "cli/arguments.hpp"
#include "taquin/instances.hpp"
#include "taquin/notation.hpp"
#include "taquin/report.hpp"
#include "taquin/solver.hpp"

// What the commands that run solvers share.
namespace taquin::cli {

inline constexpr std::string_view kSolveColumns =
    "id,shape,goal,algorithm,heuristic,pruning,status,length,optimal,lower_bound,notation,moves,expanded,"
    "generated,seconds,"
    "table_seconds,first_estimate,known_length,board";

[[nodiscard]] Option heuristic_option();
/// Those that choose boards and how to solve them, followed by a command's `own`.
[[nodiscard]] std::vector<Option> solver_options(std::vector<Option> own);
[[nodiscard]] SolveOptions solve_options(const Arguments& arguments);

/// Gets the tables of a named heuristic, and returns the seconds taken.
double prepare_tables(const Solver& solver, const SolveOptions& options, const Board& goal,
                      const Limits& limits);

[[nodiscard]] std::vector<Field> solution_row(const Instance& instance, const Solution& solution,
                                              const Moves& moves, MoveNotation notation);

[[nodiscard]] ExitCode exit_code_of(Status status);
[[nodiscard]] bool contradicts_known_length(const Instance& instance, const Solution& solution);

/// Says on standard error what is amiss with a result, if anything, and returns its exit code.
ExitCode judge(const Instance& instance, const Solution& solution);

}  // namespace taquin::cli
