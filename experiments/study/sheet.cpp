#include "study/sheet.hpp"

#include <algorithm>

namespace taquin::cli {

std::vector<std::pair<std::string, Sheet>> group_by(const Sheet& sheet, const std::string& column) {
  std::vector<std::pair<std::string, Sheet>> groups;
  for (const CsvRow& row : sheet) {
    auto group = std::ranges::find(groups, row.text(column), &std::pair<std::string, Sheet>::first);
    if (group == groups.end()) group = groups.insert(group, {row.text(column), {}});
    group->second.push_back(row);
  }
  return groups;
}

}  // namespace taquin::cli
