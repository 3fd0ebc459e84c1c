#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Numbers and users' text, read and written as the engine does it, and the same in every locale.
namespace taquin {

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

struct Range {
  std::int64_t low;
  std::int64_t high;
};

/// "5-7", or "5" for 5-5.
[[nodiscard]] std::optional<Range> parse_range(std::string_view text);

[[nodiscard]] std::string_view trim(std::string_view text);
[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// A user's text made safe for a terminal. The bytes of control characters, of marks that turn or break
/// the line and of what is not UTF-8 become escapes such as \x1b, and so does any ASCII in `also`.
[[nodiscard]] std::string printable(std::string_view text, std::string_view also = "");
/// A user's text for a message: printable, in quotes, and cut short if it is long.
[[nodiscard]] std::string quote(std::string_view text);

/// The name that `written` most likely means: one that it begins, or that is a few edits away.
[[nodiscard]] std::optional<std::string_view> nearest_name(std::string_view written,
                                                           std::span<const std::string_view> names);

[[nodiscard]] std::string format_bytes(double bytes);         ///< "5.81 GB"
[[nodiscard]] std::string format_count(std::uint64_t count);  ///< "181,440"
/// To two digits, as "7,400" or "680 million".
[[nodiscard]] std::string format_estimate(double count);
/// "1 tile", "2 tiles".
[[nodiscard]] std::string count_of(std::uint64_t count, std::string_view noun);

}  // namespace taquin
