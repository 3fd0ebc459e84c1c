#pragma once

#include <map>
#include <set>

#include "notation/records/field_names.hpp"

namespace taquin {

/// The fields of a file that nothing read, so that a user learns of a misspelt or unknown one.
class IgnoredFields {
 public:
  static constexpr std::size_t kMostNamed = 12;

  /// For the records that follow: those with no role, but for the `kept` places.
  void add(const FieldPlan& plan, const std::vector<std::string>& names,
           const std::vector<std::size_t>& kept);
  void add(const std::string& name) { ranks_.emplace(name, 0); }
  /// One of the last plan that a record's values gave a role.
  void remove(const Source& source);

  [[nodiscard]] bool contains(const std::string& name) const { return ranks_.contains(name); }
  [[nodiscard]] std::string notice() const;

 private:
  std::map<std::string, std::size_t>
      ranks_;  ///< in a series, or 0, so that a long one crowds out no other name
  std::vector<std::string> names_;
  std::set<const Source*> removed_;  ///< as each record asks again
};

}  // namespace taquin
