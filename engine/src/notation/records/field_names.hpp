#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "taquin/instances.hpp"

// Which of a record's fields has which role, by their names alone.
namespace taquin {

/// The runs of letters, in lower case. In camelCase a capital starts a word.
[[nodiscard]] std::vector<std::string> words_of(std::string_view name);
/// As "height" names the count of rows.
[[nodiscard]] std::optional<Axis> axis_named(std::string_view word);

/// One field, or several that each hold a cell, as state_1 to state_9 do.
struct Source {
  std::string name;
  std::string sense;  ///< its words, less those such as "state" that only say that it is a board
  std::vector<std::size_t> places;  ///< among the names
  std::string gaps;                 ///< between the values: a space, or / where the numbering jumps
  std::string members;              ///< for messages: the first fields of a series, whose name is no field's
};

struct FieldPlan {
  FieldPlan(const std::vector<std::string>& names, const ReadOptions& options);

  /// The rivals for a role.
  [[nodiscard]] const std::vector<Source>& of(FieldRole role) const { return roles[static_cast<int>(role)]; }
  /// The place of a field that has no role, but tells how to take one that has.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view sense) const;

  std::array<std::vector<Source>, kFieldRoleNames.size()> roles;
  std::vector<Source> others;
  bool is_our_result;  ///< whether the names are those that one of our commands writes
};

/// Of a name that a user gave, whose case counts only where two differ in nothing else. Past the end if it is
/// none.
[[nodiscard]] std::size_t place_of(const std::string& name, const std::vector<std::string>& names);

}  // namespace taquin
