#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "taquin/front_end/text.hpp"

// ASCII's classes, the same in every locale.
namespace taquin {

inline constexpr std::size_t kNowhere = std::string_view::npos;
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char to_upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

constexpr std::string_view leading_letters(std::string_view text) {
  return text.substr(0, std::ranges::find_if_not(text, is_letter) - text.begin());
}

/// Whether `word` is in a list such as " up down ", which has a space at each end.
constexpr bool is_listed(std::string_view word, std::string_view list) {
  for (std::size_t at = 1; !word.empty() && (at = list.find(word, at)) != kNowhere; ++at) {
    if (list[at - 1] == ' ' && list.substr(at + word.size()).starts_with(' '))
      return word.find(' ') == kNowhere;
  }
  return false;
}

/// For scans that every line of a file gets. `find_first_of` would make a call for each character.
class CharacterSet {
 public:
  explicit constexpr CharacterSet(std::string_view members) {
    for (const unsigned char member : members) has_[member] = true;
  }
  [[nodiscard]] constexpr bool has(char c) const { return has_[static_cast<unsigned char>(c)]; }
  /// The place of the first member in `text`, or else kNowhere.
  [[nodiscard]] constexpr std::size_t first_in(std::string_view text) const {
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (has(text[at])) return at;
    }
    return kNowhere;
  }

 private:
  std::array<bool, 256> has_{};
};

}  // namespace taquin
