#include "solve/proof/prover.hpp"

#include "distributed/jointly.hpp"
#include "distributed/walks.hpp"
#include "solve/ida/subtrees.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

/// A smaller iteration is over before ranks could be told of it, or a checkpoint saved.
constexpr double kLeastForRounds = 1e6;

bool takes_rounds(const Plan& plan, Iteration::Wanted wanted) {
  return wanted == Iteration::Wanted::first && !plan.walk.is_textbook &&
         plan.size().expanded >= kLeastForRounds;
}

/// What rank 0 tells the others of an iteration. It sends no numbers when there are no more.
enum OrderField : std::uint8_t {
  kOrderedBound,
  kOrderedDirection,
  kOrderedEnough,
  kOrderedNodes,
  kMillisecondsLeft
};

std::vector<std::uint64_t> order_of(const Plan& plan, int enough, const Search& search) {
  std::vector<std::uint64_t> order{
      static_cast<std::uint64_t>(plan.bound()), static_cast<std::uint64_t>(plan.walk.direction),
      static_cast<std::uint64_t>(enough), static_cast<std::uint64_t>(std::min(plan.size().expanded, 1e18))};
  if (search.limits().deadline)
    order.push_back(static_cast<std::uint64_t>(std::max(1000 * search.limits().seconds_left(), 0.0)));
  return order;
}

}  // namespace

/// One iteration, as every rank that shares it makes it. Once they have rank 0's order and its Picks, all
/// take these steps together, and a failure in one ends the iteration on all:
///
///   1. The other ranks plan. Their plans may differ from rank 0's in all but the bound and the direction.
///   2. Each fills any filter. Rank 0 splits the walk, and sends the subtrees.
///   3. In each round all walk their share, and pool what they have finished, found and counted. Rank 0 may
///   save.
class Prover::Run {
 public:
  Run(Prover& prover, Plan plan, Iteration::Aim aim, Communicator& communicator)
      : prover_(prover),
        open_(prover.state_.open),
        communicator_(communicator),
        plan_(std::move(plan)),
        iteration_(prover.search_, prover.planner_.costs(), aim, forecast()) {}

  [[nodiscard]] Iteration& iteration() { return iteration_; }

  void make() {
    jointly(communicator_, [&] {
      if (plan_.stored) fill_filter(*plan_.stored);
      if (!communicator_.leads() || open_ || iteration_.is_over()) return;
      std::vector<Moves> subtrees = split_into_subtrees(plan_.walk, subtrees_for(plan_.walk), iteration_);
      const std::size_t count = subtrees.size();
      open_ = {plan_.bound(), plan_.walk.direction, std::move(subtrees), count,
               iteration_.counts().least_cut};
      if (is_long()) prover_.checkpoint_.save_unless_quick();
    });
    if (!open_) open_.emplace();
    if (communicator_.size() > 1)
      open_->subtrees = gather_walks(communicator_,
                                     communicator_.leads() ? std::span(open_->subtrees) : std::span<Moves>());
    do {
      make_round(open_->subtrees);
    } while (!open_->subtrees.empty() && !iteration_.is_over() && !has_outgrown_its_guess());
  }

 private:
  [[nodiscard]] double forecast() const {
    if (plan_.is_guess) return 0;
    const double left =
        open_ ? static_cast<double>(open_->subtrees.size()) / static_cast<double>(open_->subtrees_at_first)
              : 1;
    return left * plan_.walk.size.expanded +
           (plan_.stored ? communicator_.size() * plan_.stored->size.expanded : 0);
  }

  [[nodiscard]] bool is_long() const {
    return communicator_.size() > 1 || takes_rounds(plan_, iteration_.aim.wanted);
  }

  /// Whether a walk is made in one piece, since nobody shares or saves it.
  [[nodiscard]] bool keeps_korfs_order(const Walk& walk) const {
    const int workers = thread_count() * prover_.search_.communicator().size();
    return walk.is_textbook || (workers == 1 && !walk.tree->has_sums() && !prover_.checkpoint_.interval());
  }

