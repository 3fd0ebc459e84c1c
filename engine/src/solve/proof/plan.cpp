#include "solve/proof/plan.hpp"

#include "heuristics/choice/prices.hpp"

namespace taquin {
namespace {

/// With a byte for each board, one look in 25 is a false hit. With half of that it is one in 7.
constexpr double kBytesPerBoard = 1;
constexpr double kLeastBytesPerBoard = 0.5;

void place_rims(Walk& walk, Walk& stored, int split) {
  const int bound = walk.bounds.length;
  walk.bounds.rim = bound + 2 * split;
  stored.bounds.rim = 2 * bound - 1 - walk.bounds.rim;
}

}  // namespace

Plan meeting_of(Walk walk, Walk stored, int split, const MeetingTerms& terms) {
  place_rims(walk, stored, split);
  const double wanted =
      std::min(1024 + kBytesPerBoard * stored.size.expanded, static_cast<double>(terms.memory));
  return {.walk = std::move(walk),
          .stored = std::move(stored),
          .filter_bytes = terms.filter_bytes.value_or(static_cast<std::uint64_t>(wanted))};
}

Plan cheapest_meeting(const Walk& walk, const Walk& stored, const MeetingTerms& terms,
                      const TreeSampling& sampling, const Limits& limits) {
  const auto forecast = [&](int split) {
    std::array sides{walk, stored};
    place_rims(sides[0], sides[1], split);
    for (Walk& side : sides) side.size = forecast_size(*side.tree, side.bounds, sampling, limits);
    return meeting_of(sides[0], sides[1], split, terms);
  };
  const auto fits = [](const Plan& plan) {
    return kLeastBytesPerBoard * (plan.stored->size.expanded - 1) <= static_cast<double>(plan.filter_bytes);
  };
  int split = terms.split.value_or(0);
  Plan best = forecast(split);
  if (terms.split) return best;
  while (!fits(best)) best = forecast(++split);
  // One side grows as the other shrinks, so there is one valley.
  for (const int step : {1, -1}) {
    for (int tried = split + step;; tried += step) {
      Plan plan = forecast(tried);
      if (!fits(plan) || cost_of(plan, terms.ranks) >= cost_of(best, terms.ranks)) break;
      best = std::move(plan);
    }
  }
  return best;
}

double cost_of(const Plan& plan, int ranks) {
  if (!plan.stored) return plan.walk.size.cost;
  return prices::kLatenessOfMeeting *
         (plan.walk.size.cost +
          ranks * (plan.stored->size.cost + prices::kCostOfStoring * plan.stored->size.expanded));
}

}  // namespace taquin
