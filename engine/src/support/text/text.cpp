#include "taquin/front_end/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <cmath>

#include "support/text/characters.hpp"

namespace taquin {
namespace {

using Utf8Traits = boost::locale::utf::utf_traits<char>;

/// Unicode's classes Cc and Bidi_Control, the line and paragraph separators, and the byte order mark.
bool steers_display(std::uint32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || code == 0x061C || code == 0x200E ||
         code == 0x200F || (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) ||
         code == 0xFEFF;
}

/// The bytes of the first character, or 0 if it must be escaped.
std::size_t printable_length(std::string_view text) {
  std::string_view::iterator end = text.begin();
  const std::uint32_t code = Utf8Traits::decode(end, text.end());
  return boost::locale::utf::is_valid_codepoint(code) && !steers_display(code) ? end - text.begin() : 0;
}

}  // namespace

std::optional<Range> parse_range(std::string_view text) {
  const auto ends = split(text, '-');
  const auto low = parse_integer<std::int64_t>(ends.front());
  const auto high = parse_integer<std::int64_t>(ends.back());
  if (ends.size() > 2 || !low || !high || *high < *low) return std::nullopt;
  return Range{*low, *high};
}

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

std::string printable(std::string_view text, std::string_view also) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
  if (also.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string safe;
  while (!text.empty()) {
    const std::size_t length = also.find(text.front()) == kNowhere ? printable_length(text) : 0;
    safe += text.substr(0, length);
    if (length == 0) safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return safe;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  if (text.size() <= kLongest) return fmt::format("'{}'", printable(text));
  std::size_t cut = kLongest;
  while (cut + Utf8Traits::max_width > kLongest && Utf8Traits::is_trail(text[cut])) --cut;
  return fmt::format("'{}...'", printable(text.substr(0, cut)));
}

std::string format_bytes(double bytes) {
  if (!std::isfinite(bytes)) return "more than 10^300 bytes";
  double scaled = bytes;
  for (const char* unit : {"bytes", "kB", "MB", "GB", "TB", "PB", "EB"}) {
    if (scaled < 999.5) return fmt::format("{:.3g} {}", scaled, unit);
    scaled /= 1000;
  }
  return format_estimate(bytes) + " bytes";
}

std::string format_count(std::uint64_t count) {
  std::string digits = std::to_string(count);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

std::string format_estimate(double count) {
  constexpr std::array kPowers{" million", " billion", " trillion", " quadrillion"};
  if (!std::isfinite(count)) return "more than 10^300";
  const int digits = static_cast<int>(std::log10(std::max(count, 1.0)));
  const double unit = std::pow(10, std::max(digits - 1, 0));
  const double rounded = std::round(count / unit) * unit;
  if (rounded < 1e6) return format_count(static_cast<std::uint64_t>(rounded));
  for (double power = 1e6; const char* name : kPowers) {
    if (rounded < 1000 * power) return fmt::format("{:.3g}{}", rounded / power, name);
    power *= 1000;
  }
  return fmt::format("{:.2g} x 10^{}", count / std::pow(10, digits), digits);
}

std::string count_of(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", format_count(count), noun, count == 1 ? "" : "s");
}

}  // namespace taquin
