#pragma once

#include <map>
#include <set>

#include "notation/records/field_names.hpp"

namespace taquin {

/// The fields of a file that nothing read, so that a user learns of a misspelt or unknown one.
class IgnoredFields {
 public:
  static constexpr std::size_t kMostNamed = 12;

  /// For the records that follow. Ignores the fields that have no role, but never the `kept` places.
  void start(const FieldPlan& plan, const std::vector<std::string>& names,
             const std::vector<std::size_t>& kept);
  /// For sources of that plan whose role depends on a record's values. What any record used is not named.
  void ignore(const Source& source);
  void use(const Source& source);
  /// For a record whose length is a cost in the `metric` that `field` names. The notice tells of the first.
  void ignore_length_in(const Source& field, std::string_view metric);

  [[nodiscard]] std::string notice() const;

 private:
  [[nodiscard]] bool is_kept(std::size_t place) const;

  std::map<std::string, std::size_t>
      ranks_;  ///< in a series, or 0, so that a long one crowds out no other name
  std::set<std::string> used_names_;
  std::vector<std::string> names_;
  std::vector<std::size_t> kept_;
  std::set<const Source*> used_;  ///< as each record says so again
  std::string about_lengths_;
  bool is_our_result_ = false;
};

}  // namespace taquin
