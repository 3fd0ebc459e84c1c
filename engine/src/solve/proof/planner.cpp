#include "solve/proof/planner.hpp"

#include <fmt/format.h>

#include "heuristics/choice/prices.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

constexpr std::array kDirections{Direction::forward, Direction::backward};

/// With other costs a node's slack says less of its subtree, so a sample must be this much larger.
constexpr std::size_t kRougherSlack = 8;

Direction opposite(Direction direction) {
  return direction == Direction::forward ? Direction::backward : Direction::forward;
}

ProofMethod method_for(const Search& search, const MoveCosts& costs) {
  const ProofMethod asked = search.proof_method();
  if (search.options().all) return ProofMethod::ida;
  return asked == ProofMethod::textbook || (costs.is_unit() && search.wanted().is_plain()) ? asked
                                                                                           : ProofMethod::ida;
}

/// A sample of under a hundredth of the tree.
std::size_t population_for(const TreeSize& size) {
  return static_cast<std::size_t>(std::clamp(size.expanded / 2e4, 200.0, 4000.0));
}

}  // namespace

Planner::Planner(Search& search, MoveCosts costs, std::function<void()> on_pick)
    : search_(search),
      method_(method_for(search, costs)),
      costs_(std::move(costs)),
      tailor_(search, std::span(kDirections).first(method_ == ProofMethod::ida ? 1 : 2)),
      on_pick_(std::move(on_pick)) {}

Pruning Planner::pruning() const {
  return method_ == ProofMethod::textbook ? Pruning::parent : pruning_of(search_.options());
}

std::string Planner::algorithm(bool meets) const {
  if (method_ == ProofMethod::textbook) return "plain-ida";
  return meets ? "meet" : "ida";
}

/// An automaton that knows longer duplicates prunes more, and pays once the search is larger than it is.
std::shared_ptr<const PruningAutomaton> Planner::automaton(double nodes) {
  constexpr double kBytesPerWalk = 16;
  static_assert(prices::kMostWalksOfLongSearch <= PruningAutomaton::kMostWalks);
  const bool is_long = nodes > prices::kLongSearchAhead &&
                       static_cast<double>(search_.generated()) > prices::kLongSearchBehind;
  const double most_walks = costs_.has_weight() ? prices::kMostWalksWithWeight
                            : !has_tables()     ? prices::kMostWalks
                            : is_long           ? prices::kMostWalksOfLongSearch
                                                : prices::kMostWalksWithTables;
  double walks = pruning() == Pruning::parent ? 0 : prices::kFewestWalks;
  while (walks > 0 && walks < most_walks) {
    const double more = std::min(walks * prices::kGrowthOfWalks, most_walks);
    if (!prices::is_repaid(more, nodes, search_.limits(), prices::kAutomatonTimeShare) ||
        more * kBytesPerWalk >= static_cast<double>(available_memory(search_.limits())))
      break;
    walks = more;
  }
  return search_.automaton(walks);
}

void Planner::use(Direction direction, Guide heuristic) {
  const bool is_forward = direction == Direction::forward;
  const auto tree = SearchTree::make(
      is_forward ? search_.start() : search_.goal(), is_forward ? search_.goal() : search_.start(),
      std::move(heuristic), nullptr, costs_, search_.wanted().is_plain() ? nullptr : &search_.wanted());
  sides_[static_cast<std::size_t>(direction)].tree = tree;
  for (Side& each : sides_) each.meeting_tree = nullptr;
  plans_.clear();
  if (is_forward) search_.notes().first_estimate = tree->estimate();
  search_.prove_at_least(tree->estimate());
}

bool Planner::expect(std::uint64_t nodes) {
  if (tailor_.has_tried()) return false;
  auto heuristic = search_.heuristics().forward(nodes);
  if (heuristic == selected_) return false;
  selected_ = heuristic;
  sides_ = {};
  use(Direction::forward, std::move(heuristic));
  if (method_ != ProofMethod::meet) return true;
  look_back();
  if (!selected_->is_consistent() || !tree(Direction::backward)->ahead()->is_consistent()) {
    throw UnsupportedError(
        fmt::format("meet needs a consistent heuristic, and {} is not one", search_.heuristics().label()));
  }
  return true;
}

void Planner::look_back() {
  if (tree(Direction::backward) == nullptr) use(Direction::backward, search_.heuristics().backward());
}

bool Planner::invest(int bound, double most_cost) {
  const Plan present = plan(bound);
  const TreeSize size = present.size();
  const auto nodes = static_cast<std::uint64_t>(std::min<double>(size.expanded, HeuristicSelector::kEndless));
  if (expect(nodes)) return true;
  if (!has_tables() || size.cost < prices::kLeastSecondsToInvest * kSecond) return false;
  return tailor(present, most_cost) || look_back_if_repaid(nodes);
}

bool Planner::look_back_if_repaid(std::uint64_t nodes) {
  if (method_ != ProofMethod::any || tree(Direction::backward) != nullptr || is_short_of_memory_)
    return false;
  const HeuristicSource& source = search_.heuristics();
  const double saving = prices::kBackwardShare * static_cast<double>(nodes);
  if (!source.cache().is_repaid(source.name(), search_.start(), saving, search_.limits())) return false;
  try {
    look_back();
  } catch (const MemoryError&) {
    is_short_of_memory_ = true;  // the search can do without
  }
  return true;
}

