#include "taquin/field.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "support/text/characters.hpp"
#include "support/text/csv.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {

namespace {

bool is_list_or_object(std::string_view literal) {
  return literal.starts_with('[') || literal.starts_with('{');
}

/// JSON readers round whole numbers past 2^53, and pandas refuses more digits than 64 bits hold.
std::string json_literal(const std::string& text) {
  constexpr std::string_view kLargestExact = "9007199254740992";
  if (is_list_or_object(text)) return text;
  std::string_view whole = std::string_view(text).substr(0, text.find_first_of(".eE"));
  const bool is_whole = whole == text;
  if (whole.starts_with('-')) whole.remove_prefix(1);
  if (std::pair(whole.size(), whole) <= std::pair(kLargestExact.size(), kLargestExact)) return text;
  const std::optional<double> real = is_whole ? std::nullopt : parse_real(text);
  return real ? fmt::format("{:.16e}", *real) : '"' + text + '"';
}

}  // namespace

Field::Field(double value) : kind_(Kind::literal), text_(fmt::format("{:.6f}", value)) {}

Field Field::digits(std::string decimal) {
  const Kind kind = decimal.empty() ? Kind::unknown : Kind::literal;
  return {kind, std::move(decimal)};
}

bool Field::is_plain_text() const {
  const auto is_alphanumeric = [](char c) { return is_letter(c) || is_digit(c); };
  return kind_ == Kind::text && !text_.empty() && is_alphanumeric(text_.front()) &&
         is_alphanumeric(text_.back()) &&
         std::ranges::all_of(text_, [&](char c) { return is_alphanumeric(c) || c == ' ' || c == '/'; });
}

std::string Field::csv(bool for_terminal) const {
  const bool is_scalar = kind_ != Kind::text && !is_list_or_object(text_);
  return is_scalar ? text_ : for_terminal ? csv_field(printable(text_)) : csv_field(text_);
}

std::string Field::json() const {
  if (kind_ == Kind::unknown) return "null";
  if (kind_ == Kind::literal) return json_literal(text_);
  const bool as_ascii = printable(text_) != text_;
  return nlohmann::json(text_).dump(-1, ' ', as_ascii, nlohmann::json::error_handler_t::replace);
}

}  // namespace taquin
