#include "taquin/front_end/solution_row.hpp"

#include <fmt/format.h>

namespace taquin {

std::vector<Field> solution_row(const Instance& instance, const Solution& solution, const Moves& moves,
                                MoveNotation notation) {
  const bool solved = solution.status == Status::solved || !moves.empty();
  const auto known_if = [](bool known, const Field& field) { return known ? field : Field(); };
  std::vector<Field> row{
      instance.id,
      instance.board.shape().name(),
      instance.goal->name,
      solution.algorithm,
      known_if(!solution.heuristic.empty(), solution.heuristic),
      solution.pruning ? Field(name_of(*solution.pruning, kPruningNames)) : Field(),
      name_of(solution.status, kStatusNames),
      known_if(solved, moves.size()),
      known_if(solved, solution.optimal),
      known_if(solution.status != Status::unsolvable, solution.lower_bound),
      name_of(instance.board.shape().has_directions() ? notation : MoveNotation::numbers, kNotationNames)};
  // Not in a list, which would copy a solution that may be hundreds of megabytes long.
  row.push_back(solved ? Field(moves_text(instance, solution, moves, notation)) : Field());
  row.insert(row.end(), {solution.expanded, solution.generated, solution.seconds, solution.table_seconds,
                         solution.first_estimate, instance.known_length, board_field(instance.board),
                         solution.direction ? Field(name_of(*solution.direction, kDirectionNames)) : Field(),
                         solution.table_bytes, Field(Field::Kind::literal, fmt::to_string(solution.weight)),
                         name_of(solution.metric, kMetricNames), known_if(solved, solution.cost)});
  return row;
}

std::string moves_text(const Instance& instance, const Solution& solution, const Moves& moves,
                       MoveNotation notation) {
  return (rules_of(solution.metric).joins_slides ? format_slides : format_moves)(moves, instance.board,
                                                                                 notation);
}

Field board_field(const Board& board) {
  constexpr int kMostCells = 10'000;
  return board.shape().cells() <= kMostCells ? Field(format_board(board)) : Field();
}

std::optional<int> known_cost(const Instance& instance, Metric metric) {
  return counts_moves(metric) ? instance.known_length : std::nullopt;
}

std::optional<std::string> contradiction(const Instance& instance, const Solution& solution) {
  const std::optional<int> known = known_cost(instance, solution.metric);
  if (!known) return std::nullopt;
  if (solution.status == Status::unsolvable) return "the board is unsolvable";
  if (solution.status == Status::solved &&
      (solution.optimal ? solution.cost != *known : solution.cost < *known))
    return fmt::format("it is solved in {}{}", solution.cost, solution.optimal ? ", which is optimal" : "");
  if (solution.lower_bound > *known) return fmt::format("it needs at least {}", solution.lower_bound);
  return std::nullopt;
}

}  // namespace taquin
