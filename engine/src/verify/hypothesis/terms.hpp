#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "taquin/board.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// What a hypothesis may say about a board. The first four depend on the tiles, and the rest only on
/// the blank and the shape.
enum Term : std::uint8_t {
  kInversions,
  kSwaps,
  kManhattan,
  kMisplaced,
  kBlankLayer,
  kBlankRow,
  kBlankColumn,
  kLayerDistance,
  kRowDistance,
  kColumnDistance,
  kBlankDistance,
  kLayers,
  kRows,
  kColumns,
  kCells,
  kAxis4Distance,
  kAxis5Distance,
  kAxis6Distance,
  kTermCount
};
inline constexpr int kTileTerms = 4;
inline constexpr std::array<std::string_view, kTermCount> kTermNames{
    "inversions",   "swaps",          "manhattan",    "misplaced",       "blank_layer",    "blank_row",
    "blank_column", "layer_distance", "row_distance", "column_distance", "blank_distance", "layers",
    "rows",         "columns",        "cells",        "axis4_distance",  "axis5_distance", "axis6_distance"};

using Terms = std::array<std::int64_t, kTermCount>;

/// The terms that do not depend on the tiles; the others are 0.
[[nodiscard]] Terms blank_terms(const Board& goal, Cell blank);
[[nodiscard]] Terms terms_of(const Board& board, const Board& goal, const Limits& limits = {});

}  // namespace taquin
