#include "bench/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/text.hpp"

namespace taquin::cli {
namespace {

class Results {
 public:
  Results(const BenchPlan& plan, std::span<const std::optional<Outcome>> by_run)
      : plan_(plan), by_run_(by_run) {}

  [[nodiscard]] bool solved(std::size_t contender, std::size_t instance) const {
    for (std::size_t repeat = 0; repeat < plan_.repeats; ++repeat) {
      const auto& outcome = at(contender, repeat, instance);
      if (!outcome || outcome->status != Status::solved) return false;
    }
    return true;
  }

  [[nodiscard]] double mean(std::size_t contender, std::span<const std::size_t> instances,
                            double Outcome::* figure) const {
    double sum = 0;
    std::vector<double> values(plan_.repeats);
    for (const std::size_t instance : instances) {
      for (std::size_t repeat = 0; repeat < plan_.repeats; ++repeat)
        values[repeat] = (*at(contender, repeat, instance)).*figure;
      std::ranges::sort(values);
      sum += (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
    }
    return sum / static_cast<double>(instances.size());
  }

 private:
  [[nodiscard]] const std::optional<Outcome>& at(std::size_t contender, std::size_t repeat,
                                                 std::size_t instance) const {
    return by_run_[plan_.run_of(contender, repeat, instance)];
  }

  const BenchPlan& plan_;
  std::span<const std::optional<Outcome>> by_run_;
};

}  // namespace

std::string summarise(const BenchPlan& plan, std::span<const std::optional<Outcome>> by_run) {
  const Results results(plan, by_run);
  std::vector<std::size_t> coverage(plan.contenders.size());
  std::vector<std::size_t> common;
  for (std::size_t instance = 0; instance < plan.instances.size(); ++instance) {
    bool by_all = true;
    for (std::size_t contender = 0; contender < coverage.size(); ++contender) {
      const bool solved = results.solved(contender, instance);
      coverage[contender] += solved ? 1 : 0;
      by_all = by_all && solved;
    }
    if (by_all) common.push_back(instance);
  }
  std::size_t width = std::string_view("solver").size();
  for (const Contender& contender : plan.contenders) width = std::max(width, contender.name.size());
  constexpr std::string_view kLayout = "{:<{}} {:>11} {:>9} {:>16} {:>16} {:>12}\n";
  std::string text =
      fmt::format(kLayout, "solver", width, "solved", "length", "expanded", "generated", "seconds");
  for (std::size_t contender = 0; contender < coverage.size(); ++contender) {
    const auto mean = [&](double Outcome::* figure, int decimals) -> std::string {
      if (common.empty()) return "-";
      const double value = results.mean(contender, common, figure);
      return decimals == 0 ? format_count(std::llround(value)) : fmt::format("{:.{}f}", value, decimals);
    };
    text += fmt::format(kLayout, printable(plan.contenders[contender].name), width,
                        fmt::format("{}/{}", coverage[contender], plan.instances.size()),
                        mean(&Outcome::length, 2), mean(&Outcome::expanded, 0), mean(&Outcome::generated, 0),
                        mean(&Outcome::seconds, 6));
  }
  text += common.empty()
              ? "No board was solved by all, so there are no means.\n"
              : fmt::format("Means are over the {} that all solved.\n", count_of(common.size(), "board"));
  const auto wrong =
      std::ranges::count_if(by_run, [](const auto& outcome) { return outcome && outcome->wrong_length; });
  if (wrong > 0)
    text += fmt::format("WRONG LENGTH in {}: see the column wrong_length.\n", count_of(wrong, "run"));
  return text;
}

}  // namespace taquin::cli
