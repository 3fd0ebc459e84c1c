#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "notation/import/board_parser.hpp"
#include "taquin/instances.hpp"

// A line that holds a board, and perhaps an id and a length.
namespace taquin {

inline constexpr std::array<Columns, 4> kAllColumns{
    {{false, false}, {true, false}, {false, true}, {true, true}}};

/// The id is empty if the line has none, and the goal is not set. Throws InputError.
[[nodiscard]] Instance read_line(std::string_view text, Columns columns, const ShapeHints& hints,
                                 BoardParser& parser);

/// The likeliest columns under which a line is a board. If there are none, those under which it nearly is.
[[nodiscard]] std::vector<Columns> readings_of(std::string_view text, const ShapeHints& hints);

/// Throws InputError unless `text` is a number of moves.
[[nodiscard]] int parse_length(std::string_view text);

}  // namespace taquin