  /// With other costs an iteration can dwarf the last. It is then left open, to go on as a long one.
  [[nodiscard]] bool may_outgrow_its_guess() const {
    return !is_long() && plan_.is_guess && !plan_.walk.goes_by_length() && !keeps_korfs_order(plan_.walk);
  }
  [[nodiscard]] bool has_outgrown_its_guess() const {
    return may_outgrow_its_guess() && static_cast<double>(iteration_.counts().expanded) > 3 * kLeastForRounds;
  }

  /// Enough to share out evenly and to save often, and to try the likeliest first; few enough that reaching
  /// each costs little.
  [[nodiscard]] std::size_t subtrees_for(const Walk& walk) const {
    const double workers = thread_count() * communicator_.size();
    if (keeps_korfs_order(walk)) return 1;
    const double for_workers = workers == 1 ? 1 : std::min(walk.size.expanded / 4000, 32 * workers);
    return static_cast<std::size_t>(std::max(for_workers, std::min(walk.size.expanded / 50'000, 65'536.0)));
  }

  void fill_filter(Walk& stored) {
    if (is_long()) prover_.checkpoint_.save_unless_quick();
    plan_.walk.bounds.beyond = stored.filled = &filter_.emplace(plan_.filter_bytes, iteration_.limits());
    Walked whole;
    walk_subtrees(stored, split_into_subtrees(stored, subtrees_for(stored), iteration_), {}, iteration_,
                  whole);
  }

  [[nodiscard]] Turn next_turn() const {
    std::optional<double> seconds = prover_.checkpoint_.interval();
    if (communicator_.size() > 1) seconds = std::min(seconds.value_or(1), 1.0);
    Turn turn{static_cast<std::size_t>(communicator_.rank()), static_cast<std::size_t>(communicator_.size())};
    if (!is_long()) seconds = may_outgrow_its_guess() ? std::optional(0.0) : std::nullopt;
    if (seconds) turn.end = Limits().within(std::max(*seconds, 0.05)).deadline;
    turn.ends_when_idle = thread_count() > 1 && !plan_.walk.is_textbook;
    return turn;
  }

  void make_round(std::vector<Moves>& subtrees) {
    Walked walked;
    const auto take_stock = [&] {
      if (communicator_.size() > 1) share_results(walked);
      open_->least_cut = std::min(open_->least_cut, iteration_.counts().least_cut);
      std::vector<bool> is_finished(subtrees.size());
      for (const std::uint64_t at : walked.finished) is_finished[at] = true;
      std::erase_if(subtrees, [&](const Moves& prefix) { return is_finished[&prefix - subtrees.data()]; });
      subtrees.insert(subtrees.begin(), walked.rest.begin(), walked.rest.end());
      open_->subtrees_at_first += walked.rest.size();
    };
    try {
      jointly(communicator_, [&] { walk_subtrees(plan_.walk, subtrees, next_turn(), iteration_, walked); });
    } catch (const Stopped&) {
      take_stock();
      throw;
    }
    take_stock();
    jointly(communicator_, [&] {
      if (is_long() && !subtrees.empty() && !iteration_.is_over()) prover_.checkpoint_.save_if_due();
    });
  }

  void share_results(Walked& walked) {
    walked.finished = communicator_.gather_numbers(walked.finished);
    walked.rest = gather_walks(communicator_, walked.rest);
    for (Moves& moves : gather_walks(communicator_, iteration_.solutions()))
      iteration_.add_solution(std::move(moves));
    // One rank's lower bound may show a solution to be enough, where another's does not.
    if (communicator_.sum(iteration_.is_settled() ? 1 : 0) > 0) iteration_.settle();
    const NodeCounts own = iteration_.counts();
    const std::uint64_t cut = own.least_cut;
    const bool leads = communicator_.leads();
    NodeCounts others{communicator_.sum(leads ? 0 : own.expanded - reported_.expanded),
                      communicator_.sum(leads ? 0 : own.generated - reported_.generated),
                      static_cast<int>(std::ranges::min(communicator_.gather_numbers({&cut, 1})))};
    reported_ = own;
    if (leads) iteration_.count(others);
  }

