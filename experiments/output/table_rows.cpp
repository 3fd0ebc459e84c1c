#include "output/table_rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "output/explanation.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {

std::string number_list(const std::vector<int>& numbers) {
  return fmt::format("{}", fmt::join(numbers, " "));
}

std::string describe(const Goal& goal, const PatternDatabase& table) {
  return fmt::format(
      "tiles {} ({}): {}, {} entries, {}; counting only moves of these tiles, mean {:.3f}, at most {}",
      number_list(table.tiles()), describe(goal), name_of(table.kind(), kTableKindNames),
      format_count(table.entries()), format_bytes(static_cast<double>(table.bytes())), table.mean(),
      table.maximum());
}

void add_histogram(Report& report, const Goal& goal, const PatternDatabase& table) {
  report.text(fmt::format("{:>5} {:>15}\n", "value", "entries"));
  for (int value = 0; const std::uint64_t count : table.histogram()) {
    report.row({goal.board.shape().name(), goal.name, number_list(table.tiles()),
                name_of(table.kind(), kTableKindNames), value, count});
    report.text(fmt::format("{:>5} {:>15}\n", value++, format_count(count)));
  }
}

}  // namespace taquin::cli
