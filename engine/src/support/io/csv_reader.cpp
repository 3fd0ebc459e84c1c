#include "support/io/csv_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/io/line_reader.hpp"
#include "support/text/characters.hpp"

namespace taquin {

std::optional<std::string_view> CsvRow::find(std::string_view column) const {
  const std::size_t place = std::ranges::find(*columns, column) - columns->begin();
  if (place == columns->size()) return std::nullopt;
  return place < fields.size() ? std::string_view(fields[place]) : std::string_view();
}

std::string CsvRow::text(std::string_view column) const {
  if (const auto field = find(column)) return std::string(*field);
  throw InputError(fmt::format("there is no column {}", quote(column)));
}

double CsvRow::number(std::string_view column) const {
  const std::string field = text(column);
  const auto value = trim(field).empty() ? std::optional(0.0) : parse_real(trim(field));
  if (value && std::isfinite(*value)) return *value;
  throw InputError(fmt::format("the column {} holds {}, which is no number", quote(column), quote(field)));
}

CsvReader::CsvReader(Lines lines, char separator) : lines_(std::move(lines)), separator_(separator) {
  std::string_view header = lines_().value_or("");
  if (header.starts_with(kByteOrderMark)) header.remove_prefix(kByteOrderMark.size());
  if (separator_ == 0)
    separator_ =
        std::ranges::max({',', ';', '\t'}, {}, [&](char c) { return std::ranges::count(header, c); });
  parser_ = CsvParser(separator_, header.find(std::string{separator_, ' '}) != kNowhere ||
                                      header.find(std::string{' ', separator_}) != kNowhere);
  std::vector<std::string> columns;
  const auto names = read_row(header).value_or(std::span<const std::string_view>());
  for (const std::string_view name : names) columns.push_back(lower_case(names_.emplace_back(trim(name))));
  columns_ = std::make_shared<const std::vector<std::string>>(std::move(columns));
}

std::optional<std::span<const std::string_view>> CsvReader::read_row(std::optional<std::string_view> line) {
  row_lines_ = 0;
  for (std::size_t bytes = 0; line; line = lines_()) {
    ++row_lines_;
    bytes += line->size();
    if (bytes > kMaxTextBytes)
      throw LimitError(fmt::format("a quote is not closed within the limit of {} MiB", kMaxTextBytes >> 20));
    if (parser_.feed(*line)) return parser_.take();
  }
  ended_in_quotes_ = ended_in_quotes_ || !parser_.finish();
  return ended_in_quotes_ || row_lines_ == 0 ? std::nullopt : std::optional(parser_.take());
}

std::span<const std::string_view> CsvReader::next_fields() {
  const auto has_text = [](std::string_view field) { return !trim(field).empty() && field != "\x1A"; };
  while (const auto fields = read_row(lines_())) {
    if (std::ranges::any_of(*fields, has_text)) return *fields;
  }
  return {};
}

std::optional<CsvRow> CsvReader::next() {
  const auto fields = next_fields();
  return fields.empty() ? std::nullopt : std::optional(CsvRow{columns_, {fields.begin(), fields.end()}});
}

void for_each_csv_row(const std::filesystem::path& path, const std::function<void(CsvRow)>& take) {
  LineReader lines(path);
  try {
    CsvReader reader([&] { return lines.next_whole(); });
    while (auto row = reader.next()) {
      if (row->fields.size() != reader.columns().size())
        throw InputError("the row does not match the header");
      take(*std::move(row));
    }
    if (reader.ended_in_quotes()) throw InputError("a quote is never closed");
  } catch (const LineError&) {
    throw;
  } catch (const InputError& error) {
    throw LineError(lines.name(), lines.number(), error.what());
  }
}

std::vector<CsvRow> read_csv(const std::filesystem::path& path) {
  std::vector<CsvRow> rows;
  for_each_csv_row(path, [&](CsvRow row) { rows.push_back(std::move(row)); });
  return rows;
}

}  // namespace taquin
