#include "study/sheet.hpp"

#include <algorithm>

#include "support/io/line_reader.hpp"
#include "support/text/csv.hpp"
#include "taquin/text.hpp"

namespace taquin::cli {

double SheetRow::number(const std::string& column) const { return parse_real(text(column)).value_or(0); }

Sheet read_sheet(const std::filesystem::path& path) {
  LineReader lines(path);
  const std::vector<std::string> names = split_record(lines.next().value_or(""));
  Sheet sheet;
  while (const auto line = lines.next()) {
    std::vector<std::string> values = split_record(*line);
    values.resize(names.size());
    std::map<std::string, std::string> fields;
    for (std::size_t column = 0; column < names.size(); ++column)
      fields.emplace(names[column], std::move(values[column]));
    sheet.emplace_back(std::move(fields));
  }
  return sheet;
}

std::vector<std::pair<std::string, Sheet>> group_by(const Sheet& sheet, const std::string& column) {
  std::vector<std::pair<std::string, Sheet>> groups;
  for (const SheetRow& row : sheet) {
    auto group = std::ranges::find(groups, row.text(column), &std::pair<std::string, Sheet>::first);
    if (group == groups.end()) group = groups.insert(group, {row.text(column), {}});
    group->second.push_back(row);
  }
  return groups;
}

}  // namespace taquin::cli
