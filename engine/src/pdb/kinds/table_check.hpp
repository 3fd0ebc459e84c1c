#pragma once

#include <filesystem>

#include "pdb/kinds/table.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// Throws FileError unless entries obey their local invariants: 0 only at home, a lower neighbour
/// everywhere else, and for zero-aware tables a difference of exactly 1 to every neighbour. It reads the
/// entries along a seeded random walk, through the solver's index and none of the builder's code.
void check_invariants(const Table& table, const Limits& limits);

/// Throws FileError, naming the file, unless its checksums and invariants hold and every entry is the
/// one that a fresh search gives.
void verify_table_file(const std::filesystem::path& path, const Limits& limits);

}  // namespace taquin
