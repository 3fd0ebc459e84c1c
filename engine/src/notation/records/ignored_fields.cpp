#include "notation/records/ignored_fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "taquin/front_end/text.hpp"

namespace taquin {

void IgnoredFields::add(const FieldPlan& plan, const std::vector<std::string>& names,
                        const std::vector<std::size_t>& kept) {
  constexpr std::size_t kMostRemembered = 100;  // as records of JSON may each bring new names
  names_ = names;
  removed_.clear();
  const bool is_our_result =
      !plan.of(FieldRole::shape).empty() && !plan.of(FieldRole::goal).empty() &&
      (plan.find("solvable") || plan.find("status") || plan.find("seed") || plan.find("is_goal"));
  if (is_our_result) return;
  const auto is_kept = [&](std::size_t place) {
    return std::ranges::any_of(kept, [&](std::size_t its) {
      return its == place || (its < names.size() && names[place].starts_with(names[its] + '.'));
    });
  };
  for (const Source& source : plan.others) {
    if (source.name.empty() || (source.sense == "notation" && !plan.of(FieldRole::moves).empty())) continue;
    std::size_t rank = source.places.size() > 1 ? 1 : 0;
    for (const std::size_t place : source.places) {
      if (!is_kept(place) && rank <= kMostNamed + 1 && ranks_.size() < kMostRemembered)
        ranks_.emplace(names[place], rank++);
    }
  }
}

void IgnoredFields::remove(const Source& source) {
  if (ranks_.empty() || !removed_.insert(&source).second) return;
  for (const std::size_t place : source.places) ranks_.erase(names_[place]);
}

std::string IgnoredFields::notice() const {
  std::set<std::pair<std::size_t, std::string>> ranked;
  for (const auto& [name, rank] : ranks_) ranked.emplace(rank, name);
  std::vector<std::string> names;
  for (const auto& [rank, name] : ranked) {
    if (names.size() <= kMostNamed) names.push_back(names.size() < kMostNamed ? quote(name) : "and more");
  }
  return names.empty()
             ? ""
             : fmt::format("ignored the field{} {}", names.size() > 1 ? "s" : "", fmt::join(names, ", "));
}

}  // namespace taquin
