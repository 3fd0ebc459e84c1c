#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace taquin {

/// A line of a file, cut into its columns.
struct BoardLine {
  std::string id;  ///< empty if it has none
  std::string_view board;
  std::optional<int> length;
};

/// An id such as a,1 holds a separator.
enum class IdEnd : unsigned char { separator, space };

/// Which columns stand round the board on each line.
struct Columns {
  bool id = false;
  bool length = false;

  /// Reads a list such as "id,board,length".
  static Columns parse(std::string_view text);
  [[nodiscard]] std::string text() const;

  /// Throws InputError if the line lacks one of the columns.
  [[nodiscard]] BoardLine cut(std::string_view line, IdEnd id_end = IdEnd::separator) const;

  friend bool operator==(const Columns&, const Columns&) = default;
};

inline constexpr std::array<Columns, 4> kAllColumns{
    {{false, false}, {true, false}, {false, true}, {true, true}}};

/// Throws InputError unless `text` is a number of moves.
[[nodiscard]] int parse_length(std::string_view text);

}  // namespace taquin
