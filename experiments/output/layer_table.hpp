#pragma once

#include "taquin/census.hpp"
#include "taquin/front_end/report.hpp"

// Layer counts as `bfs` and `study` show them.
namespace taquin::cli {

inline constexpr std::string_view kLayerColumns = "shape,blank,metric,depth,count";
/// The blank's cell says all that matters of a plain goal, but a set needs a column.
[[nodiscard]] std::string layer_columns(const Goal& goal);

/// The options, made to add each layer to the report as soon as it is finished.
[[nodiscard]] CensusOptions reporting_layers(Report& report, const Goal& goal, CensusOptions options = {});

/// "181,440 boards; radius 31 moves, with 2 boards that far".
[[nodiscard]] std::string summarise(const Census& census);

}  // namespace taquin::cli
