#include "cli/field.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/csv.hpp"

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

std::string Field::csv() const { return kind_ == Kind::text ? csv_field(text_) : text_; }

std::string Field::json() const {
  if (kind_ == Kind::unknown) return "null";
  if (kind_ == Kind::literal) return text_;
  return nlohmann::json(text_).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace taquin::cli
