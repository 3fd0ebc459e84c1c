#include "solve/workshop.hpp"

#include <fmt/format.h>

#include "solve/algorithms.hpp"
#include "support/stopped.hpp"
#include "support/stopwatch.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

/// What getting a table costs, in the time of one expanded node for each of its bytes.
constexpr double kLoadPrice = 0.001;
constexpr double kBuildPrice = 0.1;
constexpr double kSetUpPrice = 20'000;
constexpr double kSecondsPerNode = 1e-7;

/// Books the time of a scope as table time, however it ends.
class TableTimer {
 public:
  explicit TableTimer(Solution& solution) : solution_(solution) {}
  TableTimer(const TableTimer&) = delete;
  TableTimer& operator=(const TableTimer&) = delete;
  ~TableTimer() { solution_.table_seconds += stopwatch_.seconds(); }

 private:
  Solution& solution_;
  Stopwatch stopwatch_;
};

}  // namespace

Workshop::Workshop(SolveOptions chosen)
    : options(std::move(chosen)),
      algorithm(find_algorithm(options.algorithm)),
      heuristic(options.custom_heuristic ? HeuristicName() : HeuristicName::parse(options.heuristic)),
      tables(options.cache.value_or(default_cache_folder()), options.on_notice) {}

std::string Job::key_of(const HeuristicName& name) const {
  return fmt::format("{} {} {}", name.text(goal.shape()), goal.shape().name(), format_board(goal));
}

std::shared_ptr<const Estimator> Job::shared_estimator(const HeuristicName& name) {
  const TableTimer timer(solution);
  const HeuristicFactory& custom = workshop.options.custom_heuristic;
  auto estimator = workshop.estimators.get(
      key_of(name), [&] { return custom ? adapt(custom(goal)) : name.make(goal, workshop.tables, limits); });
  const std::string& label = workshop.options.heuristic;
  solution.heuristic = !custom ? name.text(goal.shape()) : label == "auto" ? "custom" : label;
  if (const auto* tables = dynamic_cast<const TableEstimator*>(estimator.get()))
    solution.table_checksums = tables->checksums();
  return estimator;
}

double Job::price_of(const HeuristicName& name) const {
  double price = kSetUpPrice;
  for (const Pattern& pattern : name.plan(goal).patterns()) {
    if (workshop.tables.is_loaded(pattern)) continue;
    price += Table::estimate_bytes(pattern) * (workshop.tables.has_file(pattern) ? kLoadPrice : kBuildPrice);
  }
  return price;
}

bool Job::is_worth_getting(const HeuristicName& name, std::uint64_t own_nodes, double spent) const {
  if (workshop.estimators.has(key_of(name))) return true;
  if (static_cast<double>(own_nodes) < kSetUpPrice) return false;
  // Tables that the time limit would cut short are lost work, for this board and for each one after it.
  const double price = price_of(name);
  const std::chrono::duration<double> time(2 * price * kSecondsPerNode);
  return price <= spent && (!limits.deadline || Clock::now() + time < *limits.deadline);
}

void Job::climb(std::uint64_t nodes) {
  if (rung_ + 1 == ladder_.size()) return;
  const auto spent = static_cast<double>(workshop.nodes_on_weak_heuristics += nodes);
  for (std::size_t rung = ladder_.size() - 1; rung > rung_; --rung) {
    if (!is_worth_getting(ladder_[rung], nodes, spent)) continue;
    try {
      estimator_ = shared_estimator(ladder_[rung]);
      rung_ = rung;
      return;
    } catch (const Stopped&) {
      throw;
    } catch (const LimitError& error) {
      workshop.notice(fmt::format("{}; going on with a weaker heuristic", error.what()));
      ladder_.resize(rung);
    }
  }
}

std::shared_ptr<const Estimator> Job::estimator(std::uint64_t nodes) {
  if (ladder_.empty()) {
    const bool is_automatic =
        workshop.heuristic.family == HeuristicFamily::automatic && !workshop.options.custom_heuristic;
    ladder_ = is_automatic ? heuristic_ladder(goal.shape()) : std::vector{workshop.heuristic};
  }
  climb(nodes);
  if (!estimator_) estimator_ = shared_estimator(ladder_[rung_]);
  return estimator_;
}

std::shared_ptr<const Estimator> Job::backward_estimator() {
  const TableTimer timer(solution);
  const HeuristicFactory& custom = workshop.options.custom_heuristic;
  return custom ? adapt(custom(start)) : ladder_.at(rung_).make(start, workshop.tables, limits);
}

std::shared_ptr<const MoveMachine> Job::machine(double walks, Duplicates which) {
  const TableTimer timer(solution);
  const Shape& shape = goal.shape();
  return workshop.machines.get(fmt::format("{} {} {}", shape.name(), walks, static_cast<int>(which)), [&] {
    return std::make_shared<MoveMachine>(shape, walks > 0 ? walk_length_within(shape, walks) : 0, which,
                                         limits);
  });
}

void Job::offer(Moves moves, std::string_view algorithm) {
  if (has_offer_ && moves.size() >= solution.moves.size()) return;
  has_offer_ = true;
  solution.moves = std::move(moves);
  if (workshop.algorithm.name == "auto") solution.algorithm = algorithm;
}

void Job::with_limits(Limits own, void (*part)(Job&)) {
  std::swap(limits, own);
  try {
    part(*this);
  } catch (...) {
    limits = std::move(own);
    throw;
  }
  limits = std::move(own);
}

void Job::prove_at_least(int length) {
  length += (length + goal.shape().distance(start.blank(), goal.blank())) % 2;
  solution.lower_bound = std::max(solution.lower_bound, length);
}

}  // namespace taquin
