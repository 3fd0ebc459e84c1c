#pragma once

#include "notation/import/board_parser.hpp"
#include "notation/import/columns.hpp"

// A line that holds a board, and perhaps an id and a length.
namespace taquin {

struct ReadLine {
  std::string id;  ///< empty if it has none
  Board board;
  std::optional<int> length;
};

/// Throws InputError.
[[nodiscard]] ReadLine read_line(std::string_view text, Columns columns, const ShapeHints& hints,
                                 BoardParser& parser);

/// The likeliest columns under which a line is a board. If there are none, those under which it nearly is.
[[nodiscard]] std::vector<Columns> readings_of(std::string_view text, const ShapeHints& hints);

}  // namespace taquin
