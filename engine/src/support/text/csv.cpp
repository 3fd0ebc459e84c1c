#include "support/text/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <utility>

#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

constexpr unsigned char kStrictCsv = CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL;

/// Reading takes one ' off a formula, so a formula that has some already needs one more.
bool needs_guard(std::string_view text) {
  const std::size_t first = text.find_first_not_of('\'');
  return first != kNowhere && std::string_view("=+-@\t\r").find(text[first]) != kNowhere;
}

void free_csv_parser(csv_parser* parser) {
  csv_free(parser);
  delete parser;
}

}  // namespace

std::string csv_field(std::string_view text) {
  static constexpr CharacterSet kQuoted(",\"\r\n");
  const std::string_view guard = needs_guard(text) ? "'" : "";
  if (kQuoted.first_in(text) == kNowhere && trim(text).size() == text.size())
    return std::string(guard).append(text);
  std::string field = std::string("\"").append(guard);
  for (std::size_t mark = 0; (mark = text.find('"')) != kNowhere; text.remove_prefix(mark + 1))
    field.append(text, 0, mark + 1) += '"';
  return field.append(text) += '"';
}

CsvParser::CsvParser(char separator, bool padded) : parser_(new csv_parser, free_csv_parser) {
  csv_init(parser_.get(), kStrictCsv);
  csv_set_delim(parser_.get(), separator);
  if (!padded) csv_set_space_func(parser_.get(), [](unsigned char) { return 0; });
}

void CsvParser::end_field(void* text, std::size_t size, void* self) noexcept {
  auto& parser = *static_cast<CsvParser*>(self);
  std::string_view field(static_cast<const char*>(text), size);
  if (field.starts_with('\'') && needs_guard(field)) field.remove_prefix(1);
  try {
    if (parser.ends_.empty()) parser.text_.clear();
    parser.ends_.push_back((parser.text_ += field).size());
  } catch (const std::bad_alloc&) {
    parser.lacks_memory_ = true;  // no exception may cross the C library
  }
}

void CsvParser::end_row(int /*ending*/, void* self) noexcept {
  static_cast<CsvParser*>(self)->has_row_ = true;
}

bool CsvParser::feed(std::string_view line) {
  csv_parser* const parser = parser_.get();
  // The buffer grows by this step, and a small one would make a long field quadratic.
  csv_set_blk_size(parser, std::max(line.size() + 1, csv_get_buffer_size(parser)));
  const auto parse = [&](std::size_t bytes) {
    line.remove_prefix(csv_parse(parser, line.data(), bytes, end_field, end_row, this));
  };
  for (parse(line.size()); !line.empty(); parse(line.size())) {
    if (csv_error(parser) != CSV_EPARSE) throw std::bad_alloc();
    if (parser->quoted != 0) {
      if (!is_space(line.front()))
        throw InputError("text follows a field's closing quote: write a quote in it as \"\"");
      line.remove_prefix(1);
      continue;
    }
    // A quote in the middle of a field that has none round it is only text, as it is to Python.
    csv_set_opts(parser, kStrictCsv & ~CSV_STRICT);
    parse(1);
    csv_set_opts(parser, kStrictCsv);
  }
  if (lacks_memory_) throw std::bad_alloc();
  return std::exchange(has_row_, false);
}

bool CsvParser::finish() {
  const bool is_closed = csv_fini(parser_.get(), end_field, nullptr, this) == 0;
  if (lacks_memory_) throw std::bad_alloc();
  return is_closed;
}

std::span<const std::string_view> CsvParser::take() {
  fields_.clear();
  for (std::size_t start = 0; const std::size_t end : ends_) {
    fields_.emplace_back(text_.data() + start, end - start);
    start = end;
  }
  ends_.clear();
  return fields_;
}

std::vector<std::string> split_record(std::string_view line, char separator) {
  CsvParser parser(separator, true);
  try {
    parser.feed(line);
    if (!parser.finish()) return {};
    const auto fields = parser.take();
    return {fields.begin(), fields.end()};
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace taquin
