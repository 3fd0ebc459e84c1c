#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

namespace taquin::cli {

/// One cell of a row of results. The default is "unknown".
class Field {
 public:
  enum class Kind : unsigned char { unknown, literal, text };

  Field(Kind kind, std::string text) : kind_(kind), text_(std::move(text)) {}
  // NOLINTBEGIN(google-explicit-constructor): rows are written as plain lists of values
  Field() = default;
  Field(std::string text) : kind_(Kind::text), text_(std::move(text)) {}
  Field(std::string_view text) : Field(std::string(text)) {}
  Field(const char* text) : Field(std::string(text)) {}
  Field(bool value) : kind_(Kind::literal), text_(value ? "true" : "false") {}
  Field(std::integral auto value) : kind_(Kind::literal), text_(std::to_string(value)) {}
  Field(double value);
  template <typename T>
  Field(const std::optional<T>& value) : Field(value ? Field(*value) : Field()) {}
  // NOLINTEND(google-explicit-constructor)

  /// A whole number of any size, given in decimal; unknown if that is empty.
  static Field digits(std::string decimal);

  [[nodiscard]] Kind kind() const { return kind_; }
  /// Empty if it is unknown.
  [[nodiscard]] const std::string& text() const { return text_; }
  /// Whether it is text that needs no escapes or guard in any format, as moves and boards do not.
  [[nodiscard]] bool is_plain_text() const;
  [[nodiscard]] std::string csv(bool for_terminal = false) const;
  [[nodiscard]] std::string json() const;

 private:
  Kind kind_ = Kind::unknown;
  std::string text_;
};

}  // namespace taquin::cli