  Prover& prover_;
  std::optional<OpenIteration>& open_;
  Communicator& communicator_;
  Plan plan_;
  Iteration iteration_;
  std::optional<BoardFilter> filter_;
  NodeCounts reported_;
};

int Prover::highest_bound() const {
  const MoveCosts& costs = planner_.costs();
  const std::int64_t best = search_.best_cost().value_or(kNever) * costs.priority(1, 0);
  return static_cast<int>(std::min<std::int64_t>(best, kNever)) - (costs.is_unit() ? search_.cost_step() : 1);
}

ProofState& Prover::state() {
  if (!planner_.costs().has_weight()) state_.least = std::max(state_.least, search_.lower_bound());
  std::optional<OpenIteration>& open = state_.open;
  if (open) open->bound = std::min(open->bound, highest_bound());
  if (open && open->bound < state_.least) open.reset();
  return state_;
}

std::uint64_t Prover::run(const Plan& plan, Iteration::Wanted wanted) {
  const Iteration::Aim aim{plan.bound(), wanted, plan.walk.goes_by_length() ? plan.bound() : state_.least};
  Communicator& communicator = takes_rounds(plan, wanted) ? search_.communicator() : Communicator::alone();
  if (communicator.size() > 1) {
    communicator.gather_numbers(order_of(plan, aim.enough, search_));
    communicator.gather_numbers(numbers_of(search_.heuristics().picks()));
    jointly(communicator, [] {});  // step 1
  }
  Run run(*this, plan, aim, communicator);
  Iteration& iteration = run.iteration();
  const bool lists = wanted == Iteration::Wanted::all;
  try {
    run.make();
  } catch (const Stopped&) {
    if (lists) search_.list(iteration.take_list(), std::nullopt);
    // Another thread may have been just in time.
    if (iteration.is_settled() || (plan.walk.goes_by_length() && !takes_rounds(plan, wanted)))
      state_.open.reset();
    if (!search_.is_proved() || lists) throw;
    return iteration.counts().expanded;
  }
  if (lists) search_.list(iteration.take_list(), plan.bound());
  if (!iteration.is_over() && !state_.open.value().subtrees.empty()) return iteration.counts().expanded;
  const int cut = plan.walk.goes_by_length() ? plan.bound() + 1 : state_.open.value().least_cut;
  state_.open.reset();
  if (!iteration.is_over() && wanted != Iteration::Wanted::none) {
    state_.least = std::max(state_.least, std::min(cut, highest_bound() + 1));
    search_.prove_at_least(planner_.costs().bound(state_.least));
  }
  return iteration.counts().expanded;
}

void Prover::help(Search& search) {
  std::vector<std::uint64_t> order = search.communicator().gather_numbers({});
  if (order.empty()) return;  // as with an algorithm that has no proof to plan
  Planner planner(search, search.costs());
  Prover prover(search, planner, /*saves=*/false);
  for (; !order.empty(); order = search.communicator().gather_numbers({})) {
    search.heuristics().picks() = picks_in(search.communicator().gather_numbers({}));
    const auto take_part = [&] { prover.take_part(order); };
    try {
      if (order.size() > kMillisecondsLeft) {
        search.run_within(static_cast<double>(order[kMillisecondsLeft]) / 1000, take_part);
      } else {
        take_part();
      }
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
      // Rank 0 has the same error, and decides what follows.
    }
  }
}

void Prover::take_part(std::span<const std::uint64_t> order) {
  state_.open.reset();
  Plan plan;
  jointly(search_.communicator(), [&] {
    plan = planner_.plan_for(static_cast<int>(order[kOrderedBound]),
                             static_cast<Direction>(order[kOrderedDirection]),
                             static_cast<double>(order[kOrderedNodes]));
  });
  const Iteration::Aim aim{.bound = plan.bound(), .enough = static_cast<int>(order[kOrderedEnough])};
  Run(*this, std::move(plan), aim, search_.communicator()).make();
}

void Prover::dismiss(Communicator& communicator) { communicator.gather_numbers({}); }

}  // namespace taquin
