#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "bench/run_row.hpp"
#include "bench/settings.hpp"
#include "heuristics/choice/names.hpp"
#include "pdb/catalogue.hpp"
#include "support/io/csv_reader.hpp"
#include "support/io/file.hpp"
#include "support/text/characters.hpp"
#include "taquin/front_end/benchmark_parts.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/version.hpp"

namespace taquin {
namespace {

/// A file's lines with their endings, byte for byte. They are read through the descriptor that holds the
/// lock, as SMB demands.
class RawLines {
 public:
  explicit RawLines(File& file) : file_(file) { read_block(); }

  /// What has been read but not given.
  [[nodiscard]] std::string_view ahead() const { return std::string_view(buffer_).substr(start_); }
  [[nodiscard]] std::uint64_t end() const { return end_; }
  /// Of the latest line that has its ending.
  [[nodiscard]] std::uint64_t whole_end() const { return whole_end_; }

  std::optional<std::string_view> next() {
    std::size_t ending = ahead().find('\n');
    for (std::size_t searched = ahead().size(); ending == kNowhere && read_block(); searched = ahead().size())
      ending = ahead().find('\n', searched);
    const std::string_view line = ending == kNowhere ? ahead() : ahead().substr(0, ending + 1);
    start_ += line.size();
    end_ += line.size();
    if (ending != kNowhere) whole_end_ = end_;
    return line.empty() ? std::nullopt : std::optional(line);
  }

 private:
  bool read_block() {
    buffer_.erase(0, start_);
    start_ = 0;
    const std::size_t kept = buffer_.size();
    buffer_.resize(kept + std::min<std::uint64_t>(Output::kBufferBytes, size_ - end_ - kept));
    file_.read_at(end_ + kept, std::as_writable_bytes(std::span(buffer_).subspan(kept)));
    return buffer_.size() > kept;
  }

