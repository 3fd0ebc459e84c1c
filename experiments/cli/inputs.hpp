#pragma once

#include <optional>

#include "cli/arguments.hpp"
#include "taquin/front_end/report.hpp"
#include "taquin/instances.hpp"
#include "taquin/limits.hpp"
#include "taquin/notation.hpp"

// The options that several commands share, and what they mean to the engine.
namespace taquin::cli {

inline const Option kGoalOption{
    "goal", "GOAL",
    "last (1 2 ... 0, the default), first (0 1 2 ...), snail, tiles:1-5, or a board; * is any tile"};
inline const Option kShapeOption{"shape", "SHAPE", "the board's shape, where its text does not show it"};
inline const Option kPairsOption{"pairs", "", "every second board is the goal of the one before"};
inline const Option kMovesOption{"moves", "NOTATION",
                                 "blank (where the blank goes, the default), tile, or numbers"};
inline const Option kActionsOption{"actions", "URDL",
                                   "the directions that the numbers 0, 1, 2 ... stand for"};
inline const Option kFieldOption{
    "field", "ROLE=NAME", "the field that holds id, board, goal, shape, length, metric or moves; repeatable",
    true};

/// --threads and --memory, with signals and progress connected.
[[nodiscard]] Limits untimed_limits(const Arguments& arguments);
/// The same, with --time-limit counted from now.
[[nodiscard]] Limits command_limits(const Arguments& arguments);

/// As --output and --format say.
[[nodiscard]] Destination destination_of(const Arguments& arguments);

/// The argument itself, or the text of the file for "@FILE".
[[nodiscard]] std::string expand(const std::string& argument);

[[nodiscard]] std::optional<std::string> given_goal(const Arguments& arguments);
[[nodiscard]] Goal goal_on(const Shape& shape, const Arguments& arguments);
/// The same, or the tiles in order round the cell of --blank.
[[nodiscard]] Goal goal_or_blank_on(const Shape& shape, const Arguments& arguments);
/// Throws InputError for a set.
[[nodiscard]] Goal plain_goal_on(const Shape& shape, const Arguments& arguments);
[[nodiscard]] ReadOptions read_options(const Arguments& arguments);
/// As --moves and --actions say. Without --moves, the notation is the one that a record has `named`.
[[nodiscard]] MoveFormat move_format(const Arguments& arguments, std::string_view named = "");
/// A board written as an argument, with its goal.
[[nodiscard]] Instance single_board(const std::string& argument, const Arguments& arguments);

}  // namespace taquin::cli
