#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "notation/records/field_records.hpp"
#include "support/io/csv_reader.hpp"
#include "support/text/characters.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

constexpr std::string_view kSeparators = ",;\t|";

/// Only a number that JSON would write in the same way, so that an id such as 007 stays text.
bool is_json_number(std::string_view text) {
  static const RE2 kNumber(R"(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?)", RE2::Latin1);
  return parse_real(text) && RE2::FullMatch(std::string(text), kNumber);
}

class CsvRecords : public FieldRecords {
 public:
  CsvRecords(LineReader& lines, char separator, const ReadOptions& options, const FileSettings& settings)
      : FieldRecords(options, settings),
        lines_(lines),
        table_([&] { return lines.next_whole(); }, separator) {
    line = lines.number();
    set_names(table_.names());
    require_asked_fields();
  }

  std::optional<Record> next() override {
    for (auto row = read_row(); !row.empty(); row = read_row()) {
      const std::size_t width = table_.names().size();
      while (row.size() > width && trim(row.back()).empty()) row = row.first(row.size() - 1);
      if (is_layout(row)) continue;
      if (row.size() > width || row.size() <= plan().of(FieldRole::board).front().places.back()) {
        throw InputError(
            fmt::format("the row has {}, but the header has {}{}", count_of(row.size(), "field"), width,
                        row.size() > width ? ": put a field that holds a separator in quotes" : ""));
      }
      if (row.size() < width) {
        padded_.assign(row.begin(), row.end());
        padded_.resize(width);
        row = padded_;
      }
      const FieldAt field_at = [&](std::size_t place) { return Field(row[place]); };
      Record record = record_of(row, field_at, field_at);
      for (Field& kept : record.kept) {
        if (is_json_number(kept.text())) kept = Field(Field::Kind::literal, kept.text());
      }
      return record;
    }
    return std::nullopt;
  }

 private:
  std::span<const std::string_view> read_row() {
    const std::int64_t first = line = lines_.number() + 1;
    const auto row = table_.next_fields();
    if (table_.ended_in_quotes()) throw LineError(lines_.name(), first, "a quote is never closed");
    line = lines_.number() - table_.row_lines() + 1;
    return row;
  }

  /// The header again, as in files that were joined, or Markdown's closing fence or rule.
  [[nodiscard]] bool is_layout(std::span<const std::string_view> fields) const {
    const auto is_name = [](std::string_view field, const std::string& name) {
      return trim(field) == name || (field.starts_with(kByteOrderMark) && field.find(name) != kNowhere);
    };
    const auto is_rule = [](std::string_view field) { return field.find_first_not_of("-: ") == kNowhere; };
    const std::vector<std::string>& names = table_.names();
    return (fields.size() == 1 && trim(fields.front()) == "```") ||
           (table_.separator() == '|' && std::ranges::all_of(fields, is_rule)) ||
           (std::ranges::equal(fields, names, is_name) &&
            !(parse_integer(names.front()) && parse_integer(names.back())));
  }

  LineReader& lines_;
  CsvReader table_;
  std::vector<std::string_view> padded_;
};

enum class HeaderLine : std::uint8_t { no, yes, in_doubt };

/// Names may be numbers, as a data frame's are, but so are the tiles of a plain line.
HeaderLine as_header(const std::vector<std::string>& names, const ReadOptions& options) {
  const auto named = std::ssize(names) - std::ranges::count(names, "");
  const bool is_indexed = names.size() > 1 && names.front().empty();
  if (named < (is_indexed || !options.fields.empty() ? 1 : 2)) return HeaderLine::no;
  std::vector<int> numbers;
  for (const std::string& name : names) {
    if (std::ranges::any_of(name, is_digit) &&
        (std::ranges::none_of(name, is_letter) || name.find("np.") != kNowhere))
      numbers.push_back(parse_integer(name).value_or(-1));
  }
  if (numbers.size() < 4) {
    const bool has_tiles = std::ranges::any_of(names, is_whole_board) || 2 * std::ssize(numbers) >= named;
    return has_tiles ? HeaderLine::no : HeaderLine::yes;
  }
  if (numbers.front() < 0 || numbers.front() > 1 || !std::ranges::is_sorted(numbers) ||
      numbers.back() - numbers.front() + 1 != std::ssize(numbers) || options.columns)
    return HeaderLine::no;
  if (!options.fields.empty() || !FieldPlan(names, options).of(FieldRole::id).empty() ||
      (is_indexed && numbers.front() == 0) || (names.back().size() > 1 && is_letter(names.back().front())))
    return HeaderLine::yes;
  return numbers.size() == names.size() && numbers.front() == 0 ? HeaderLine::in_doubt : HeaderLine::no;
}

