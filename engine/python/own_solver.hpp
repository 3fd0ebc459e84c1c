#pragma once

#include "arrays.hpp"
#include "taquin/solver.hpp"

namespace taquin::python {

/// A function that takes the bytes of some boards' places and their shape, and gives an array of estimates.
struct Estimator {
  py::object function;
  std::size_t batch;
  bool is_admissible;
};

/// A Solver that keeps its tables, unless its heuristic is Python's, which serves only one call.
class OwnSolver {
 public:
  /// Throws as a Solver does.
  OwnSolver(SolveOptions options, std::optional<Estimator> estimator);

  [[nodiscard]] bool is_built_in() const { return !estimator_; }
  [[nodiscard]] SolveOptions options_for(Call& call) const;
  [[nodiscard]] Solver solver_for(Call& call) const { return kept_ ? *kept_ : Solver(options_for(call)); }

 private:
  SolveOptions options_;
  std::optional<Estimator> estimator_;
  std::optional<Solver> kept_;
};

}  // namespace taquin::python
