#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// Values as files of results show them.
namespace taquin {

/// The word for an enumerator, as in `name_of(status, kStatusNames)`.
template <typename Enum, std::size_t kCount>
constexpr std::string_view name_of(Enum value, const std::array<std::string_view, kCount>& names) {
  return names[static_cast<std::size_t>(value)];
}

/// The enumerator for a word, as in `from_name<Status>("solved", kStatusNames)`.
template <typename Enum>
constexpr std::optional<Enum> from_name(std::string_view name, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

/// One cell of a row of results. The default is "unknown".
class Field {
 public:
  /// A literal is written as JSON would write it: a number, a truth value, a list or an object.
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
  [[nodiscard]] const std::string& text() const& { return text_; }
  [[nodiscard]] std::string text() && { return std::move(text_); }
  /// Whether it is text that needs no escapes or guard in any format, as moves and boards do not.
  [[nodiscard]] bool is_plain_text() const;
  [[nodiscard]] std::string csv(bool for_terminal = false) const;
  [[nodiscard]] std::string json() const;

 private:
  Kind kind_ = Kind::unknown;
  std::string text_;
};

}  // namespace taquin
