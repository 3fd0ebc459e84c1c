#pragma once

#include "taquin/front_end/report.hpp"
#include "taquin/notation.hpp"
#include "taquin/solver.hpp"

// A solution as a row of a Report, as `taquin solve` writes it.
namespace taquin {

inline constexpr std::string_view kSolveColumns =
    "id,shape,goal,algorithm,heuristic,pruning,status,length,optimal,lower_bound,notation,moves,expanded,"
    "generated,seconds,table_seconds,first_estimate,known_length,board,direction,table_bytes,weight,metric,"
    "cost";

/// `moves` are the solution's, or one of its `all`.
[[nodiscard]] std::vector<Field> solution_row(const Instance& instance, const Solution& solution,
                                              const Moves& moves,
                                              MoveNotation notation = MoveNotation::blank);

/// The `moves` column: as slides in the multi-tile metric.
[[nodiscard]] std::string moves_text(const Instance& instance, const Solution& solution, const Moves& moves,
                                     MoveNotation notation);

/// The `board` column. It is empty for a board so large that CSV readers would refuse the field.
[[nodiscard]] Field board_field(const Board& board);

/// The instance's known length, in a metric where that is its least cost.
[[nodiscard]] std::optional<int> known_cost(const Instance& instance, Metric metric);

/// How a solution contradicts the instance's known length, if it does.
[[nodiscard]] std::optional<std::string> contradiction(const Instance& instance, const Solution& solution);

}  // namespace taquin
