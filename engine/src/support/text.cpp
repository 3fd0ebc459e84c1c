#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace taquin {

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), to_lower);
  return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string printable(std::string_view text) {
  std::string safe;
  for (const unsigned char c : text) {
    if (c < ' ' || c == '\x7f') {
      safe += fmt::format("\\x{:02x}", c);
    } else {
      safe += static_cast<char>(c);
    }
  }
  return safe;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  return fmt::format("'{}{}'", printable(text.substr(0, kLongest)), text.size() > kLongest ? "..." : "");
}

std::string format_bytes(double bytes) {
  if (!std::isfinite(bytes)) return "more than 1e300 bytes";
  double scaled = bytes;
  for (const char* unit : {"bytes", "kB", "MB", "GB", "TB", "PB", "EB"}) {
    if (scaled < 999.5) return fmt::format("{:.3g} {}", scaled, unit);
    scaled /= 1000;
  }
  return fmt::format("{:.2g} bytes", bytes);
}

std::string format_count(std::uint64_t count) {
  std::string digits = std::to_string(count);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

std::string count_of(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", format_count(count), noun, count == 1 ? "" : "s");
}

}  // namespace taquin
