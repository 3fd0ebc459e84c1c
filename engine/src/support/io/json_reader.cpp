#include "support/io/json_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <json.h>
#include <re2/re2.h>
#include <unicode/unistr.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "support/text/characters.hpp"

namespace taquin {
namespace {

/// Text for the parser, which stands for so many bytes of the file.
struct Piece {
  std::string_view text;
  std::size_t bytes = text.size();
};

/// json-c takes an escaped character from U+1D800 to U+1DFFF, and likewise in higher planes, for a lone
/// surrogate. So a piece ends before each escaped pair, which comes as UTF-8 in `character`.
Piece next_piece(LineReader& lines, std::string& character) {
  static const RE2 kPair(R"((?i:\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})))");
  constexpr std::size_t kPairBytes = 12;
  constexpr std::size_t kLongest = 1024;  // so that a short object pays for no long search
  const auto may_be_pair = [](std::string_view escape) {
    return escape.size() < 3 || (escape[1] == 'u' && to_lower(escape[2]) == 'd');
  };
  const std::string_view text = lines.ahead().substr(0, kLongest);
  std::size_t end = text.find('\\');
  while (end != kNowhere && !may_be_pair(text.substr(end))) end = text.find('\\', end + 2);
  if (end != 0) return {text.substr(0, end)};
  const std::string_view escape =
      lines.ahead(may_be_pair(lines.ahead(3)) ? kPairBytes : 2).substr(0, kPairBytes);
  int high = 0;
  int low = 0;
  if (!RE2::FullMatch(re2::StringPiece(escape.data(), escape.size()), kPair, RE2::Hex(&high), RE2::Hex(&low)))
    return {escape.substr(0, 2)};
  character.clear();
  return {icu::UnicodeString(U16_GET_SUPPLEMENTARY(high, low)).toUTF8String(character), kPairBytes};
}

}  // namespace

bool JsonValue::is_object() const { return json_object_is_type(value_, json_type_object) != 0; }
bool JsonValue::is_string() const { return json_object_is_type(value_, json_type_string) != 0; }
std::size_t JsonValue::size() const {
  return json_object_is_type(value_, json_type_array) != 0 ? json_object_array_length(value_) : 0;
}
JsonValue JsonValue::operator[](std::size_t index) const {
  return JsonValue(index < size() ? json_object_array_get_idx(value_, index) : nullptr);
}
JsonValue JsonValue::operator[](const std::string& name) const {
  return JsonValue(json_object_object_get(value_, name.c_str()));
}

std::vector<JsonValue::Member> JsonValue::members() const {
  std::vector<Member> members;
  members.reserve(is_object() ? json_object_object_length(value_) : size());
  for (std::size_t at = 0; at < size(); ++at) members.emplace_back("", (*this)[at]);
  if (!is_object()) return members;
  json_object_iter member;
  json_object_object_foreachC(value_, member) members.emplace_back(member.key, member.val);
  return members;
}

Field::Kind JsonValue::kind() const {
  if (is_string()) return Field::Kind::text;
  return value_ != nullptr && std::isfinite(json_object_get_double(value_)) ? Field::Kind::literal
                                                                            : Field::Kind::unknown;
}

std::string_view JsonValue::text() const {
  if (is_string())
    return {json_object_get_string(value_), static_cast<std::size_t>(json_object_get_string_len(value_))};
  return kind() == Field::Kind::unknown
             ? ""
             : json_object_to_json_string_ext(value_, JSON_C_TO_STRING_NOSLASHESCAPE);
}

Field JsonValue::field() const {
  if (is_object() || json_object_is_type(value_, json_type_array) != 0) {
    std::vector<std::string> items;
    for (const auto& [name, value] : members())
      items.push_back((is_object() ? Field(name).json() + ':' : "") + value.field().json());
    return {Field::Kind::literal, is_object() ? fmt::format("{{{}}}", fmt::join(items, ","))
                                              : fmt::format("[{}]", fmt::join(items, ","))};
  }
  const std::string written(text());
  // In place of a number past 64 bits json-c gives one of these two, or infinity.
  const bool has_overflowed = kind() == Field::Kind::unknown && value_ != nullptr &&
                              std::ranges::any_of(std::string_view(json_object_get_string(value_)), is_digit);
  if (has_overflowed ||
      (!is_string() && (written == "18446744073709551615" || written == "-9223372036854775808")))
    throw InputError(
        "a number in an id, the moves or a kept field reaches the limit of 64 bits: write it as a string");
  if (kind() != Field::Kind::literal) return {kind(), written};
  // json-c also takes such numbers as 1. and 01.5, and keeps their text.
  const bool is_odd = json_object_is_type(value_, json_type_double) != 0 && !nlohmann::json::accept(written);
  return {Field::Kind::literal, is_odd ? fmt::to_string(json_object_get_double(value_)) : written};
}

bool starts_json(LineReader& lines) {
  std::size_t at = 0;
  // The next character that is none of these, or NUL.
  const auto after = [&](std::string_view skipped) {
    constexpr std::size_t kFarthest = 4096;
    for (std::string_view text; at < kFarthest && (text = lines.ahead(at + 1)).size() > at;) {
      if (const char c = text[at++]; skipped.find(c) == kNowhere) return c;
    }
    return '\0';
  };
  const char first = after(" \t");
  if ((first == '[' ? after(" \t\r\n[") : first) != '{') return false;
  // C writes lists in braces too, but has no name and colon there.
  const char quote_mark = after(" \t\r\n");
  if (quote_mark != '"' && quote_mark != '\'') return false;
  for (char c = ' '; c != quote_mark && c != '\0'; at += c == '\\' ? 1 : 0) c = after("");
  return after(" \t\r\n") == ':';
}

JsonReader::JsonReader(LineReader& lines)
    : lines_(lines), tokener_(json_tokener_new(), json_tokener_free), object_(nullptr, json_object_put) {
  if (!tokener_) throw std::bad_alloc();
}

void JsonReader::refuse(std::string_view cause) {
  const std::string_view rest = lines_.ahead().substr(0, 100);
  throw LineError(lines_.name(), rest.empty() ? line_ : lines_.number() + 1,
                  fmt::format("bad JSON: {} at {}", cause,
                              rest.empty() ? "the end of the file" : quote(rest.substr(0, rest.find('\n')))));
}

bool JsonReader::skip_to_object() {
  for (std::string_view text; !(text = lines_.ahead()).empty();) {
    const char c = text.front();
    if (c == '{') return true;
    // Markdown's closing fence, or the mark of a file that was joined on.
    const bool is_mark = (c == '`' && lines_.ahead(3).starts_with("```")) ||
                         (c == kByteOrderMark.front() && lines_.ahead(3).starts_with(kByteOrderMark));
    open_lists_ += c == '[' ? 1 : c == ']' ? -1 : 0;
    if (open_lists_ < 0 || (!is_mark && std::string_view(" \t\r\n,[]\x1A").find(c) == kNowhere))
      refuse("expected an object");
    lines_.skip(is_mark ? 3 : 1);
  }
  if (open_lists_ > 0) refuse("expected ]");
  return false;
}

std::optional<JsonValue> JsonReader::next() {
  if (!skip_to_object()) return std::nullopt;
  line_ = lines_.number() + 1;
  json_tokener_reset(tokener_.get());
  std::string character;
  for (std::size_t bytes = 0; bytes <= kMaxTextBytes;) {
    const auto [text, its_bytes] = next_piece(lines_, character);
    if (text.empty()) refuse("this object is not closed");
    object_.reset(json_tokener_parse_ex(tokener_.get(), text.data(), static_cast<int>(text.size())));
    const json_tokener_error error = json_tokener_get_error(tokener_.get());
    const std::size_t taken =
        error == json_tokener_continue ? its_bytes : json_tokener_get_parse_end(tokener_.get());
    bytes += taken;
    lines_.skip(taken);
    if (object_) return JsonValue(object_.get());
    if (error == json_tokener_error_depth)
      throw LimitError(fmt::format("{}:{}: brackets are nested past the limit of {}", lines_.name(), line_,
                                   JSON_TOKENER_DEFAULT_DEPTH));
    if (error != json_tokener_continue) refuse(json_tokener_error_desc(error));
  }
  throw LimitError(fmt::format("{}:{}: the object passes the limit of {} MiB: write JSON lines",
                               lines_.name(), line_, kMaxTextBytes >> 20));
}

}  // namespace taquin
