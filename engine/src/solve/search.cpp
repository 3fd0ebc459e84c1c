#include "solve/search.hpp"

#include <fmt/format.h>

#include "board/rule/disorder.hpp"
#include "heuristics/choice/prices.hpp"
#include "solve/ending.hpp"
#include "solve/proof/iterative_deepening.hpp"
#include "taquin/front_end/machine.hpp"
#include "taquin/parity.hpp"

namespace taquin {

Search::Search(SolverState& solver, const Board& start, const Goal& goal, const Limits& limits,
               Communicator& communicator)
    : SearchContext(start, goal, solver.options),
      solver_(solver),
      caches_(solver.caches_for(goal.shape())),
      communicator_(communicator),
      costs_(start, options().metric, options().weight),
      budget_(limits, has_untimed_tables(options())),
      heuristics_(caches_->heuristics, options(), start, goal, budget_) {
  notes_.algorithm = solver.algorithm.name;
}

Search::~Search() = default;

bool Search::aim() {
  wanted().require_suits(start());
  if (wanted().is_plain()) return is_solvable(start(), goal(), limits());
  target_ = reachable_target(start(), wanted());
  return target_.has_value();
}

std::span<const Step> Search::steps(Cell cell) {
  const std::scoped_lock lock(shared_mutex_);
  if (!topology_) topology_.emplace(goal().shape());
  return topology_->steps(cell);
}

void Search::check_limits() {
  constexpr std::chrono::milliseconds kCostlyCheckInterval(10);
  constexpr std::uint64_t kLeastBytes = 1 << 20;
  throw_if_stopped(limits());
  if (Clock::now() < last_check_.load() + kCostlyCheckInterval) return;
  last_check_ = Clock::now();
  if (available_memory(limits()) < kLeastBytes) throw Stopped(Stop::memory);
  limits().report(
      {fmt::format("at least {} moves", lower_bound()), "nodes", static_cast<double>(generated())});
}

bool Search::expect(std::uint64_t nodes) {
  Guide chosen = heuristics_.forward(std::min(nodes, HeuristicSelector::kEndless));
  if (chosen == current_.front()) return false;
  notes_.first_estimate = chosen->estimate({tile_array(start()).data(), start().tiles().size()});
  earlier_.insert(earlier_.end(), current_.begin(), current_.end());
  current_ = {std::move(chosen), nullptr};
  return true;
}

const IncrementalHeuristic& Search::current_heuristic(Direction direction) {
  const std::scoped_lock lock(shared_mutex_);
  auto& [forward, backward] = current_;
  if (!forward) expect(HeuristicSelector::kEndless);
  if (direction == Direction::forward) return *forward;
  if (!backward) backward = heuristics_.backward();
  return *backward;
}

std::shared_ptr<const PruningAutomaton> Search::automaton(double walks) {
  const Shape& shape = goal().shape();
  if (pruning_of(options()) == Pruning::parent) walks = 0;
  const Budget::Pause pause(budget_);
  return caches_->automata.get(fmt::format("{} {}", shape.name(), walks), [&] {
    return std::make_shared<PruningAutomaton>(
        shape, walks, options().all ? Duplicates::longer : Duplicates::all, pause.limits());
  });
}

bool Search::look_up() {
  if (options().all || !costs_.is_unit() || goal().shape().cells() > kMaxSearchCells) return false;
  // A board near a set needs no table, whose building is most of the time.
  if (const auto seconds = heuristics_.cache().seconds_for_ready_table(wanted());
      seconds > 0 && solver_.algorithm.proof_method && !options().checkpoint) {
    try_within(*this, *seconds * prices::kShareBeforeReadyTable, [&] { prove(); });
    if (is_proved()) return true;
  }
  lacked_table_ = !walk_down_if_exact(*this, heuristics_.exact().get());
  return !lacked_table_;
}

ProofMethod Search::proof_method() const {
  if (const auto method = solver_.algorithm.proof_method) return *method;
  throw UnsupportedError("an algorithm that calls prove needs a proof_method");
}

void Search::prove() {
  if (!proof_) proof_ = std::make_unique<IterativeDeepening>(*this);
  if (options().all && !is_list_whole()) list_ = List::cut;
  proof_->run();
}

void Search::list(std::vector<Moves> solutions, std::optional<int> finished_bound) {
  if (!solutions.empty()) offer(std::ranges::min(solutions));  // the same one on any number of threads
  add_to_list(std::move(solutions));
  list_ = finished_bound >= best_length().value_or(kNone) ? List::whole : List::cut;
}

void Search::start_anytime() {
  constexpr double kDefaultSeconds = 10;
  // If they take too long, there is still the constructive solution.
  if (heuristics_.cache().chosen().needs_tables())
    run_within(limits().seconds_left(), [&] { heuristics_.forward(0); });
  if (!needs_proof(options())) budget_.set_default_deadline(kDefaultSeconds);
}

Solution Search::take_solution() {
  if (lacked_table_) heuristics_.cache().note_search(goal().shape(), generated() / 2);
  const SearchHeuristic* const used = heuristics_.latest(Direction::forward);
  std::string heuristic = notes_.heuristic.empty() ? heuristics_.label() : notes_.heuristic;
  if (heuristic.empty() && solver_.algorithm.uses_heuristic && options().heuristic != "auto")
    heuristic = options().heuristic;
  std::erase_if(all_, [&](const Moves& moves) { return !is_proved() || moves.size() > best_.size(); });
  if (proof_) {  // whose threads list in any order, and list again what was listed before it
    std::ranges::sort(all_);
    all_.erase(std::ranges::unique(all_).begin(), all_.end());
  }
  if (is_proved() && options().all && all_.empty()) all_ = {best_};
  return {.moves = std::move(best_),
          .all = std::move(all_),
          .optimal = is_proved(),
          .lower_bound = lower_bound(),
          .algorithm = notes_.algorithm,
          .heuristic = std::move(heuristic),
          .pruning = notes_.pruning,
          .first_estimate = notes_.first_estimate,
          .table_checksums = used != nullptr ? used->table_checksums() : std::vector<std::uint64_t>(),
          .expanded = expanded_,
          .generated = generated_,
          .seconds = budget_.search_seconds(),
          .table_seconds = budget_.table_seconds(),
          .direction = notes_.direction,
          .table_bytes = used != nullptr ? used->table_bytes() : std::nullopt,
          .weight = options().weight,
          .metric = options().metric,
          .cost = best_cost().value_or(0)};
}

}  // namespace taquin