  File& file_;
  std::uint64_t size_ = file_.size();
  std::string buffer_;
  std::size_t start_ = 0;
  std::uint64_t end_ = 0;
  std::uint64_t whole_end_ = 0;
};

[[noreturn]] void refuse_header(const File& file, std::string_view fault) {
  throw InputError(fmt::format("{} is not as bench wrote it: its first line {}", file.name(), fault));
}

CsvReader reader_of(RawLines& lines, const File& file) {
  try {
    return CsvReader([&] { return lines.next(); });
  } catch (const InputError& error) {
    refuse_header(file, fmt::format("is amiss, as {}", error.what()));
  }
}

void require_columns(const CsvReader& reader, const File& file) {
  if (reader.ended_in_quotes()) refuse_header(file, "has a quote that is never closed");
  for (const char* column : {"run", "settings", "status", "length", "expanded", "generated", "seconds"}) {
    if (std::ranges::count(reader.columns(), column) == 0)
      refuse_header(file, fmt::format("differs, and has no column '{}'", column));
  }
  if (reader.separator() != ',') refuse_header(file, "is not parted by commas");
}

/// Nothing if the row is damaged.
std::optional<Outcome> placed_outcome(const CsvRow& row, const Benchmark& benchmark) {
  try {
    Outcome outcome = outcome_of(row);
    outcome.run = benchmark.run(parse_integer<std::size_t>(row.text("run")).value_or(0) - 1);
    return outcome;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// Of the file's end, `from` a row whose quote is never closed. Of our fields only a name may have several
/// lines.
bool may_be_cut_in_quotes(File& file, std::uint64_t from, const std::vector<std::string>& columns,
                          const Benchmark& benchmark) {
  std::string rest(file.size() - from, ' ');
  file.read_at(from, std::as_writable_bytes(std::span(rest)));
  const auto has_lines = [](std::string_view text) { return text.find('\n') != kNowhere; };
  const std::vector<std::string> fields = split_record(rest + " \"");  // so the open field is not empty
  return !fields.empty() && !has_notes(columns, fields) &&
         (!has_lines(rest) || std::ranges::any_of(benchmark.instances, has_lines, &Instance::id) ||
          std::ranges::any_of(benchmark.contenders, has_lines, &Contender::name));
}

/// The partition that a row had for the shape's default, if that is no longer one that it would get.
std::optional<std::string> former_default(const CsvRow& row, const Benchmark& benchmark, const Run& run) {
  const SolveOptions& options = benchmark.contenders[run.contender].options;
  const std::string label(row.find("heuristic").value_or(""));
  if (!counts_moves(options.metric) || options.custom_heuristic || options.heuristic.starts_with("pdb:") ||
      !label.starts_with("pdb:"))
    return std::nullopt;
  std::string used = HeuristicName::parse(label).partition;
  const Shape& shape = benchmark.instances[run.instance].board.shape();
  // Files without the column `direction` are from before the former defaults became lower rungs of `auto`.
  const bool is_lower_rung = row.find("direction") && options.heuristic == "auto" &&
                             std::ranges::count(heuristic_ladder(shape), used, &HeuristicName::partition) > 0;
  if (used == default_partition(shape) || is_lower_rung ||
      std::ranges::count(partition_names(shape), used) == 0)
    return std::nullopt;
  return used;
}

}  // namespace

void ResultLog::resume(Report& report, File& file) {
  RawLines lines(file);
  if (bench_columns().starts_with(lines.ahead())) return;
  if (lines.ahead().find('\n') == std::string_view::npos) refuse_header(file, "differs");
  CsvReader reader = reader_of(lines, file);
  require_columns(reader, file);
  std::vector<std::string> lacking = std::exchange(columns_, reader.columns());

  std::uint64_t end = lines.end();  // of the whole rows, as a kill may have cut the last short
  bool has_other_commit = false;
  const auto damaged = [&](std::string_view cause = "") {
    return FileError(fmt::format("{} is damaged in row {}{}{}", file.name(), count_ + 1,
                                 cause.empty() ? "" : ": ", cause));
  };
  const auto next_row = [&] {
    try {
      return reader.next();
    } catch (const InputError& error) {
      throw damaged(error.what());
    }
  };
  while (const auto row = next_row()) {
    const auto outcome = placed_outcome(*row, benchmark_);
    if (lines.end() > lines.whole_end() && may_be_cut_short(*row, benchmark_, outcome)) break;
    if (row->fields.size() != columns_.size()) throw damaged();
    if (const std::string its = row->text("settings"); its != settings_) {
      if (const auto difference = first_difference(parse_settings(its), parse_settings(settings_)))
        throw InputError(fmt::format("{} was made with other settings: {}", file.name(), *difference));
    }
    if (!outcome || has(outcome->run.number)) throw damaged();
    keep(*outcome);
    if (const auto partition = former_default(*row, benchmark_, outcome->run))
      default_partitions_[benchmark_.instances[outcome->run.instance].board.shape().name()] = *partition;
    has_other_commit |= row->find("commit").value_or(build_commit()) != build_commit();
    end = lines.end();
  }
  if (reader.ended_in_quotes() && !may_be_cut_in_quotes(file, end, columns_, benchmark_))
    throw damaged("a quote is never closed");
  report.continue_after(end, end > lines.whole_end(), columns_);

  const Limits& limits = benchmark_.limits;
  std::erase_if(lacking, [&](const std::string& column) { return std::ranges::count(columns_, column) > 0; });
  if (!lacking.empty())
    limits.notify(
        fmt::format("{} keeps its own columns, and so lacks {}", file.name(), fmt::join(lacking, ", ")));
  if (has_other_commit)
    limits.notify(fmt::format("{} holds rows of another commit, as its column commit shows", file.name()));
  for (const auto& [shape, partition] : default_partitions_)
    limits.notify(
        fmt::format("{} goes on with pdb:{} on {}, as its rows did", file.name(), partition, shape));
  if (count_ > 0)
    limits.notify(fmt::format("resumed with {} of {} done", count_, count_of(outcomes_.size(), "run")));
}

}  // namespace taquin