bool Planner::tailor(const Plan& plan, double most_cost) {
  const Trees present{tree(kDirections[0]), tree(kDirections[1])};
  const bool takes_over = tailor_.can_take_over(plan.size().cost, most_cost > 0);
  if (!takes_over && !tailor_.pays(plan.size().cost, most_cost, present)) return false;
  try {
    for (auto& [direction, heuristic] : takes_over
                                            ? tailor_.take_over(plan.walk.bounds, plan.size().cost, present)
                                            : tailor_.heuristics(plan.walk.bounds, present))
      use(direction, search_.heuristics().adopt_tailored(direction, std::move(heuristic)));
  } catch (const MemoryError&) {  // NOLINT(bugprone-empty-catch)
    // The tailor goes on with smaller tables, or none.
  }
  if (on_pick_ && !takes_over) on_pick_();
  return true;
}

Walk Planner::meeting_walk(Direction direction, const Bounds& bounds) {
  Side& own = sides_[static_cast<std::size_t>(direction)];
  if (!own.meeting_tree) {
    own.meeting_tree = SearchTree::make(own.tree->root(), own.tree->target(), own.tree->ahead(),
                                        tree(opposite(direction))->ahead());
  }
  return {own.meeting_tree, direction, bounds};
}

MeetingTerms Planner::meeting_terms() const {
  const Communicator& communicator = search_.communicator();
  const std::uint64_t memory =
      std::min(available_memory(search_.limits()), available_memory({}) / communicator.on_this_machine());
  return {memory / 4 * 3, communicator.size(), search_.options().split, search_.options().filter_bytes};
}

Plan Planner::guess(int bound, double nodes) {
  const auto moves = automaton(nodes);
  const Bounds bounds{bound, moves.get()};
  Plan plan{.walk = {side(Direction::forward).tree, Direction::forward, bounds}};
  plan.walk.is_textbook = method_ == ProofMethod::textbook;
  if (method_ == ProofMethod::meet) {
    Walk stored = meeting_walk(Direction::backward, bounds);
    stored.size.expanded = nodes / 2;
    const SolveOptions& options = search_.options();
    plan = meeting_of(meeting_walk(Direction::forward, bounds), stored, options.split.value_or(0),
                      {.memory = UINT64_MAX, .filter_bytes = options.filter_bytes});
  }
  plan.walk.size.expanded = plan.stored ? nodes / 2 : nodes;
  plan.automaton = moves;
  plan.is_guess = true;
  return plan;
}

Plan Planner::pilot(int bound) {
  constexpr std::size_t kPopulation = 100;
  Plan plan{.automaton = automaton(0)};
  plan.walk = {side(Direction::forward).tree, Direction::forward, {bound, plan.automaton.get()}};
  plan.walk.size = forecast_size(*plan.walk.tree, plan.walk.bounds, {kPopulation}, search_.limits());
  return plan;
}

double Planner::cost_of_time_left() const {
  return search_.limits().seconds_left() * kSecond * thread_count() * search_.communicator().size();
}

/// A checkpoint holds no filter, so runs that each end before theirs is full would never get further.
bool Planner::would_stall(const Plan& plan) const {
  const double left = cost_of_time_left();
  return search_.options().checkpoint && plan.stored && plan.size().cost > left &&
         search_.communicator().size() * plan.stored->size.cost > prices::kFilterTimeShare * left;
}

Plan Planner::cheapest(int bound, std::optional<Direction> only) {
  const Limits& limits = search_.limits();
  const TreeSize rough = pilot(bound).size();
  const auto moves = automaton(rough.expanded);
  const Bounds bounds{bound, moves.get()};
  const TreeSampling sampling{population_for(rough) * (costs_.is_unit() ? 1 : kRougherSlack)};
  std::vector<Direction> directions;
  std::ranges::copy_if(kDirections, std::back_inserter(directions), [&](Direction direction) {
    return tree(direction) != nullptr && direction == only.value_or(direction);
  });
  std::vector<Plan> plans(method_ == ProofMethod::meet ? 0 : directions.size());
  for_ranges(plans.size(), 1, [&](std::size_t at, std::size_t) {
    const auto& walked = side(directions[at]).tree;
    plans[at].walk = {walked, directions[at], bounds, forecast_size(*walked, bounds, sampling, limits)};
  });
  const bool is_long = std::ranges::all_of(
      plans, [](const Plan& plan) { return plan.size().cost >= prices::kLeastSecondsToMeet * kSecond; });
  if (method_ != ProofMethod::ida && is_long && tree(Direction::backward) != nullptr &&
      selected_->is_consistent()) {
    for (const Direction direction : directions) {
      plans.push_back(cheapest_meeting(meeting_walk(direction, bounds),
                                       meeting_walk(opposite(direction), bounds), meeting_terms(),
                                       {sampling.population / 4 + 150}, limits));
    }
  }
  if (method_ == ProofMethod::any) std::erase_if(plans, [&](const Plan& plan) { return would_stall(plan); });
  const int ranks = search_.communicator().size();
  Plan best = std::ranges::min(plans, {}, [&](const Plan& plan) { return cost_of(plan, ranks); });
  best.automaton = moves;
  return best;
}

const Plan& Planner::plan(int bound) {
  if (!plans_.contains(bound))
    plans_[bound] =
        cheapest(bound, method_ == ProofMethod::any ? std::nullopt : std::optional(Direction::forward));
  return plans_[bound];
}

Plan Planner::plan_for(int bound, Direction direction, double nodes) {
  // A weighted iteration ends at its first solution, long before the end of the tree that a forecast
  // measures.
  expect(costs_.has_weight() ? static_cast<std::uint64_t>(nodes) : 0);
  if (costs_.has_weight()) return guess(bound, nodes);
  tailor_.put_first(direction);
  while (invest(bound)) continue;
  if (direction == Direction::backward) look_back();
  return cheapest(bound, direction);
}

}  // namespace taquin
