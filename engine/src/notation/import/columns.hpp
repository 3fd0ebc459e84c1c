#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "taquin/instances.hpp"

namespace taquin {

/// A line of a file, cut into its columns.
struct BoardLine {
  std::string id;  ///< empty if it has none
  std::string_view board;
  std::optional<int> length;
};

/// An id such as a,1 holds a separator.
enum class IdEnd : unsigned char { separator, space };

/// Throws InputError if the line lacks one of the columns.
[[nodiscard]] BoardLine cut_line(std::string_view line, Columns columns, IdEnd id_end = IdEnd::separator);

inline constexpr std::array<Columns, 4> kAllColumns{
    {{false, false}, {true, false}, {false, true}, {true, true}}};

/// Throws InputError unless `text` is a number of moves.
[[nodiscard]] int parse_length(std::string_view text);

}  // namespace taquin
