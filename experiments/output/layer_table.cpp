#include "output/layer_table.hpp"

#include <fmt/format.h>

#include <numeric>

#include "cli/executor.hpp"
#include "taquin/text.hpp"

namespace taquin::cli {

Census report_census(Report& report, const Board& start, CensusOptions options, const Limits& limits) {
  const std::string shape = start.shape().name();
  const std::string_view metric = name_of(options.metric, kMetricNames);
  options.on_layer = [&](int depth, std::uint64_t count) {
    if (depth == 0) {
      report.text(fmt::format("{}, blank in cell {}, {}-tile metric\ndepth {:>17}\n", shape, start.blank(),
                              metric, "boards"));
    }
    report.row({shape, start.blank(), metric, depth, count});
    report.text(fmt::format("{:>5} {:>17}\n", depth, format_count(count)));
    report.flush();
  };
  return workforce().count_layers(start, options, limits);
}

std::string summarise(const Census& census) {
  const std::string boards = count_of(std::reduce(census.layers.begin(), census.layers.end()), "board");
  const std::string moves = count_of(census.layers.size() - 1, "move");
  if (!census.complete) return fmt::format("{} within {}", boards, moves);
  return fmt::format("{}; radius {}, with {} that far", boards, moves,
                     count_of(census.layers.back(), "board"));
}

}  // namespace taquin::cli
