#include "solve/search_resources.hpp"

#include <fmt/format.h>

namespace taquin {
namespace {

/// Runs an action when its scope ends, however it ends.
template <typename Action>
class AtExit {
 public:
  explicit AtExit(Action action) : action_(std::move(action)) {}
  AtExit(const AtExit&) = delete;
  AtExit& operator=(const AtExit&) = delete;
  ~AtExit() { action_(); }

 private:
  Action action_;
};

void ignoring_timeout(const std::function<void()>& part) {
  try {
    part();
  } catch (const Stopped& stopped) {
    if (stopped.reason() != Stop::timeout) throw;
  }
}

/// A checkpoint holds a bound, which the search that resumes it takes as proved.
void require_fit_for_proofs(const Heuristic& heuristic, const SolveOptions& options) {
  if (heuristic.is_admissible() || !(needs_proof(options) || options.checkpoint)) return;
  throw UnsupportedError(
      "the heuristic does not declare itself admissible or consistent, so it can prove nothing");
}

constexpr std::chrono::milliseconds kCostlyCheckInterval(10);

}  // namespace

SearchResources::SearchResources(SolverState& solver, const Board& start, const Board& goal, Limits limits,
                                 Communicator& communicator)
    : solver_(solver),
      caches_(solver.caches_for(goal.shape())),
      start_(start),
      goal_(goal),
      costs_(goal.shape(), options().metric, options().weight),
      limits_(std::move(limits)),
      communicator_(communicator),
      labels_{solver.algorithm.name},
      selector_(caches_->heuristics, goal),
      next_check_(Clock::now() + kCostlyCheckInterval) {
  if (solver.algorithm.uses_heuristic && options().heuristic != "auto")
    labels_.heuristic = options().heuristic;
}

template <typename Get>
auto SearchResources::as_table_time(Get get) {
  const AtExit book([this, stopwatch = Stopwatch()] {
    table_seconds_ += stopwatch.seconds();
    extend_deadline(stopwatch.seconds());
  });
  Limits for_tables = limits_;
  if (has_untimed_tables(options())) for_tables.deadline.reset();
  return get(for_tables);
}

void SearchResources::extend_deadline(double table_seconds) {
  if (!limits_.deadline) return;
  const Clock::duration time = time_given_back(options(), table_seconds);
  if (are_limits_fixed_) {
    owed_ = owed_.load() + time;
  } else {
    *limits_.deadline += time + owed_.exchange({});
  }
}

Stop SearchResources::stop() const {
  const Stop reason = limits_.stop();
  return reason == Stop::timeout && Clock::now() < *limits_.deadline + owed_.load() ? Stop::none : reason;
}

std::shared_ptr<const SearchHeuristic> SearchResources::heuristic(std::uint64_t nodes) {
  auto chosen = as_table_time([&](const Limits& limits) { return selector_.forward(nodes, limits); });
  if (chosen != latest_.front()) labels_.heuristic = selector_.label();
  require_fit_for_proofs(*chosen, options());
  return latest_.front() = std::move(chosen);
}

const ExactTable* SearchResources::exact_table() {
  const bool is_named = heuristics().chosen().family == HeuristicFamily::exact;
  auto exact = is_named ? heuristic(0) : as_table_time([&](const Limits& limits) {
    return heuristics().exact_if_repaid(goal_, limits);
  });
  if (!exact) return nullptr;
  labels_.heuristic = "exact";
  return (latest_.front() = std::move(exact))->as_exact();
}

std::shared_ptr<const SearchHeuristic> SearchResources::backward_heuristic() {
  auto chosen = as_table_time([&](const Limits& limits) { return selector_.backward(start_, limits); });
  require_fit_for_proofs(*chosen, options());
  return latest_.back() = std::move(chosen);
}

std::shared_ptr<const SearchHeuristic> SearchResources::adopt_tailored(
    Direction direction, std::shared_ptr<const SearchHeuristic> heuristic) {
  labels_.heuristic = selector_.label() + "+tailored";
  return latest_[static_cast<std::size_t>(direction)] = std::move(heuristic);
}

std::shared_ptr<const Table> SearchResources::borrow_table(const TableKey& pattern, Loading loading) {
  return as_table_time(
      [&](const Limits& limits) { return caches_->heuristics.tables().borrow(pattern, limits, loading); });
}

std::shared_ptr<const PruningAutomaton> SearchResources::automaton(double walks, Duplicates which) {
  const Shape& shape = goal_.shape();
  return as_table_time([&](const Limits& limits) {
    return caches_->automata.get(fmt::format("{} {} {}", shape.name(), walks, static_cast<int>(which)), [&] {
      return std::make_shared<PruningAutomaton>(shape, walks > 0 ? walk_length_within(shape, walks) : 0,
                                                which, limits);
    });
  });
}

void SearchResources::start_anytime() {
  constexpr double kDefaultSeconds = 10;
  // If they take too long, there is still the constructive solution.
  if (caches_->heuristics.chosen().needs_tables()) ignoring_timeout([&] { heuristic(0); });
  if (limits_.deadline) return;
  limits_ = limits_.within(kDefaultSeconds);
  has_default_deadline_ = true;
}

Limits SearchResources::asked_limits() const {
  Limits asked = limits_;
  if (has_default_deadline_) asked.deadline.reset();
  return asked;
}

double SearchResources::seconds_left() const {
  return std::chrono::duration<double>(limits_.deadline.value() - Clock::now()).count();
}

void SearchResources::run_within(double seconds, const std::function<void()>& part) {
  const AtExit restore([this, deadline = limits_.deadline, before = table_seconds_] {
    limits_.deadline = deadline;
    extend_deadline(table_seconds_ - before);
  });
  limits_.deadline = limits_.within(seconds).deadline;
  ignoring_timeout(part);
}

const SearchHeuristic& SearchResources::strongest_heuristic(Direction direction) {
  const std::scoped_lock lock(mutex_);
  auto& [forward, backward] = strongest_;
  if (!forward) {
    forward = heuristic(HeuristicSelector::kEndless);
    labels_.first_estimate = forward->estimate({tile_array(start_).data(), start_.tiles().size()});
  }
  if (direction == Direction::forward) return *forward;
  if (!backward) backward = backward_heuristic();
  return *backward;
}

const Topology& SearchResources::topology() {
  const std::scoped_lock lock(mutex_);
  if (!topology_) topology_.emplace(goal_.shape());
  return *topology_;
}

void SearchResources::with_fixed_limits(const std::function<void()>& threads) {
  if (are_limits_fixed_.exchange(true)) {
    threads();
    return;
  }
  const AtExit release([this] {
    are_limits_fixed_ = false;
    extend_deadline(0);
  });
  threads();
}

bool SearchResources::is_check_due() {
  const Clock::time_point now = Clock::now();
  if (now < next_check_.load()) return false;
  next_check_ = now + kCostlyCheckInterval;
  return true;
}

}  // namespace taquin
