#include "cli/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cassert>
#include <utility>

#include "cli/console.hpp"
#include "support/text.hpp"
#include "taquin/errors.hpp"

namespace taquin::cli {

Destination Destination::of(const Arguments& arguments) {
  Destination destination{arguments.text("output"), arguments.choice<Format>("format", kFormatNames)};
  if (destination.path && !arguments.has("format")) {
    const std::string extension = lower_case(destination.path->extension().string());
    if (extension == ".csv") destination.format = Format::csv;
    if (extension == ".json") destination.format = Format::json;
  }
  return destination;
}

Report::Report(const Destination& destination, std::string_view columns)
    : output_(destination.path, destination.kept_bytes),
      format_(destination.format),
      begun_(destination.kept_bytes > 0) {
  for (const std::string_view column : split(columns, ',')) columns_.emplace_back(column);
}

Report::~Report() {
  try {
    if (begun_) finish();
  } catch (const std::exception& error) {
    console::complain(error.what());
  }
}

void Report::begin() {
  if (std::exchange(begun_, true)) return;
  if (format_ == Format::csv) output_.write(fmt::format("{}\n", fmt::join(columns_, ",")));
  if (format_ == Format::json) output_.write("[");
}

void Report::row(const std::vector<Field>& fields) {
  assert(fields.size() == columns_.size());
  if (is_text()) return;
  line_.clear();
  if (format_ == Format::json) line_ = begun_ ? ",\n  {" : "\n  {";
  begin();
  for (std::size_t column = 0; column < fields.size(); ++column) {
    if (format_ == Format::csv) {
      if (column > 0) line_ += ',';
      line_ += fields[column].csv();
    } else {
      line_ += fmt::format("{}\"{}\": {}", column > 0 ? ", " : "", columns_[column], fields[column].json());
    }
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
  output_.flush();
}

}  // namespace taquin::cli
