#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "taquin/instances.hpp"
#include "taquin/notation.hpp"
#include "taquin/solver.hpp"

namespace taquin::cli {

/// One algorithm with one heuristic.
struct Contender {
  std::string name;  ///< as it was asked for, such as "ida/pdb"
  SolveOptions options;
};

/// Every run of a benchmark. Runs are numbered from 0: by contender, then repeat, then instance.
struct BenchPlan {
  /// Reads all the boards, and throws for anything that would fail later.
  explicit BenchPlan(const Arguments& arguments);
  /// For boards that another process has read.
  BenchPlan(const Arguments& arguments, std::vector<Instance> boards);

  [[nodiscard]] std::size_t runs() const { return contenders.size() * repeats * instances.size(); }
  [[nodiscard]] std::size_t run_of(std::size_t contender, std::size_t repeat, std::size_t instance) const {
    return (contender * repeats + repeat) * instances.size() + instance;
  }
  [[nodiscard]] std::size_t contender_of(std::size_t run) const { return run / instances.size() / repeats; }
  [[nodiscard]] std::size_t repeat_of(std::size_t run) const { return run / instances.size() % repeats; }
  [[nodiscard]] std::size_t instance_of(std::size_t run) const { return run % instances.size(); }

  std::vector<Contender> contenders;
  std::vector<Instance> instances;
  std::size_t repeats;
  std::optional<double> seconds;  ///< for each run
  Limits limits;
  MoveNotation notation;
  /// All that decides the rows, as "repeats=1; threads=2; ...". A resumed file must have the same.
  std::string settings;
};

}  // namespace taquin::cli
