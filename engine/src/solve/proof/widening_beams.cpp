#include "solve/proof/widening_beams.hpp"

#include <fmt/format.h>

#include "heuristics/choice/prices.hpp"
#include "solve/tree/bounded_beam.hpp"
#include "support/memory/memory.hpp"

namespace taquin {

int WideningBeams::bound() const {
  const int estimate = planner_.tree(Direction::forward)->estimate();
  const int least = search_.lower_bound();
  const int far =
      least + std::max(std::min(estimate + 20, estimate + 3 * Slack::kMax / 2 - least), 0) / 2 * 2;
  return std::min(search_.best_length().value_or(INT32_MAX) - search_.cost_step(), far);
}

bool WideningBeams::has_solution() const { return search_.best_length() == bound() + search_.cost_step(); }

TreeSize WideningBeams::next() const {
  // The first layers are narrow, and once there is a good solution the bound empties the last.
  const double nodes = width_ * (0.6 * std::min(bound(), 3 * search_.lower_bound() / 2) + 1);
  return {nodes, nodes * prices::kCostOfBeamNode};
}

Direction WideningBeams::next_direction() const {
  const bool turns = last_direction_ == Direction::forward && planner_.tree(Direction::backward) != nullptr;
  return turns ? Direction::backward : Direction::forward;
}

bool WideningBeams::have_done_enough() const {
  return has_solution() && next().cost > prices::kShareForNextBeam * planner_.plan(bound()).size().cost;
}

bool WideningBeams::are_exhausted() const {
  constexpr double kWidest = 1 << 22;
  constexpr double kTrivialBytes = 1 << 20;
  const double bytes =
      width_ * static_cast<double>(bounded_beam_bytes_per_node(*planner_.tree(next_direction()), bound()));
  return width_ > kWidest ||
         (bytes > kTrivialBytes && 3 * bytes > static_cast<double>(available_memory(search_.limits())));
}

void WideningBeams::run_next() {
  const TreeSize size = next();
  const Direction direction = next_direction();
  run(direction, bound(), width_);
  spent_ = spent_ + size;
  last_direction_ = direction;
  width_ *= planner_.tree(Direction::backward) != nullptr ? prices::kWideningByTurns : prices::kWidening;
}

void WideningBeams::run_one(int bound, double nodes) {
  constexpr double kNarrowest = 16;
  if (const double width = nodes / (bound + 1); width >= kNarrowest) run(Direction::forward, bound, width);
}

void WideningBeams::run(Direction direction, int bound, double width) {
  const auto automaton = planner_.automaton(width * bound);
  const std::optional<int> best = search_.best_length();
  const std::string task = best ? fmt::format("looking for under {} moves", *best) : "looking for a solution";
  const auto check_in = [&](NodeCounts counts) {
    search_.count(counts.expanded, counts.generated);
    throw_if_stopped(search_.limits());
    search_.limits().report({task, "nodes", static_cast<double>(search_.generated())});
  };
  if (auto moves = bounded_beam(*planner_.tree(direction), {bound, automaton.get()},
                                static_cast<std::size_t>(width), check_in)) {
    search_.offer(direction == Direction::forward ? *std::move(moves) : reversed(*std::move(moves)));
  }
}

}  // namespace taquin
