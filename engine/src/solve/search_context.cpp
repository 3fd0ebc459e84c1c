#include <fmt/format.h>

#include "solve/incumbent.hpp"
#include "solve/search_resources.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/algorithm.hpp"
#include "taquin/machine.hpp"

namespace taquin {

const Board& SearchContext::start() const { return resources_.start(); }
const Board& SearchContext::goal() const { return resources_.goal(); }
const SolveOptions& SearchContext::options() const { return resources_.options(); }
const Limits& SearchContext::limits() const { return resources_.limits(); }

std::span<const Step> SearchContext::steps(Cell cell) { return resources_.topology().steps(cell); }

const IncrementalHeuristic& SearchContext::heuristic(Direction direction) {
  return resources_.strongest_heuristic(direction);
}

void SearchContext::in_parallel(std::size_t count, const std::function<void(std::size_t)>& task) {
  resources_.with_fixed_limits(
      [&] { for_ranges(count, 1, [&](std::size_t index, std::size_t) { task(index); }); });
}

void SearchContext::count(std::uint64_t expanded, std::uint64_t generated) {
  incumbent_.count(expanded, generated);
}

void SearchContext::check_limits() {
  if (const Stop reason = resources_.stop(); reason != Stop::none) throw Stopped(reason);
  if (!resources_.is_check_due()) return;
  constexpr std::uint64_t kLeastBytes = 1 << 20;
  if (available_memory(limits()) < kLeastBytes) throw Stopped(Stop::memory);
  limits().report({fmt::format("at least {} moves", lower_bound()), "nodes",
                   static_cast<double>(incumbent_.generated())});
}

void SearchContext::offer(Moves moves) { incumbent_.offer(std::move(moves)); }
void SearchContext::offer_all(std::vector<Moves> solutions) { incumbent_.offer_all(std::move(solutions)); }
std::optional<int> SearchContext::best_length() const { return incumbent_.best_length(); }

std::optional<std::int64_t> SearchContext::best_cost() const { return incumbent_.best_cost(); }
void SearchContext::prove_at_least(int length) { incumbent_.prove_at_least(length); }
int SearchContext::lower_bound() const { return incumbent_.lower_bound(); }
bool SearchContext::is_proved() const { return incumbent_.is_proved(); }
std::uint64_t SearchContext::generated() const { return incumbent_.generated(); }

}  // namespace taquin
