#pragma once

#include <filesystem>
#include <string>

#include "board/symmetry.hpp"
#include "support/memory/huge_buffer.hpp"
#include "taquin/tables.hpp"

namespace taquin {

/// Which table of all tiles: its kind, and the shape and the blank's cell of its goal.
struct WholeKey {
  Shape shape;
  Cell blank;
  TableKind kind;
  /// An exact table with whole distances. It is several times as large, as quick to build as to load, and
  /// never saved.
  bool is_deep = false;

  /// Such as "4x3-exact-blank-11".
  [[nodiscard]] std::string name() const;
  [[nodiscard]] double bytes() const;
  friend bool operator==(const WholeKey&, const WholeKey&) = default;
};

/// A goal as a table sees it. Goals that are turned or mirrored images of each other share one.
struct WholeView {
  /// `turn` takes the goal's shape to the table's. Of the images that remain, the blank comes last.
  WholeView(const Board& goal, const Symmetry& turn, TableKind kind);

  WholeKey key;
  std::vector<Cell> table_cell;  ///< by cell of the board
};

struct WholeTable {
  WholeKey key;
  HugeBuffer<std::uint8_t> bytes;
};

/// Throws LimitError and Stopped.
[[nodiscard]] WholeTable build_whole_table(const WholeKey& key, const Limits& limits);

// Their files are described in docs/tables.md. These throw FileError.

[[nodiscard]] bool is_whole_table_file(const std::filesystem::path& path);
[[nodiscard]] TableFile inspect_whole_table(const std::filesystem::path& path);
[[nodiscard]] WholeTable read_whole_table(const std::filesystem::path& path, const Limits& limits);
void write_whole_table(const WholeTable& table, const std::filesystem::path& path, const Limits& limits);

}  // namespace taquin
