#include "cli/solving.hpp"

#include <fmt/format.h>

#include "cli/board_source.hpp"
#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "taquin/errors.hpp"
#include "taquin/limits.hpp"
#include "taquin/text.hpp"

namespace taquin::cli {
namespace {

template <typename Entry>
std::string list_entries(std::span<const Entry> entries) {
  std::string text;
  for (const Entry& entry : entries) text += fmt::format("\n{:32}{:<17}{}", "", entry.name, entry.summary);
  return text;
}

/// How a result contradicts the length that the file gives, if it does.
std::optional<std::string> contradiction(int known, const Solution& solution) {
  if (solution.status == Status::unsolvable) return "the board is unsolvable";
  if (solution.status == Status::solved &&
      (solution.optimal ? std::ssize(solution.moves) != known : std::ssize(solution.moves) < known)) {
    return fmt::format("it is solved in {}{}", solution.moves.size(),
                       solution.optimal ? ", which is optimal" : "");
  }
  if (solution.lower_bound > known) return fmt::format("it needs at least {}", solution.lower_bound);
  return std::nullopt;
}

}  // namespace

Option heuristic_option() {
  return {"heuristic", "NAME",
          "one of these, or pdb:NAME|FILE; pdb takes +additive and +no-mirror" + list_entries(heuristics())};
}

std::vector<Option> solver_options(std::vector<Option> own) {
  own.insert(own.begin(),
             {{"algorithm", "NAME", "one of" + list_entries(algorithms())},
              heuristic_option(),
              {"pruning", "KIND", "for ida: fsm (duplicate move sequences, the default) or parent"},
              {"optimal", "", "search until the solution is proved shortest"},
              {"all", "", "find every shortest solution"},
              moves_option()});
  return board_options(std::move(own));
}

SolveOptions solve_options(const Arguments& arguments) {
  return {.algorithm = arguments.text("algorithm").value_or("auto"),
          .heuristic = arguments.text("heuristic").value_or("auto"),
          .pruning = arguments.choice<Pruning>("pruning", kPruningNames),
          .optimal = arguments.has("optimal"),
          .all = arguments.has("all"),
          .cache = arguments.text("cache"),
          .on_notice = console::notice};
}

double prepare_tables(const Solver& solver, const SolveOptions& options, const Board& goal,
                      const Limits& limits) {
  const Stopwatch stopwatch;
  try {
    if (options.heuristic.starts_with("pdb") && find_algorithm(options.algorithm).uses_heuristic)
      static_cast<void>(solver.heuristic(goal, limits));
  } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch)
    // The board's own row reports it.
  }
  return stopwatch.seconds();
}

std::vector<Field> solution_row(const Instance& instance, const Solution& solution, const Moves& moves,
                                MoveNotation notation) {
  const bool solved = solution.status == Status::solved || !moves.empty();
  const auto known_if = [](bool known, const Field& field) { return known ? field : Field(); };
  std::vector<Field> row{instance.id,
                         instance.board.shape().name(),
                         instance.goal->name,
                         solution.algorithm,
                         known_if(!solution.heuristic.empty(), solution.heuristic),
                         solution.pruning ? Field(name_of(*solution.pruning, kPruningNames)) : Field(),
                         name_of(solution.status, kStatusNames),
                         known_if(solved, moves.size()),
                         known_if(solved, solution.optimal),
                         known_if(solution.status != Status::unsolvable, solution.lower_bound),
                         name_of(notation, kNotationNames)};
  // Not in a list, which would copy a solution that may be hundreds of megabytes long.
  row.push_back(solved ? Field(format_moves(moves, instance.board, notation)) : Field());
  row.insert(row.end(), {solution.expanded, solution.generated, solution.seconds, solution.table_seconds,
                         solution.first_estimate, instance.known_length, board_field(instance.board)});
  return row;
}

ExitCode exit_code_of(Status status) {
  if (status == Status::solved) return ExitCode::done;
  if (status == Status::unsolvable) return ExitCode::no;
  return status == Status::unsupported ? ExitCode::bad_input : ExitCode::limit;
}

bool contradicts_known_length(const Instance& instance, const Solution& solution) {
  return instance.known_length && contradiction(*instance.known_length, solution);
}

ExitCode judge(const Instance& instance, const Solution& solution) {
  ExitCode code = exit_code_of(solution.status);
  if (!solution.reason.empty())
    console::complain(fmt::format("board {}: {}", printable(instance.id), solution.reason));
  if (const auto fault =
          instance.known_length ? contradiction(*instance.known_length, solution) : std::nullopt) {
    console::complain(fmt::format("WRONG LENGTH: the file gives board {} the length {}, but {}",
                                  printable(instance.id), *instance.known_length, *fault));
    code = worst(code, ExitCode::no);
  }
  return code;
}

}  // namespace taquin::cli
