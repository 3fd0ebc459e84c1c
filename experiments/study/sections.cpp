#include "study/sections.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "study/html.hpp"
#include "taquin/front_end/benchmark_parts.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/solver.hpp"
#include "taquin/summary.hpp"

namespace taquin::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string whole(double number) { return format_count(std::llround(number)); }

/// The rows by their value in `column`, in the order that the values first appear.
std::vector<std::pair<std::string, Sheet>> group_by(const Sheet& sheet, const std::string& column) {
  std::vector<std::pair<std::string, Sheet>> groups;
  for (const CsvRow& row : sheet) {
    auto group = std::ranges::find(groups, row.text(column), &std::pair<std::string, Sheet>::first);
    if (group == groups.end()) group = groups.insert(group, {row.text(column), {}});
    group->second.push_back(row);
  }
  return groups;
}

/// The named columns, with large counts in groups of three digits.
std::string columns_table(const Sheet& sheet, const std::vector<std::string>& columns) {
  Rows rows{columns};
  for (std::string& heading : rows.front()) std::ranges::replace(heading, '_', ' ');
  for (const CsvRow& row : sheet) {
    rows.emplace_back();
    for (const std::string& column : columns) {
      const auto count = parse_integer<std::uint64_t>(row.text(column));
      rows.back().push_back(count ? format_count(*count) : row.text(column));
    }
  }
  return html::table(rows);
}

double total(const Sheet& sheet, const std::string& column, const std::string& weight = "") {
  double sum = 0;
  for (const CsvRow& row : sheet) sum += row.number(column) * (weight.empty() ? 1 : row.number(weight));
  return sum;
}

/// A table and a figure of counts by `value`, for each group.
std::string distributions(const Sheet& sheet, const std::string& group, const std::string& value,
                          html::Chart chart) {
  Rows rows{{group, chart.y_title, "mean " + value, "greatest " + value, "how many there"}};
  for (const auto& [name, counts] : group_by(sheet, group)) {
    const double all = total(counts, "count");
    rows.push_back({name, whole(all), fmt::format("{:.2f}", total(counts, value, "count") / all),
                    counts.back().text(value), whole(counts.back().number("count"))});
    chart.series.push_back({name});
    for (const CsvRow& row : counts)
      chart.series.back().points.emplace_back(row.number(value), row.number("count"));
  }
  return html::figure(chart) + html::table(rows);
}

std::string rule_terms() {
  return html::glossary(
      {{"inversions", "the pairs of tiles that are out of order, read row by row"},
       {"swaps", "the fewest exchanges of two cells that give the goal, counting the blank as a tile"},
       {"blank_distance", "the blank's steps from home"},
       {"row_distance", "the blank's rows from home"},
       {"manhattan", "the sum of the tiles' steps from home"},
       {"misplaced", "the tiles that are not at home"}});
}

std::string solver_terms() {
  const auto algorithm = [](const char* name, const char* idea) {
    return html::Term{name, fmt::format("{}: {}", find_algorithm(name).summary, idea)};
  };
  return html::glossary(
      {algorithm(
           "ida",
           "depth-first searches within a rising bound on the moves made plus the estimate of those left"),
       algorithm("astar",
                 "keeps every board, and goes on from the one with the fewest moves made plus estimated"),
       algorithm("mm", "A* from both ends, where neither goes past half way"),
       algorithm(
           "nbs",
           "goes on from a pair of boards, one from each end, with the lowest bound on a way through both"),
       algorithm("bae",
                 "A* from both ends, which also counts how far the estimate back to its own end falls short"),
       algorithm("bibfs", "whole layers from both ends until they meet, with no heuristic"),
       {"manhattan", "the heuristic that adds up the tiles' steps from home"},
       {"pdb", "the heuristic that adds up pattern databases, which are tables like those above"},
       {"expanded", "the boards whose moves a search tried"}});
}

}  // namespace

