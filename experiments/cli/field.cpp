#include "cli/field.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace taquin::cli {

Field::Field(double value) : kind_(Kind::literal), text_(fmt::format("{:.6f}", value)) {}

Field Field::digits(std::string decimal) {
  // JSON readers hold numbers as doubles at worst, and past this length those overflow.
  constexpr std::size_t kLongestNumber = 308;
  Field field;
  if (!decimal.empty()) field.kind_ = decimal.size() <= kLongestNumber ? Kind::literal : Kind::text;
  field.text_ = std::move(decimal);
  return field;
}

std::string Field::csv() const {
  if (kind_ != Kind::text || text_.empty()) return text_;
  // A spreadsheet runs text that starts like a formula. Readers drop one leading ', so that is marked too.
  const bool is_risky = std::string_view("=+-@\t\r'").find(text_.front()) != std::string_view::npos;
  const std::string_view mark = is_risky ? "'" : "";
  if (text_.find_first_of(",\"\r\n") == std::string::npos) return std::string(mark) + text_;
  std::string quoted = '"' + std::string(mark);
  for (const char c : text_) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string Field::json() const {
  if (kind_ == Kind::unknown) return "null";
  if (kind_ == Kind::literal) return text_;
  return nlohmann::json(text_).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace taquin::cli
