#pragma once

#include <cmath>
#include <cstdint>

namespace taquin {

/// A weight as a fraction, so that priorities are whole numbers. It is rounded down until its numerator is at
/// most 200.
class Weight {
 public:
  explicit Weight(double weight) {
    for (int parts = 1; parts == 1 || parts * weight <= 200; ++parts) {
      const auto whole = static_cast<int>(std::floor(weight * parts + 1e-9));
      if (whole * of_cost_ <= of_estimate_ * parts) continue;
      of_estimate_ = whole;
      of_cost_ = parts;
    }
  }

  [[nodiscard]] bool is_one() const { return of_cost_ == of_estimate_; }
  /// g + W h, in parts.
  [[nodiscard]] int priority(int cost, int estimate) const {
    return of_cost_ * cost + of_estimate_ * estimate;
  }
  /// The least cost of a solution on which some node has this priority.
  [[nodiscard]] int bound(int priority) const { return (priority + of_estimate_ - 1) / of_estimate_; }

 private:
  int of_cost_ = 1;
  int of_estimate_ = 1;
};

}  // namespace taquin
