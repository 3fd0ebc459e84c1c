#include "support/io/csv_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/io/line_reader.hpp"
#include "support/text/characters.hpp"
#include "support/text/csv.hpp"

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

CsvReader::CsvReader(Lines lines) : lines_(std::move(lines)) {
  std::string_view header = lines_().value_or("");
  if (header.starts_with(kByteOrderMark)) header.remove_prefix(kByteOrderMark.size());
  delimiter_ = std::ranges::max({',', ';', '\t'}, {}, [&](char c) { return std::ranges::count(header, c); });
  std::vector<std::string> names = split_record(header, delimiter_);
  for (std::string& name : names) name = lower_case(trim(name));
  columns_ = std::make_shared<const std::vector<std::string>>(std::move(names));
}

std::optional<CsvRow> CsvReader::next() {
  while (const auto line = lines_()) {
    std::string record(*line);
    ended_in_quotes_ = !complete_record(record, delimiter_, lines_);
    if (ended_in_quotes_) break;
    CsvRow row{columns_, split_record(record, delimiter_)};
    if (std::ranges::any_of(row.fields, [](const std::string& field) { return !trim(field).empty(); }))
      return row;
  }
  return std::nullopt;
}

void for_each_csv_row(const std::filesystem::path& path, const std::function<void(CsvRow)>& take) {
  LineReader lines(path);
  CsvReader reader([&] { return lines.next(); });
  while (auto row = reader.next()) {
    try {
      if (row->fields.size() != reader.columns().size())
        throw InputError("the row does not match the header");
      take(*std::move(row));
    } catch (const InputError& error) {
      throw LineError(lines.name(), lines.number(), error.what());
    }
  }
  if (reader.ended_in_quotes()) throw LineError(lines.name(), lines.number(), "a quote is never closed");
}

std::vector<CsvRow> read_csv(const std::filesystem::path& path) {
  std::vector<CsvRow> rows;
  for_each_csv_row(path, [&](CsvRow row) { rows.push_back(std::move(row)); });
  return rows;
}

}  // namespace taquin
