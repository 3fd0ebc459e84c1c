#include "pdb/kinds/whole_table.hpp"

#include <fmt/format.h>

#include "board/shape_text.hpp"
#include "pdb/kinds/exact_table.hpp"
#include "pdb/kinds/merged_table.hpp"
#include "taquin/report.hpp"

namespace taquin {

std::string WholeKey::name() const {
  return fmt::format("{}-{}{}-blank-{}", file_name_of(shape), name_of(kind, kTableKindNames),
                     is_deep ? "-deep" : "", blank);
}

double WholeKey::bytes() const {
  return kind == TableKind::merged ? merged_table_bytes(*this) : exact_table_bytes(*this);
}

WholeView::WholeView(const Board& goal, const Symmetry& turn, TableKind kind) : key{turn.image(), -1, kind} {
  const Shape& shape = turn.image();
  if (shape.is_plain() && shape.layers() == 1) key.shape = Shape{shape.rows(), shape.columns()};
  for (const Symmetry& symmetry : symmetries(shape)) {
    // A merged table tells rows from columns.
    const bool is_transposed = kind == TableKind::merged && std::abs(symmetry(1) - symmetry(0)) != 1;
    if (is_transposed || symmetry(turn(goal.blank())) <= key.blank) continue;
    key.blank = symmetry(turn(goal.blank()));
    table_cell.clear();
    for (Cell cell = 0; cell < shape.cells(); ++cell) table_cell.push_back(symmetry(turn(cell)));
  }
}

WholeTable build_whole_table(const WholeKey& key, const Limits& limits) {
  return {key,
          key.kind == TableKind::merged ? build_merged_table(key, limits) : build_exact_table(key, limits)};
}

}  // namespace taquin
