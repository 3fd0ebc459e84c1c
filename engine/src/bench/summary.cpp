#include "bench/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "taquin/text.hpp"

namespace taquin::cli {
namespace {

struct Coverage {
  std::size_t runs = 0;
  std::size_t tried = 0;  ///< instances
  std::size_t solved = 0;
};

class Results {
 public:
  Results(const BenchPlan& plan, std::span<const std::optional<Outcome>> by_run)
      : plan_(plan), by_run_(by_run) {}

  /// The repeats that were made.
  [[nodiscard]] std::vector<Outcome> of(std::size_t contender, std::size_t instance) const {
    std::vector<Outcome> made;
    for (std::size_t repeat = 0; repeat < plan_.repeats; ++repeat) {
      if (const auto& outcome = by_run_[plan_.run_of(contender, repeat, instance)]) made.push_back(*outcome);
    }
    return made;
  }

  [[nodiscard]] bool solved(std::size_t contender, std::size_t instance) const {
    const std::vector<Outcome> made = of(contender, instance);
    return !made.empty() && std::ranges::count(made, Status::solved, &Outcome::status) == std::ssize(made);
  }

  [[nodiscard]] Coverage coverage(std::size_t contender) const {
    Coverage sum;
    for (std::size_t instance = 0; instance < plan_.instances.size(); ++instance) {
      const std::size_t runs = of(contender, instance).size();
      sum.runs += runs;
      sum.tried += runs > 0 ? 1 : 0;
      sum.solved += solved(contender, instance) ? 1 : 0;
    }
    return sum;
  }

  /// The instances solved by every contender that ran.
  [[nodiscard]] std::vector<std::size_t> common(std::span<const Coverage> coverages) const {
    std::vector<std::size_t> instances;
    for (std::size_t instance = 0; instance < plan_.instances.size(); ++instance) {
      bool by_any = false;
      bool by_all = true;
      for (std::size_t contender = 0; contender < coverages.size(); ++contender) {
        if (coverages[contender].runs == 0) continue;
        by_any = true;
        by_all = by_all && solved(contender, instance);
      }
      if (by_any && by_all) instances.push_back(instance);
    }
    return instances;
  }

  [[nodiscard]] double mean(std::size_t contender, std::span<const std::size_t> instances,
                            double Outcome::* figure) const {
    double sum = 0;
    for (const std::size_t instance : instances) {
      std::vector<Outcome> made = of(contender, instance);
      std::ranges::sort(made, {}, figure);
      sum += (made[(made.size() - 1) / 2].*figure + made[made.size() / 2].*figure) / 2;
    }
    return sum / static_cast<double>(instances.size());
  }

 private:
  const BenchPlan& plan_;
  std::span<const std::optional<Outcome>> by_run_;
};

}  // namespace

std::string summarise(const BenchPlan& plan, std::span<const std::optional<Outcome>> by_run) {
  const Results results(plan, by_run);
  std::vector<Coverage> coverages(plan.contenders.size());
  for (std::size_t contender = 0; contender < coverages.size(); ++contender)
    coverages[contender] = results.coverage(contender);
  const std::vector<std::size_t> common = results.common(coverages);
  const std::size_t runs_each = plan.repeats * plan.instances.size();
  std::size_t width = std::string_view("solver").size();
  for (const Contender& contender : plan.contenders) width = std::max(width, contender.name.size());
  constexpr std::string_view kLayout = "{:<{}} {:>11} {:>9} {:>16} {:>16} {:>12}{}\n";
  std::string text =
      fmt::format(kLayout, "solver", width, "solved", "length", "expanded", "generated", "seconds", "");
  for (std::size_t contender = 0; contender < coverages.size(); ++contender) {
    const Coverage& its = coverages[contender];
    const auto mean = [&](double Outcome::* figure, int decimals) -> std::string {
      if (common.empty() || its.runs == 0) return "-";
      const double value = results.mean(contender, common, figure);
      return decimals == 0 ? format_count(std::llround(value)) : fmt::format("{:.{}f}", value, decimals);
    };
    text += fmt::format(
        kLayout, printable(plan.contenders[contender].name), width,
        its.runs == 0 ? "not run" : fmt::format("{}/{}", its.solved, its.tried), mean(&Outcome::length, 2),
        mean(&Outcome::expanded, 0), mean(&Outcome::generated, 0), mean(&Outcome::seconds, 6),
        its.runs > 0 && its.runs < runs_each ? fmt::format("  partial: {} of {} runs", its.runs, runs_each)
                                             : "");
  }
  text += common.empty()
              ? "No board was solved by all, so there are no means.\n"
              : fmt::format("Means are over the {} that all solved.\n", count_of(common.size(), "board"));
  const auto missing = std::ranges::count_if(by_run, [](const auto& outcome) { return !outcome; });
  if (missing > 0)
    text += fmt::format("PARTIAL: {} of {} not made, and left out.\n", format_count(missing),
                        count_of(plan.runs(), "run"));
  const auto wrong =
      std::ranges::count_if(by_run, [](const auto& outcome) { return outcome && outcome->wrong_length; });
  if (wrong > 0)
    text += fmt::format("WRONG LENGTH in {}: see the column wrong_length.\n", count_of(wrong, "run"));
  return text;
}

}  // namespace taquin::cli
