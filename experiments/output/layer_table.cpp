#include "output/layer_table.hpp"

#include <fmt/format.h>

#include <numeric>

#include "taquin/front_end/text.hpp"

namespace taquin::cli {

std::string layer_columns(const Goal& goal) {
  return std::string(kLayerColumns) + (goal.is_plain() ? "" : ",goal");
}

CensusOptions reporting_layers(Report& report, const Goal& goal, CensusOptions options) {
  const std::string shape = goal.shape().name();
  const std::string_view metric = name_of(options.metric, kMetricNames);
  const int blank = goal.shape().place(goal.board.blank());
  const std::string start = goal.is_plain() ? fmt::format("blank in cell {}", blank) : "goal " + goal.name;
  std::vector<Field> row{shape, goal.has_free_blank() ? Field() : Field(blank), metric, 0, 0};
  if (!goal.is_plain()) row.emplace_back(goal.name);
  options.on_layer = [&report, shape, metric, start, row](int depth, std::uint64_t count) mutable {
    if (depth == 0)
      report.text(fmt::format("{}, {}, {}-tile metric\ndepth {:>17}\n", shape, start, metric, "boards"));
    row[3] = depth;
    row[4] = count;
    report.row(row);
    report.text(fmt::format("{:>5} {:>17}\n", depth, format_count(count)));
    report.flush();
  };
  return options;
}

std::string summarise(const Census& census) {
  const std::string boards = count_of(std::reduce(census.layers.begin(), census.layers.end()), "board");
  const std::string moves = count_of(census.layers.size() - 1, "move");
  if (!census.complete) return fmt::format("{} within {}", boards, moves);
  return fmt::format("{}; radius {}, with {} that far", boards, moves,
                     count_of(census.layers.back(), "board"));
}

}  // namespace taquin::cli
