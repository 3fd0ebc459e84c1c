#pragma once

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <string>

namespace taquin {

/// What was set aside, or settled by a guess, though it could have been of a board or its goal.
enum class Doubt : std::uint8_t {
  column,
  number,
  size,
  title,
  comment,
  blank,
  field,
  prose,
  goal,
  pair,
  kinds
};

/// Gathers a file's doubts into one notice, which tells the first of each kind.
class Notices {
 public:
  template <typename... Values>
  void add(Doubt doubt, std::int64_t line, fmt::format_string<Values...> how, Values&&... values) {
    Note& note = notes_[static_cast<std::size_t>(doubt)];
    if (note.count++ == 0) note = {1, line, fmt::format(how, std::forward<Values>(values)...)};
  }
  void withdraw(Doubt doubt) { notes_[static_cast<std::size_t>(doubt)] = {}; }

  /// Empty if there is no doubt.
  [[nodiscard]] std::string text(const std::string& file) const {
    std::string text;
    for (const auto& [count, line, how] : notes_) {
      if (count == 0) continue;
      text +=
          text.empty() ? fmt::format("{}:{}: {}", file, line, how) : fmt::format(". Line {}: {}", line, how);
      if (count > 1) text += fmt::format(" (and {} more like it)", count - 1);
    }
    return text;
  }

 private:
  struct Note {
    std::int64_t count = 0;
    std::int64_t line = 0;
    std::string how;
  };
  std::array<Note, static_cast<std::size_t>(Doubt::kinds)> notes_;
};

}  // namespace taquin
