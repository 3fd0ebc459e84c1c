#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Small pieces of text handling, the same in every locale.
namespace taquin {

inline constexpr std::size_t kNowhere = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char to_upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

/// The number that is the whole of `text`, if it fits the type.
template <typename Integer = int>
[[nodiscard]] std::optional<Integer> parse_integer(std::string_view text) {
  Integer value{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end()) return std::nullopt;
  return value;
}

[[nodiscard]] inline std::optional<double> parse_real(std::string_view text) {
  return parse_integer<double>(text);
}

[[nodiscard]] std::string_view trim(std::string_view text);
[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// A user's text made safe for a terminal. The bytes of control characters, of marks that turn or break
/// the line and of what is not UTF-8 become escapes such as \x1b, and so does any ASCII in `also`.
[[nodiscard]] std::string printable(std::string_view text, std::string_view also = "");
/// Whether `printable` would leave it as it is.
[[nodiscard]] bool is_printable(std::string_view text);
/// A user's text for a message: printable, in quotes, and cut short if it is long.
[[nodiscard]] std::string quote(std::string_view text);

[[nodiscard]] std::string format_bytes(double bytes);         ///< "5.81 GB"
[[nodiscard]] std::string format_count(std::uint64_t count);  ///< "181,440"
/// "1 tile", "2 tiles".
[[nodiscard]] std::string count_of(std::uint64_t count, std::string_view noun);

}  // namespace taquin
