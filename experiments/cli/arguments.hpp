#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace taquin::cli {

/// The place of an option's value among `names`. Throws InputError if it has none.
[[nodiscard]] std::size_t choice_index(std::string_view option, std::string_view value,
                                       std::span<const std::string_view> names);

/// A command's parsed arguments. A value that makes no sense is an InputError that names its option.
class Arguments {
 public:
  Arguments(const Command& command, const std::vector<std::string>& words);

  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  /// As they were given.
  [[nodiscard]] const std::vector<std::string>& words() const { return words_; }
  [[nodiscard]] bool has(std::string_view option) const { return values_.contains(option); }
  [[nodiscard]] std::optional<std::string> text(std::string_view option) const;
  /// Each value of an option that may be repeated.
  [[nodiscard]] std::vector<std::string> all(std::string_view option) const;
  /// The items between any of `separators`. There is at least one, if the option was given.
  [[nodiscard]] std::vector<std::string> list(std::string_view option, std::string_view separators) const;
  [[nodiscard]] std::optional<int> integer(std::string_view option, int least, int most = INT32_MAX) const;
  [[nodiscard]] std::optional<std::uint64_t> count(std::string_view option) const;
  [[nodiscard]] std::optional<double> seconds(std::string_view option) const;
  [[nodiscard]] std::optional<std::uint64_t> bytes(std::string_view option) const;

  /// The enumerator whose name was given; `names` is in the enum's order, and the first is the default.
  template <typename Enum>
  [[nodiscard]] Enum choice(std::string_view option, std::span<const std::string_view> names) const {
    return static_cast<Enum>(choice_index(option, text(option).value_or(std::string(names.front())), names));
  }

  /// Throws if the option was given with one of the others.
  void forbid_together(std::string_view option, std::initializer_list<std::string_view> others) const;
  /// Throws if the first option was given without the second.
  void require_with(std::string_view first, std::string_view second) const;

 private:
  [[noreturn]] void reject(std::string_view option, std::string_view expected) const;

  std::vector<std::string> words_;
  std::vector<std::string> operands_;
  std::multimap<std::string, std::string, std::less<>> values_;
};

}  // namespace taquin::cli
