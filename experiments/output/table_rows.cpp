#include "output/table_rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "output/console.hpp"
#include "output/explanation.hpp"
#include "taquin/text.hpp"

namespace taquin::cli {

TableCache open_cache(const Arguments& arguments) {
  const auto folder = arguments.text("cache");
  return TableCache(folder ? std::filesystem::path(*folder) : default_cache_folder(), console::notice);
}

TableFigures::TableFigures(const Table& table)
    : entries(std::reduce(table.histogram.begin(), table.histogram.end())) {
  for (int value = 0; value < kUnreachable; ++value) {
    mean += static_cast<double>(value * table.histogram[value]);
    if (table.histogram[value] > 0) maximum = value;
  }
  mean /= static_cast<double>(entries);
}

std::string tile_list(std::vector<Tile> tiles) {
  std::ranges::sort(tiles);
  return fmt::format("{}", fmt::join(tiles, " "));
}

std::string_view kind_name(const Pattern& pattern) { return name_of(pattern.kind, kTableKindNames); }

std::string describe(const NamedGoal& goal, const std::vector<Tile>& tiles, const Table& table) {
  const TableFigures figures(table);
  return fmt::format("tiles {} ({}): {}, {} entries, mean {:.3f}, at most {}, {}", tile_list(tiles),
                     describe(goal), kind_name(table.pattern), format_count(figures.entries), figures.mean,
                     figures.maximum, format_bytes(static_cast<double>(table.bytes.size())));
}

void add_histogram(Report& report, const NamedGoal& goal, const std::vector<Tile>& tiles,
                   const Table& table) {
  const int maximum = TableFigures(table).maximum;
  for (int value = 0; value <= maximum; ++value) {
    report.row({goal.board.shape().name(), goal.name, tile_list(tiles), kind_name(table.pattern), value,
                table.histogram[value]});
    report.text(fmt::format("{:>5} {:>15}\n", value, format_count(table.histogram[value])));
  }
}

}  // namespace taquin::cli