std::string theorem_section(const Sheet& sheet) {
  const std::map<std::string, std::string> meanings{
      {"exhaustive", "searches from the goal, and compares the rule with every arrangement"},
      {"certificate", "replays loops of the blank that generate every even permutation"},
      {"transitivity", "places any six tiles anywhere, which only a group with every even permutation can"},
      {"sampled", "solves random boards that the rule accepts: support, not proof"}};
  Rows rows{{"method", "what it does", "shapes", "refuted"}};
  std::string details;
  for (const auto& [method, findings] : group_by(sheet, "method")) {
    const auto refuted =
        std::ranges::count_if(findings, [](const CsvRow& row) { return row.text("verdict") == "refuted"; });
    rows.push_back({method, meanings.at(method), std::to_string(findings.size()), std::to_string(refuted)});
    details +=
        fmt::format("<details><summary>Each shape by the method {}</summary>{}</details>\n",
                    html::escape(method), columns_table(findings, {"shape", "rule", "verdict", "evidence"}));
  }
  return "<p>A move exchanges the blank with a tile and takes the blank one step. So a board can be solved "
         "only if its fewest exchanges and its blank's distance from home add up to an even number. That "
         "every such board <em>can</em> be solved is what needs evidence. On a line it is false, since tiles "
         "keep their order.</p>\n" +
         html::table(rows) + details;
}

std::string hypotheses_section(const Sheet& sheet) {
  return "<p>Each rule claims to hold for exactly the solvable boards, and is tested on every arrangement. A "
         "board of even width shows which of those that fit 3x3 carry over.</p>\n" +
         columns_table(
             sheet, {"shape", "rule", "verdict", "wrongly_accepted", "wrongly_rejected", "counterexample"}) +
         rule_terms();
}

std::string shuffles_section(const Sheet& sheet) {
  Rows rows{{"shuffle", "method", "boards", "unsolvable", "share", "fewest", "most", "p"}};
  for (const CsvRow& row : sheet) {
    rows.push_back({row.text("shuffle"), row.text("method"), whole(row.number("boards")),
                    whole(row.number("unsolvable")),
                    fmt::format("{:g}%", 100 * row.number("unsolvable") / row.number("boards")),
                    whole(row.number("fewest")), whole(row.number("most")),
                    row.text("p_value").empty() ? "" : fmt::format("{:.3f}", row.number("p_value"))});
  }
  return "<p>A naive shuffle deals the tiles at random. <code>scramble</code> does the same, and exchanges "
         "two tiles if the parity is wrong. The exact rows follow every deal, and a plain search says which "
         "results can be solved.</p>\n" +
         html::table(rows) +
         "<p><em>Fewest</em> and <em>most</em> are how often the rarest and the commonest solvable board "
         "came out. <em>p</em> is from Pearson's test that all are equally likely, and a value near 0 "
         "rejects that. The short walk is there to show that the test can fail.</p>\n";
}

std::string layers_section(const Sheet& sheet) {
  return "<p>A breadth-first search of every solvable board, from the goal with the blank in the last "
         "cell.</p>\n" +
         distributions(sheet, "shape", "depth",
                       {"Boards at each distance from the goal", "moves", "boards", false, true});
}

std::string tables_section(const Sheet& sheet) {
  return "<p>A table holds how many moves some of the tiles need to get home, from each place that they can "
         "be in. It counts only their own moves, and those of the other tiles are free. These are for 4x4, "
         "and are <dfn>zero-aware</dfn>: they also know which region the table's tiles shut the blank (the "
         "zero) into, and hold a value for each. Larger values make a stronger heuristic, which is a "
         "search's estimate of the moves left.</p>\n" +
         distributions(sheet, "tiles", "value",
                       {"Entries with each value, by the table's tiles", "moves of those tiles", "entries",
                        false, true});
}

std::string solvers_section(const Sheet& sheet) {
  html::Chart chart{"Boards solved within a time for each", "seconds", "boards solved", true};
  Rows rows{{"solver", "solved", "mean length", "mean expanded", "mean milliseconds"}};
  for (const SolverSummary& solver : summarise_rows(sheet).solvers) {
    const Figures means = solver.means.value_or(Figures());
    rows.push_back({solver.name, std::to_string(solver.solved), fmt::format("{:.2f}", means.length),
                    whole(means.expanded), fmt::format("{:.3f}", 1000 * means.seconds)});
    std::vector<double> times;
    for (const auto& figures : solver.by_board) {
      if (figures) times.push_back(figures->seconds);
    }
    std::ranges::sort(times);
    auto& points = chart.series.emplace_back(solver.name).points;
    for (const double seconds : times) points.emplace_back(seconds, points.size() + 1);
  }
  return "<p>Optimal solvers on the random boards of the suite 3x4, each run once on one thread. Times leave "
         "out the tables, and means are over the boards that all solved. A solver is named by its algorithm "
         "and its heuristic.</p>\n" +
         solver_terms() + html::figure(chart) + html::table(rows);
}

}  // namespace taquin::cli
