#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

#include "bench/description.hpp"
#include "bench/run_row.hpp"
#include "bench/settings.hpp"
#include "bench/summary.hpp"
#include "support/io/csv_reader.hpp"
#include "taquin/front_end/benchmark_parts.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

/// The settings under which a solver counts as another.
constexpr std::array kTellingSettings{"threads", "pruning", "optimal", "all", "time-limit", "memory"};

/// The place of `key`, at the end if it is new.
template <typename Key>
std::size_t place_among(std::vector<Key>& keys, const Key& key) {
  const std::size_t place = std::ranges::find(keys, key) - keys.begin();
  if (place == keys.size()) keys.push_back(key);
  return place;
}

/// The rows of one solver under the same settings.
struct RowGroup {
  std::string solver;
  Settings settings;  ///< only the threads, if the rows have none
  bool has_settings = false;
  double weight = 1;
  std::set<std::string> runs;  ///< so that a file that is given twice makes no more of them
  std::size_t unnumbered_runs = 0;
  std::vector<Outcome> outcomes;

  [[nodiscard]] std::string setting(const std::string& name) const {
    return settings.contains(name) ? settings.at(name) : "unknown";
  }
};

double weight_in(const CsvRow& row) { return row.find("weight") ? std::max(row.number("weight"), 1.0) : 1; }

std::string solver_in(const CsvRow& row) {
  if (const auto solver = row.find("solver")) return std::string(trim(*solver));
  const std::string heuristic = row.text("heuristic");
  return row.text("algorithm") + (heuristic.empty() ? "" : "/") + heuristic +
         cost_suffix(row.find("metric").value_or("single"), weight_in(row));
}

/// Version 0.1.0 guarded more ids than formulas, as '# a and $'a\x00b', and a resumed file has both
/// spellings.
std::string plain_id(std::string_view id) {
  id.remove_prefix(std::min(id.find_first_not_of('\''), id.size()));
  const bool has_escapes = id.size() > 2 && id.starts_with("$'") && id.ends_with('\'');
  return has_escapes ? plain_id(without_escapes(id.substr(2, id.size() - 3))) : std::string(id);
}

class RowCollector {
 public:
  explicit RowCollector(std::span<const std::string> chosen = {}) : chosen_(chosen) {}

  void add(const CsvRow& row) {
    Outcome outcome = outcome_of(row);
    const std::string solver = solver_in(row);
    place_among(solvers_, solver);
    if (!chosen_.empty() && std::ranges::count(chosen_, solver) == 0) return;
    const auto [board, is_new] =
        boards_.try_emplace({plain_id(row.text("id")), row.text("shape"), row.text("goal"),
                             std::string(row.find("board").value_or(""))},
                            boards_.size());
    if (is_new) board_ids_.push_back(row.text("id"));
    outcome.run.instance = board->second;
    RowGroup& group = group_of(row, solver);
    group.outcomes.push_back(outcome);
    if (const auto run = row.find("run")) {
      group.runs.emplace(*run);
    } else {
      ++group.unnumbered_runs;
    }
  }

  Summary finish() && {
    if (solvers_.empty()) throw InputError("the files hold no rows");
    put_in_chosen_order();
    const std::vector<std::string> shown = differing_settings();
    Summary summary{.board_ids = std::move(board_ids_)};
    std::vector<std::string> names;
    std::vector<Outcome> outcomes;
    for (const RowGroup& group : groups_) {
      const SolverSummary named = labelled(group, shown);
      const std::size_t place = place_among(names, named.name);
      if (place == summary.solvers.size()) summary.solvers.push_back(named);
      summary.solvers[place].runs += group.runs.size() + group.unnumbered_runs;
      summary.solvers[place].planned_runs += planned_runs(group.settings);
      for (const Outcome& outcome : group.outcomes) outcomes.emplace_back(outcome).run.contender = place;
    }
    if (chosen_.empty()) add_those_not_run(summary);
    return completed(std::move(summary), std::move(outcomes));
  }

 private:
  RowGroup& group_of(const CsvRow& row, const std::string& solver) {
    const auto text = row.find("settings");
    const std::string threads(row.find("threads").value_or(""));
    const auto [known, is_new] =
        group_by_text_.try_emplace({solver, std::string(text.value_or("")), threads});
    if (!is_new) return groups_[known->second];
    // Texts that differ may still hold the same fields.
    RowGroup group{solver, text ? parse_settings(*text) : Settings(), text.has_value(), weight_in(row)};
    if (!threads.empty()) group.settings["threads"] = threads;
    const auto same = std::ranges::find_if(groups_, [&](const RowGroup& other) {
      return other.solver == solver && other.settings == group.settings;
    });
    known->second = same - groups_.begin();
    return same == groups_.end() ? groups_.emplace_back(std::move(group)) : *same;
  }

  void put_in_chosen_order() {
    for (const std::string& name : chosen_) {
      if (std::ranges::count(solvers_, name) == 0) {
        throw InputError(fmt::format("{} is not among the solvers: {}", quote(name),
                                     printable(fmt::format("{}", fmt::join(solvers_, ", ")))));
      }
    }
    if (chosen_.empty()) return;
    std::vector<RowGroup> ordered;
    for (const std::string& solver : chosen_) {
      for (RowGroup& group : groups_) {
        if (group.solver == solver) ordered.push_back(std::exchange(group, {}));
      }
    }
    groups_ = std::move(ordered);
  }

  [[nodiscard]] std::vector<std::string> differing_settings() const {
    const bool all_have_settings = std::ranges::all_of(groups_, &RowGroup::has_settings);
    std::vector<std::string> names;
    for (const std::string name : kTellingSettings) {
      const auto differs = [&](const RowGroup& group) {
        return group.setting(name) != groups_.front().setting(name);
      };
      if ((all_have_settings || name == "threads") && std::ranges::any_of(groups_, differs))
        names.push_back(name);
    }
    return names;
  }

  static SolverSummary labelled(const RowGroup& group, std::span<const std::string> shown) {
    SolverSummary solver{group.solver, group.solver, parse_integer(group.setting("threads"))};
    solver.weight = group.weight;
    for (const std::string& name : shown) {
      const std::string label = fmt::format(", {}={}", name, group.setting(name));
      solver.name += label;
      if (name != "threads") solver.family += label;
    }
    return solver;
  }

  void add_those_not_run(Summary& summary) const {
    for (const RowGroup& group : groups_) {
      for (const std::string& name : other_contenders(group.settings, solvers_)) {
        if (std::ranges::count(summary.solvers, name, &SolverSummary::name) == 0)
          summary.solvers.push_back(
              {.name = name, .family = name, .planned_runs = planned_runs(group.settings)});
      }
    }
  }

  std::span<const std::string> chosen_;
  std::vector<std::string> solvers_;  ///< chosen or not
  std::map<std::array<std::string, 4>, std::size_t> boards_;
  std::vector<std::string> board_ids_;
  std::map<std::array<std::string, 3>, std::size_t> group_by_text_;
  std::vector<RowGroup> groups_;
};

}  // namespace

Summary summarise_files(std::span<const std::filesystem::path> files, std::span<const std::string> solvers) {
  RowCollector collector(solvers);
  for (const std::filesystem::path& file : files)
    for_each_csv_row(file, [&](const CsvRow& row) { collector.add(row); });
  return std::move(collector).finish();
}

Summary summarise_rows(std::span<const CsvRow> rows) {
  RowCollector collector;
  for (const CsvRow& row : rows) collector.add(row);
  return std::move(collector).finish();
}

}  // namespace taquin
