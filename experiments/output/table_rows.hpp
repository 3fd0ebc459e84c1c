#pragma once

#include "cli/arguments.hpp"
#include "pdb/table_cache.hpp"
#include "taquin/instances.hpp"
#include "taquin/report.hpp"

// Pattern databases as `pdb` and `study` show them.
namespace taquin::cli {

inline constexpr std::string_view kHistogramColumns = "shape,goal,tiles,kind,value,count";

[[nodiscard]] TableCache open_cache(const Arguments& arguments);

struct TableFigures {
  explicit TableFigures(const Table& table);

  std::uint64_t entries = 0;
  double mean = 0;
  int maximum = 0;
};

/// "1 2 5 6".
[[nodiscard]] std::string tile_list(std::vector<Tile> tiles);
[[nodiscard]] std::string_view kind_name(const Pattern& pattern);
[[nodiscard]] std::string describe(const NamedGoal& goal, const std::vector<Tile>& tiles, const Table& table);
void add_histogram(Report& report, const NamedGoal& goal, const std::vector<Tile>& tiles, const Table& table);

}  // namespace taquin::cli
