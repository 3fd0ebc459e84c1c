#include "support/csv.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace taquin {
namespace {

/// Readers drop one leading ', so that is guarded too.
bool needs_guard(std::string_view text) {
  return !text.empty() && std::string_view("=+-@\t\r'").find(text.front()) != std::string_view::npos;
}

/// Returns whether the last field's quotes are still open.
bool read_fields(std::string_view record, char delimiter, std::vector<std::string>& fields) {
  bool quoted = false;
  fields.reserve(8);
  fields.emplace_back();
  for (std::size_t at = 0; at < record.size(); ++at) {
    const char c = record[at];
    if (quoted && c == '"') {
      quoted = record.substr(at + 1).starts_with('"');
      if (quoted) fields.back() += record[++at];
    } else if (!quoted && c == '"' && trim(fields.back()).empty()) {
      quoted = true;
      fields.back().clear();
    } else if (!quoted && c == delimiter) {
      fields.emplace_back();
    } else {
      fields.back() += c;
    }
  }
  return quoted;
}

}  // namespace

std::string csv_field(std::string_view text) {
  std::string field = needs_guard(text) ? "'" : "";
  if (std::ranges::none_of(text, [](char c) { return c == ',' || c == '"' || c == '\r' || c == '\n'; }))
    return field += text;
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return '"' + field + '"';
}

bool ends_in_quotes(std::string_view record, char delimiter) {
  std::vector<std::string> fields;
  return record.find('"') != std::string_view::npos && read_fields(record, delimiter, fields);
}

std::vector<std::string> split_record(std::string_view record, char delimiter) {
  std::vector<std::string> fields;
  read_fields(record, delimiter, fields);
  for (std::string& field : fields) {
    if (field.starts_with('\'') && needs_guard(std::string_view(field).substr(1))) field.erase(0, 1);
  }
  return fields;
}

}  // namespace taquin
