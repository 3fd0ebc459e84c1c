#include "taquin/report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "support/text/characters.hpp"
#include "support/text/csv.hpp"
#include "taquin/text.hpp"

namespace taquin {

Field::Field(double value) : kind_(Kind::literal), text_(fmt::format("{:.6f}", value)) {}

Field Field::digits(std::string decimal) {
  // JSON readers hold numbers as doubles at worst, and past this length those overflow.
  constexpr std::size_t kLongestNumber = 308;
  Field field;
  if (!decimal.empty()) field.kind_ = decimal.size() <= kLongestNumber ? Kind::literal : Kind::text;
  field.text_ = std::move(decimal);
  return field;
}

bool Field::is_plain_text() const {
  const auto is_alphanumeric = [](char c) { return is_letter(c) || is_digit(c); };
  return kind_ == Kind::text && !text_.empty() && is_alphanumeric(text_.front()) &&
         is_alphanumeric(text_.back()) &&
         std::ranges::all_of(text_, [&](char c) { return is_alphanumeric(c) || c == ' ' || c == '/'; });
}

std::string Field::csv(bool for_terminal) const {
  if (kind_ != Kind::text) return text_;
  return for_terminal ? csv_field_for_terminal(text_) : csv_field(text_);
}

std::string Field::json() const {
  if (kind_ == Kind::unknown) return "null";
  if (kind_ == Kind::literal) return text_;
  const bool as_ascii = !is_printable(text_);
  return nlohmann::json(text_).dump(-1, ' ', as_ascii, nlohmann::json::error_handler_t::replace);
}

}  // namespace taquin