/// The next line that could be a row, from `offset` bytes ahead.
std::string line_with_text(LineReader& lines, std::size_t offset) {
  constexpr int kMostEmpty = 100;
  std::string_view line;
  for (int tried = 0; tried < kMostEmpty; ++tried, offset += line.size()) {
    line = lines.line_ahead(offset);
    if (line.empty() || (line.find_first_not_of(" \t,;\r\n") != kNowhere &&
                         (line[0] != '#' || line.find_first_of(kSeparators) != kNowhere)))
      break;
  }
  return std::string(line);
}

}  // namespace

std::optional<char> starts_table(LineReader& lines, const ReadOptions& options) {
  constexpr std::size_t kLongestHeader = std::size_t{1} << 20;
  if (lines.line_ahead().size() > kLongestHeader) return std::nullopt;
  const std::string header(lines.line_ahead());
  const bool is_comment = (header.starts_with('#') && header.find_first_of(kSeparators) != 1) ||
                          header.starts_with('%') || header.starts_with("//") || header.starts_with("\"#");
  if (is_comment) return std::nullopt;
  const auto is_row_of_letters = [](const std::string& line) {
    const Tokens tokens = scan(line);
    return !tokens.empty() && spell_letters(tokens).size() == tokens.size();
  };
  if (is_row_of_letters(header) && is_row_of_letters(line_with_text(lines, header.size())))
    return std::nullopt;
  for (const char separator : kSeparators) {
    const std::vector<std::string> names = split_record(header, separator);
    const HeaderLine verdict = as_header(names, options);
    if (verdict == HeaderLine::no) continue;
    // Words with a comma, above lines that have none, are a title. A field in quotes may go on past its line.
    const std::string next = line_with_text(lines, header.size());
    const bool goes_on = next.starts_with('"') && std::ranges::count(next, '"') % 2 == 1;
    if (names.size() > 1 && !next.empty() && next.find(separator) == kNowhere && !goes_on) continue;
    // Alone it is a board, and above new tiles a row.
    const bool is_plain = verdict == HeaderLine::in_doubt && Tally(scan(header)).continues_with(scan(next));
    const bool is_indented = names.size() == 2 && names.front().empty() && next.starts_with(separator);
    if (is_indented || is_plain) continue;
    if (verdict == HeaderLine::in_doubt) {
      throw AmbiguityError(
          "this line could be a board, or the names of a data frame's columns: give --columns "
          "board if it is a board, and else --field board=0",
          AmbiguityError::Missing::field);
    }
    const FieldPlan plan(names, options);
    const bool is_of_results = !plan.of(FieldRole::shape).empty() && !plan.of(FieldRole::goal).empty();
    if (!plan.of(FieldRole::board).empty() || is_of_results) return separator;
    const std::vector<std::string> row = split_record(next, separator);
    if (const auto board = std::ranges::find_if(row, is_whole_board);
        row.size() == names.size() && board != row.end() && !options.fields.contains(FieldRole::board) &&
        !options.columns) {
      throw AmbiguityError(fmt::format("no column is named board: give --field board={} if that one holds it",
                                       printable(names[board - row.begin()])),
                           AmbiguityError::Missing::field);
    }
  }
  return std::nullopt;
}

std::unique_ptr<RecordSource> csv_records(LineReader& lines, char separator, const ReadOptions& options,
                                          const FileSettings& settings) {
  return std::make_unique<CsvRecords>(lines, separator, options, settings);
}

}  // namespace taquin
