#include "taquin/front_end/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {

std::optional<Format> format_of_file(const std::filesystem::path& path, std::string_view other_way) {
  constexpr std::array kOfData{".jsonl", ".ndjson", ".tsv",     ".xls",   ".xlsx", ".parquet",
                               ".npy",   ".npz",    ".feather", ".arrow", ".pkl",  ".pickle",
                               ".h5",    ".gz",     ".bz2",     ".xz",    ".zst",  ".zip"};
  constexpr auto kTextExtensions = std::to_array<std::string_view>({"", ".txt", ".text", ".log", ".out"});
  const std::string extension = lower_case(path.extension().string());
  if (std::ranges::count(kOfData, extension) > 0)
    throw InputError(
        fmt::format("Taquin cannot write {}: end the name in .csv or .json{}", quote(extension), other_way));
  if (extension == ".csv") return Format::csv;
  if (extension == ".json") return Format::json;
  return std::ranges::count(kTextExtensions, extension) > 0 ? std::optional(Format::text) : std::nullopt;
}

Report::Report(Destination destination, std::string_view columns, bool readable)
    : output_(std::move(destination), readable), format_(output_.destination().format) {
  for (const std::string_view column : split(columns, ',')) {
    columns_.emplace_back(column);
    if (format_ == Format::json) keys_.push_back(Field(column).json() + ": ");
  }
}

Report::~Report() {
  try {
    if (begun_) finish();
  } catch (const std::exception& error) {
    output_.warn(error.what());
  }
}

void Report::continue_after(std::uint64_t bytes, bool lack_line_ending, std::vector<std::string> columns) {
  output_.keep(bytes);
  if (lack_line_ending) output_.write("\n");
  columns_ = std::move(columns);
  begun_ = true;
}

void Report::begin() {
  if (std::exchange(begun_, true)) return;
  for (std::size_t column = 0; format_ == Format::csv && column < columns_.size(); ++column)
    output_.write(Field(columns_[column]).csv() + (column + 1 < columns_.size() ? ',' : '\n'));
  if (format_ == Format::json) output_.write("[");
}

void Report::add_to_line(const Field& field) {
  if (field.text().size() < Output::kBufferBytes || !field.is_plain_text()) {
    line_ += format_ == Format::csv ? field.csv(output_.is_terminal()) : field.json();
    return;
  }
  // A solution may take a good part of all memory, so it is not copied.
  const std::string_view quote_mark = format_ == Format::json ? "\"" : "";
  output_.write(line_ += quote_mark);
  output_.write(field.text());
  line_ = quote_mark;
}

void Report::row(const std::vector<Field>& fields) {
  if (is_text()) return;
  if (fields.size() != columns_.size())
    throw InputError(fmt::format("a row has {} for {}", count_of(fields.size(), "field"),
                                 count_of(columns_.size(), "column")));
  line_.clear();
  if (format_ == Format::json) line_ = begun_ ? ",\n  {" : "\n  {";
  begin();
  for (std::size_t column = 0; column < fields.size(); ++column) {
    if (column > 0) line_ += format_ == Format::csv ? "," : ", ";
    if (format_ == Format::json) line_ += keys_[column];
    add_to_line(fields[column]);
  }
  line_ += format_ == Format::csv ? '\n' : '}';
  output_.write(line_);
}

void Report::text(std::string_view text) {
  if (!is_text()) return;
  begin();
  output_.write(text);
}

void Report::finish() {
  if (std::exchange(finished_, true)) return;
  begin();
  if (format_ == Format::json) output_.write("\n]\n");
  output_.finish();
}

}  // namespace taquin
