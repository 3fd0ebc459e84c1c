#include "bench/run_row.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bench/description.hpp"
#include "support/text/csv.hpp"
#include "taquin/front_end/solution_row.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/version.hpp"

namespace taquin {

namespace {

/// New columns go last, so those that `solve` has gained since `bench` was released follow `settings`.
constexpr std::string_view kFirstColumns = kSolveColumns.substr(0, kSolveColumns.find(",direction"));
constexpr std::ptrdiff_t kFirstFields = std::ranges::count(kFirstColumns, ',') + 1;

/// Nothing if the field is empty, or the file has no such column.
std::optional<double> optional_count_in(const CsvRow& row, std::string_view column) {
  constexpr double kTooLarge = 0x1p63;
  if (trim(row.find(column).value_or("")).empty()) return std::nullopt;
  const double count = row.number(column);
  if (count >= 0 && count < kTooLarge) return count;
  throw InputError(
      fmt::format("the column {} holds {}, which is out of range", quote(column), quote(row.text(column))));
}

const std::vector<std::string>& our_columns() {
  static const std::vector<std::string> columns = split_record(bench_columns());
  return columns;
}

bool is_added(const std::string& column) { return std::ranges::count(our_columns(), column) == 0; }

std::vector<Field> arranged(std::vector<Field> row, const std::vector<std::string>& columns) {
  if (columns == our_columns()) return row;
  std::vector<Field> fields;
  for (const std::string& column : columns) {
    const std::size_t place = std::ranges::find(our_columns(), column) - our_columns().begin();
    fields.push_back(place < row.size() ? row[place] : Field());
  }
  return fields;
}

std::optional<double> cost_ratio(const Instance& instance, const Solution& solution) {
  const std::optional<int> known = known_cost(instance, solution.metric);
  const std::int64_t least = known ? *known : solution.optimal ? solution.cost : 0;
  if (least <= 0 || solution.status != Status::solved) return std::nullopt;
  return static_cast<double>(solution.cost) / static_cast<double>(least);
}

}  // namespace

const std::string& bench_columns() {
  static const std::string columns = fmt::format(
      "{},wrong_length,solver,repeat,run,threads,peak_memory,table_checksums,version,commit,compiler,cpu,"
      "settings{},cost_ratio",
      kFirstColumns, kSolveColumns.substr(kFirstColumns.size()));
  return columns;
}

std::vector<Field> run_row(const Benchmark& benchmark, const RunResult& result, const std::string& settings,
                           const std::vector<std::string>& columns) {
  const auto& [run, solution, peak, processor] = result;
  const Instance& instance = benchmark.instances[run.instance];
  std::vector<Field> row = solution_row(instance, solution, solution.moves, benchmark.notation);
  const bool is_known = known_cost(instance, solution.metric).has_value();
  row.insert(row.begin() + kFirstFields,
             {is_known ? Field(contradiction(instance, solution).has_value()) : Field(),
              benchmark.contenders[run.contender].name, run.repeat + 1, run.number + 1, threads_of(benchmark),
              peak, fmt::format("{:016x}", fmt::join(solution.table_checksums, " ")), build_version(),
              build_commit(), build_compiler(), processor, settings});
  row.emplace_back(cost_ratio(instance, solution));
  return arranged(std::move(row), columns);
}

bool has_notes(std::span<const std::string> columns, std::span<const std::string> fields) {
  for (std::size_t at = 0; at < std::min(columns.size(), fields.size()); ++at) {
    if (is_added(columns[at]) && !fields[at].empty()) return true;
  }
  return false;
}

bool may_be_cut_short(const CsvRow& row, const Benchmark& benchmark, const std::optional<Outcome>& outcome) {
  const std::vector<std::string>& columns = *row.columns;
  if (has_notes(columns, row.fields)) return false;
  if (row.fields.size() < columns.size()) return true;
  if (!outcome || columns.back() != "cost_ratio") return !is_added(columns.back());
  const std::optional<double> ratio =
      cost_ratio(benchmark.instances[outcome->run.instance],
                 {.status = outcome->status,
                  .optimal = lower_case(row.find("optimal").value_or("")) == "true",
                  .metric = benchmark.contenders[outcome->run.contender].options.metric,
                  .cost = static_cast<std::int64_t>(outcome->figures.cost)});
  return parse_real(trim(row.fields.back())) != parse_real(Field(ratio).text());
}

Outcome outcome_of(const CsvRow& row) {
  const std::string word = row.text("status");
  const auto status = from_name<Status>(trim(word), kStatusNames);
  if (!status) throw InputError(fmt::format("{} is not a run's status", quote(word)));
  const auto figure = [&](std::string_view column) {
    if (status == Status::solved && row.text(column).empty())
      throw InputError(fmt::format("the column {} of a solved run is empty", quote(column)));
    return row.number(column);
  };
  return {.status = *status,
          .wrong_length = lower_case(row.find("wrong_length").value_or("")) == "true",
          .figures = {figure("length"), figure("expanded"), figure("generated"), figure("seconds"),
                      optional_count_in(row, "first_estimate"), optional_count_in(row, "table_bytes"),
                      optional_count_in(row, "cost").value_or(figure("length"))}};
}

}  // namespace taquin
