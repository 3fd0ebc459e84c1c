#include "solve/workshop.hpp"

#include <fmt/format.h>

#include "solve/algorithms.hpp"
#include "taquin/limits.hpp"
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
  explicit TableTimer(Job& job) : job_(job) {}
  TableTimer(const TableTimer&) = delete;
  TableTimer& operator=(const TableTimer&) = delete;
  ~TableTimer() {
    const double seconds = stopwatch_.seconds();
    job_.solution.table_seconds += seconds;
    job_.give_back(seconds);
  }

 private:
  Job& job_;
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

std::shared_ptr<const SearchHeuristic> Job::shared_estimator(const HeuristicName& name) {
  const TableTimer timer(*this);
  const HeuristicFactory& custom = workshop.options.custom_heuristic;
  // Threads can help with a table only while they wait for the table itself.
  if (name.family == HeuristicFamily::tables && !workshop.estimators.has(key_of(name))) {
    for (const Pattern& pattern : name.plan(goal).patterns()) workshop.tables.get(pattern, table_limits());
  }
  auto estimator = workshop.estimators.get(key_of(name), [&] {
    return custom ? adapt(custom(goal)) : name.make(goal, workshop.tables, table_limits());
  });
  const std::string& label = workshop.options.heuristic;
  solution.heuristic = !custom ? name.text(goal.shape()) : label == "auto" ? "custom" : label;
  if (const TableHeuristic* tables = estimator->as_tables()) solution.table_checksums = tables->checksums();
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
  const auto deadline = table_limits().deadline;
  return price <= spent && (!deadline || Clock::now() + time < *deadline);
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

std::shared_ptr<const SearchHeuristic> Job::estimator(std::uint64_t nodes) {
  if (ladder_.empty()) {
    const bool is_automatic =
        workshop.heuristic.family == HeuristicFamily::automatic && !workshop.options.custom_heuristic;
    ladder_ = is_automatic ? heuristic_ladder(goal.shape()) : std::vector{workshop.heuristic};
  }
  climb(nodes);
  if (!estimator_) estimator_ = shared_estimator(ladder_[rung_]);
  return estimator_;
}

std::shared_ptr<const SearchHeuristic> Job::backward_estimator() {
  const TableTimer timer(*this);
  const HeuristicFactory& custom = workshop.options.custom_heuristic;
  return custom ? adapt(custom(start)) : ladder_.at(rung_).make(start, workshop.tables, table_limits());
}

std::shared_ptr<const PruningAutomaton> Job::machine(double walks, Duplicates which) {
  const TableTimer timer(*this);
  const Shape& shape = goal.shape();
  return workshop.machines.get(fmt::format("{} {} {}", shape.name(), walks, static_cast<int>(which)), [&] {
    return std::make_shared<PruningAutomaton>(shape, walks > 0 ? walk_length_within(shape, walks) : 0, which,
                                              table_limits());
  });
}

void Job::offer(Moves moves, std::string_view algorithm) {
  if (has_offer_ && moves.size() >= solution.moves.size()) return;
  has_offer_ = true;
  solution.moves = std::move(moves);
  if (workshop.algorithm.name == "auto") solution.algorithm = algorithm;
}

Limits Job::table_limits() const {
  Limits for_tables = limits;
  if (workshop.options.untimed_tables) for_tables.deadline.reset();
  return for_tables;
}

void Job::give_back(double table_seconds) {
  if (workshop.options.untimed_tables && limits.deadline)
    *limits.deadline +=
        std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(table_seconds));
}

void Job::start_anytime() {
  constexpr double kDefaultSeconds = 10;
  try {
    if (workshop.heuristic.family == HeuristicFamily::tables) estimator(0);
  } catch (const Stopped& stopped) {
    if (stopped.reason() != Stop::timeout) throw;  // there is still the constructive solution
  }
  if (!limits.deadline) limits = limits.within(kDefaultSeconds);
}

void Job::with_limits(Limits own, void (*part)(Job&)) {
  std::swap(limits, own);
  const auto restore = [&, before = solution.table_seconds] {
    limits = std::move(own);
    give_back(solution.table_seconds - before);
  };
  try {
    part(*this);
  } catch (...) {
    restore();
    throw;
  }
  restore();
}

void Job::prove_at_least(int length) {
  length += (length + goal.shape().distance(start.blank(), goal.blank())) % 2;
  solution.lower_bound = std::max(solution.lower_bound, length);
}

}  // namespace taquin
