#pragma once

#include "notation/import/layout.hpp"
#include "notation/import/statements.hpp"

// Which statements make one board, and which numbers before it are no part of it.
namespace taquin {

struct Group {
  std::size_t end = 0;  ///< one past its last statement
  int rows = 0;
  std::int64_t cells = 0;
  std::int64_t walls = 0;
  bool is_complete = false;  ///< whether it holds each tile once
};

/// The board that starts with the statement `first`, which holds cells. Throws LimitError.
[[nodiscard]] Group find_group(StatementReader& statements, std::size_t first, const ShapeHints& hints);

/// Whether the front statement is a size, a count or a closing 0, and not the first row of a board.
[[nodiscard]] bool is_header(StatementReader& statements, const ShapeHints& hints);

/// Whether the rows at the front hold one board on their left and another on their right.
[[nodiscard]] bool stand_side_by_side(StatementReader& statements);

/// Whether `next_content` would find a statement near by, without waiting for a pipe.
[[nodiscard]] bool has_content(StatementReader& statements, std::size_t ahead);

/// The first statement from `ahead` on that is more than layout, or null; `ahead` is moved to it.
const Statement* next_content(StatementReader& statements, std::size_t& ahead);

}  // namespace taquin
