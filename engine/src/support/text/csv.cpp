#include "support/text/csv.hpp"

#include <algorithm>
#include <utility>

#include "support/text/characters.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

constexpr std::string_view kEscapesOpen = "$'";

/// Most fields are names, numbers and boards, which need no second look.
bool is_harmless(std::string_view text) {
  static constexpr CharacterSet kPlain("0123456789 /abcdefghijklmnopqrstuvwxyzBDFLRU");
  return !text.starts_with(' ') && !text.starts_with('/') && !text.ends_with(' ') &&
         std::ranges::all_of(text, [](char c) { return kPlain.has(c); });
}

/// As "# a" would at the start of a row, though "#1" would not.
bool passes_for_comment(std::string_view text) {
  return (text.starts_with('#') || text.starts_with('%') || text.starts_with("//")) &&
         std::ranges::any_of(text, is_space);
}

/// Readers drop one leading ' and undo escapes, so those are guarded too.
bool needs_guard(std::string_view text) {
  return text.starts_with(kEscapesOpen) || passes_for_comment(text) ||
         (!text.empty() && std::string_view("=+-@\t\r'").find(text.front()) != kNowhere);
}

bool needs_quotes(std::string_view text) {
  return trim(text).size() != text.size() ||
         std::ranges::any_of(text, [](char c) { return c == ',' || c == '"' || c == '\n'; });
}

std::string quoted_if_needed(std::string text) {
  if (!needs_quotes(text)) return text;
  std::string field = "\"";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field += '"';
}

std::string escaped_field(std::string_view text) {
  return quoted_if_needed(std::string(kEscapesOpen) + printable(text, "\\'") + '\'');
}

/// Returns whether the last field's quotes are still open.
bool read_fields(std::string_view record, char delimiter, std::vector<std::string>& fields) {
  bool quoted = false;
  std::size_t kept = 0;  // the last field's length without the loose spaces at its end
  fields.reserve(8);
  fields.emplace_back();
  for (std::size_t at = 0; at < record.size(); ++at) {
    const char c = record[at];
    std::string& field = fields.back();
    if (quoted && c == '"') {
      quoted = record.substr(at + 1).starts_with('"');
      if (quoted) field += record[++at];
      kept = field.size();
    } else if (!quoted && c == '"' && field.empty()) {
      quoted = true;
    } else if (!quoted && c == delimiter) {
      field.resize(std::exchange(kept, 0));
      fields.emplace_back();
    } else if (quoted || !is_space(c)) {
      kept = (field += c).size();
    } else if (!field.empty()) {
      field += c;
    }
  }
  fields.back().resize(kept);
  return quoted;
}

}  // namespace

std::string without_escapes(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool is_escape = text.size() >= 4 && text.starts_with("\\x") &&
                           std::from_chars(text.data() + 2, text.data() + 4, byte, 16).ptr == text.data() + 4;
    plain += is_escape ? static_cast<char>(byte) : text.front();
    text.remove_prefix(is_escape ? 4 : 1);
  }
  return plain;
}

std::string csv_field(std::string_view text) {
  if (is_harmless(text)) return std::string(text);
  if (text.find('\0') != kNowhere || text.find('\r') != kNowhere || text.find(kByteOrderMark) != kNowhere)
    return escaped_field(text);
  return quoted_if_needed(std::string(needs_guard(text) ? "'" : "").append(text));
}

std::string csv_field_for_terminal(std::string_view text) {
  return is_printable(text) ? csv_field(text) : escaped_field(text);
}

bool ends_in_quotes(std::string_view record, char delimiter) {
  std::vector<std::string> fields;
  return record.find('"') != std::string_view::npos && read_fields(record, delimiter, fields);
}

bool complete_record(std::string& record, char delimiter,
                     const std::function<std::optional<std::string_view>()>& next_line) {
  for (bool open = ends_in_quotes(record, delimiter); open;) {
    const auto line = next_line();
    if (!line) return false;
    (record += '\n') += *line;
    open = ends_in_quotes(std::string("\"").append(*line), delimiter);
  }
  return true;
}

std::vector<std::string> split_record(std::string_view record, char delimiter) {
  std::vector<std::string> fields;
  read_fields(record, delimiter, fields);
  for (std::string& field : fields) {
    const std::string_view text = field;
    if (text.starts_with('\'') && needs_guard(text.substr(1))) {
      field.erase(0, 1);
    } else if (text.size() > kEscapesOpen.size() && text.starts_with(kEscapesOpen) && text.ends_with('\'')) {
      field = without_escapes(text.substr(kEscapesOpen.size(), text.size() - kEscapesOpen.size() - 1));
    }
  }
  return fields;
}

}  // namespace taquin
