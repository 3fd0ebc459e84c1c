#pragma once

#include "notation/plain/lines.hpp"
#include "taquin/instances.hpp"

// Which lines make one board, and which of a line's numbers are no tiles.
namespace taquin {

inline constexpr std::array<Columns, 4> kAllColumns{
    {{false, false}, {false, true}, {true, false}, {true, true}}};

struct Group {
  std::size_t end = 0;  ///< the place after its last row
  std::int64_t rows = 0;
  std::int64_t width = 0;
  std::int64_t places = 0;
  Tally tally;

  /// Whether it holds each tile once, in rows of one length but for a hole.
  [[nodiscard]] bool is_sound() const {
    return tally.is_complete() && rows * width >= 4 && rows * width - places <= (tally.has_blank() ? 0 : 1);
  }
};

/// The board that starts `first` lines ahead. A line that may be a whole one waits on a pipe only for
/// `patience`.
[[nodiscard]] Group find_group(PlainLines& lines, std::size_t first, const ShapeHints& hints,
                               std::chrono::milliseconds patience = {});

/// The numbers of the front line, if they do not start the board `own`, but are a count or a size.
[[nodiscard]] std::vector<int> numbers_apart(PlainLines& lines, const Group& own, const ShapeHints& hints);

/// A line's cells, without those of its id and its length. Throws InputError if it cannot have them.
[[nodiscard]] Tokens board_cells(Tokens cells, Columns columns);

/// Those with which the front line is a board. Where several would do, the lines after it decide. Throws
/// AmbiguityError if they do not.
[[nodiscard]] Columns choose_columns(PlainLines& lines, const ShapeHints& hints);

}  // namespace taquin
