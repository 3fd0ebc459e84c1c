#include "notation/records/ignored_fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "taquin/front_end/text.hpp"

namespace taquin {

void IgnoredFields::start(const FieldPlan& plan, const std::vector<std::string>& names,
                          const std::vector<std::size_t>& kept) {
  names_ = names;
  kept_ = kept;
  used_.clear();
  is_our_result_ = plan.is_our_result;
  for (const Source& source : plan.others) {
    if (source.sense != "notation" || plan.of(FieldRole::moves).empty()) ignore(source);
  }
}

bool IgnoredFields::is_kept(std::size_t place) const {
  return std::ranges::any_of(kept_, [&](std::size_t kept) {
    return kept == place || (kept < names_.size() && names_[place].starts_with(names_[kept] + '.'));
  });
}

void IgnoredFields::ignore(const Source& source) {
  constexpr std::size_t kMostRemembered = 100'000;  // as records of JSON may each bring new names
  if (is_our_result_ || source.name.empty()) return;
  std::size_t rank = source.places.size() > 1 ? 1 : 0;
  for (const std::size_t place : source.places) {
    if (ranks_.size() < kMostRemembered && !is_kept(place)) ranks_.try_emplace(names_[place], rank++);
  }
}

void IgnoredFields::use(const Source& source) {
  if (!used_.insert(&source).second) return;
  for (const std::size_t place : source.places) used_names_.insert(names_[place]);
}

void IgnoredFields::ignore_length_in(const Source& field, std::string_view metric) {
  if (!about_lengths_.empty()) return;
  about_lengths_ = fmt::format(
      "took no known length where {} is another metric, such as {}; if those lengths count single moves, "
      "give --field metric=",
      quote(field.name), quote(metric));
}

std::string IgnoredFields::notice() const {
  std::set<std::pair<std::size_t, std::string>> ranked;
  for (const auto& [name, rank] : ranks_) {
    if (!used_names_.contains(name)) ranked.emplace(rank, name);
  }
  std::vector<std::string> names;
  for (const auto& [rank, name] : ranked) {
    if (names.size() <= kMostNamed) names.push_back(names.size() < kMostNamed ? quote(name) : "and more");
  }
  std::vector<std::string> parts;
  if (!names.empty())
    parts.push_back(
        fmt::format("ignored the field{} {}", names.size() > 1 ? "s" : "", fmt::join(names, ", ")));
  if (!about_lengths_.empty()) parts.push_back(about_lengths_);
  return fmt::to_string(fmt::join(parts, "; "));
}

}  // namespace taquin
