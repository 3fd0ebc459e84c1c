#include "bench/ledger.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <istream>

#include "bench/runner.hpp"
#include "cli/solving.hpp"
#include "output/console.hpp"
#include "support/io/file.hpp"
#include "support/text/csv.hpp"
#include "taquin/errors.hpp"
#include "taquin/text.hpp"
#include "taquin/version.hpp"

namespace taquin::cli {
namespace {

std::string_view field_of(std::span<const std::string_view> row, std::string_view column) {
  static const std::vector<std::string_view> names = split(bench_columns(), ',');
  return row[std::ranges::find(names, column) - names.begin()];
}

double number_of(std::string_view text) { return parse_real(text).value_or(0); }

std::string first_difference(std::string_view old_settings, std::string_view settings) {
  const auto olds = split(old_settings, ';');
  const auto news = split(settings, ';');
  const auto [old_one, new_one] = std::ranges::mismatch(olds, news);
  if (old_one == olds.end() || new_one == news.end()) return quote(old_settings);
  return fmt::format("it has {}, and this command {}", printable(trim(*old_one)), printable(trim(*new_one)));
}

/// Reads through the descriptor that holds the lock, as SMB demands.
class LockedFileBuffer : public std::streambuf {
 public:
  explicit LockedFileBuffer(File& file) : file_(file) {}

 protected:
  int_type underflow() override {
    const std::size_t count = file_.read_some(block_);
    setg(block_.data(), block_.data(), block_.data() + count);
    return count == 0 ? traits_type::eof() : traits_type::to_int_type(block_.front());
  }

 private:
  File& file_;
  std::array<char, Output::kBufferBytes> block_{};
};

Destination prepared_for(OldResults old, Destination destination) {
  if (old == OldResults::resume && (!names_file(destination.path) || destination.format != Format::csv))
    throw InputError("--resume continues a CSV file: give --output FILE.csv");
  return destination;
}

/// The next record, if it is whole. A kill may have cut the last one short.
std::optional<std::string> read_whole_record(std::istream& in) {
  std::string record;
  for (std::string line; std::getline(in, line) && !in.eof();) {
    record += line;
    if (!ends_in_quotes(record, ',')) return record;
    record += '\n';
  }
  return std::nullopt;
}

}  // namespace

BenchLedger::BenchLedger(const BenchPlan& plan, Destination destination, OldResults old)
    : plan_(plan),
      outcomes_(plan.runs()),
      report_(prepared_for(old, std::move(destination)), bench_columns(), old == OldResults::resume) {
  File* const file = report_.old_content();
  if (file == nullptr) return;
  if (file->size() > 0 && old == OldResults::refuse)
    throw InputError(
        fmt::format("{} exists: continue it with --resume, or replace it with --force", file->name()));
  if (const std::uint64_t end = old == OldResults::resume ? read_old_rows(*file) : 0; end > 0)
    report_.continue_after(end, split_record(bench_columns()));
  if (count_ > 0)
    console::notice(fmt::format("resumed with {} of {} done", count_, count_of(plan_.runs(), "run")));
}

/// Returns where the whole rows end.
std::uint64_t BenchLedger::read_old_rows(File& file) {
  const std::string& name = file.name();
  LockedFileBuffer buffer(file);
  std::istream in(&buffer);
  in.exceptions(std::ios::badbit);  // or a failed read would pass for the end, and the rest be dropped
  const std::string expected = bench_columns() + '\n';
  std::string header(expected.size(), '\0');
  header.resize(in.read(header.data(), std::ssize(header)).gcount());
  if (!expected.starts_with(header))
    throw InputError(fmt::format("{} is not as bench wrote it: its first line differs", name));
  if (header != expected) return 0;
  std::uint64_t end = header.size();
  bool other_build = false;
  for (int number = 1; const auto record = read_whole_record(in); ++number) {
    const std::vector<std::string> fields = split_record(*record);
    const std::vector<std::string_view> row(fields.begin(), fields.end());
    const auto damaged = [&] { return FileError(fmt::format("{} is damaged in row {}", name, number)); };
    if (std::ssize(row) != std::ranges::count(header, ',') + 1) throw damaged();
    if (const std::string_view settings = field_of(row, "settings"); settings != plan_.settings)
      throw InputError(fmt::format("{} was made with other settings: {}", name,
                                   first_difference(settings, plan_.settings)));
    const std::size_t run = parse_integer<std::size_t>(field_of(row, "run")).value_or(0) - 1;
    if (run >= plan_.runs() || has(run) || std::ranges::count(kStatusNames, field_of(row, "status")) == 0)
      throw damaged();
    note(row);
    other_build = other_build || field_of(row, "commit") != build_commit();
    end += record->size() + 1;
  }
  if (other_build)
    console::notice(fmt::format("{} holds rows of another commit, as its column commit shows", name));
  return end;
}

const Outcome& BenchLedger::note(std::span<const std::string_view> row) {
  const Outcome outcome{.status = static_cast<Status>(
                            std::ranges::find(kStatusNames, field_of(row, "status")) - kStatusNames.begin()),
                        .wrong_length = field_of(row, "wrong_length") == "true",
                        .length = number_of(field_of(row, "length")),
                        .expanded = number_of(field_of(row, "expanded")),
                        .generated = number_of(field_of(row, "generated")),
                        .seconds = number_of(field_of(row, "seconds"))};
  code_ =
      worst(code_, worst(exit_code_of(outcome.status), outcome.wrong_length ? ExitCode::no : ExitCode::done));
  ++count_;
  return outcomes_[std::stoull(std::string(field_of(row, "run"))) - 1].emplace(outcome);
}

void BenchLedger::add(const std::vector<Field>& row) {
  std::vector<std::string_view> texts(row.size());
  std::ranges::transform(row, texts.begin(), &Field::text);
  const Outcome& outcome = note(texts);
  report_.row(row);
  report_.text(fmt::format("{:<24} board {:<6} {:<11} {:>5} moves {:>15} expanded {:>11.6f} s\n",
                           printable(field_of(texts, "solver")), printable(field_of(texts, "id")),
                           field_of(texts, "status"),
                           outcome.status == Status::solved ? field_of(texts, "length") : "-",
                           format_count(static_cast<std::uint64_t>(outcome.expanded)), outcome.seconds));
  report_.flush();
  plan_.limits.report({"benchmark", "runs", static_cast<double>(count_), static_cast<double>(plan_.runs())});
}

ExitCode BenchLedger::finish() {
  report_.text("\n" + summary());
  report_.finish();
  return missing() > 0 ? worst(code_, ExitCode::limit) : code_;
}

}  // namespace taquin::cli
