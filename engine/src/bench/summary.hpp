#pragma once

#include <span>

#include "bench/plan.hpp"

namespace taquin::cli {

/// What the summary needs of one run.
struct Outcome {
  Status status;
  bool wrong_length;
  double length;
  double expanded;
  double generated;
  double seconds;
};

/// A table of each contender's coverage, and of its means over the instances that all contenders solved.
/// An instance is solved if every repeat solved it, and its figures are the medians of its repeats.
/// Runs that were not made count neither way, and the table says that they are missing.
[[nodiscard]] std::string summarise(const BenchPlan& plan, std::span<const std::optional<Outcome>> by_run);

}  // namespace taquin::cli
