#include "output/layer_table.hpp"

#include <fmt/format.h>

#include <numeric>

#include "taquin/front_end/text.hpp"

namespace taquin::cli {

CensusOptions reporting_layers(Report& report, const Board& start, CensusOptions options) {
  const std::string shape = start.shape().name();
  const std::string_view metric = name_of(options.metric, kMetricNames);
  options.on_layer = [&report, shape, metric, blank = start.shape().place(start.blank())](
                         int depth, std::uint64_t count) {
    if (depth == 0) {
      report.text(fmt::format("{}, blank in cell {}, {}-tile metric\ndepth {:>17}\n", shape, blank, metric,
                              "boards"));
    }
    report.row({shape, blank, metric, depth, count});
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
