#pragma once

#include "pdb/kinds/table.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// Throws the LimitError that building would, as far as that is known without an index.
void require_buildable(const TableKey& key, const Limits& limits);

/// `index` is null unless the key is a pattern. Throws LimitError if it cannot fit, and Stopped.
[[nodiscard]] Table build_table(const TableKey& key, std::shared_ptr<const PatternIndex> index,
                                const Limits& limits);

}  // namespace taquin
