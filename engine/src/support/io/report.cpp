#include "cli/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cassert>
#include <utility>

#include "output/console.hpp"
#include "taquin/errors.hpp"
#include "taquin/text.hpp"

namespace taquin::cli {
namespace {

Format format_of_file(const std::filesystem::path& path) {
  constexpr auto kTextExtensions = std::to_array<std::string_view>({"", ".txt", ".text", ".log", ".out"});
  const std::string extension = lower_case(path.extension().string());
  if (extension == ".csv") return Format::csv;
  if (extension == ".json") return Format::json;
  if (std::ranges::count(kTextExtensions, extension) == 0) {
    console::notice(
        fmt::format("{} is no format of ours, so {} gets plain text; --format chooses text, csv or json",
                    quote(extension), printable(path.string())));
  }
  return Format::text;
}

}  // namespace

Destination Destination::of(const Arguments& arguments) {
  Destination destination{arguments.text("output"), arguments.choice<Format>("format", kFormatNames)};
  if (destination.path && !arguments.has("format")) destination.format = format_of_file(*destination.path);
  return destination;
}

Report::Report(const Destination& destination, std::string_view columns)
    : output_(destination.path, destination.readable), format_(destination.format) {
  for (const std::string_view column : split(columns, ',')) columns_.emplace_back(column);
}

Report::~Report() {
  try {
    if (begun_) finish();
  } catch (const std::exception& error) {
    console::complain(error.what());
  }
}

void Report::continue_after(std::uint64_t bytes) {
  output_.keep(bytes);
  begun_ = bytes > 0;
}

void Report::begin() {
  if (std::exchange(begun_, true)) return;
  if (format_ == Format::csv) output_.write(fmt::format("{}\n", fmt::join(columns_, ",")));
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
  assert(fields.size() == columns_.size());
  if (is_text()) return;
  line_.clear();
  if (format_ == Format::json) line_ = begun_ ? ",\n  {" : "\n  {";
  begin();
  for (std::size_t column = 0; column < fields.size(); ++column) {
    if (column > 0) line_ += format_ == Format::csv ? "," : ", ";
    if (format_ == Format::json) line_ += fmt::format("\"{}\": ", columns_[column]);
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

}  // namespace taquin::cli
