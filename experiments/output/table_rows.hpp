#pragma once

#include "taquin/front_end/report.hpp"
#include "taquin/goal.hpp"
#include "taquin/tables.hpp"

// Pattern databases as `pdb` and `study` show them.
namespace taquin::cli {

inline constexpr std::string_view kHistogramColumns = "shape,goal,tiles,kind,value,count";

/// Tiles or cells, as "1 2 5 6".
[[nodiscard]] std::string number_list(const std::vector<int>& numbers);
[[nodiscard]] std::string describe(const Goal& goal, const PatternDatabase& table);
void add_histogram(Report& report, const Goal& goal, const PatternDatabase& table);

}  // namespace taquin::cli
