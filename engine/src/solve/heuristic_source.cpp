#include "solve/heuristic_source.hpp"

namespace taquin {

Guide HeuristicSource::hand_out(Direction direction, Guide heuristic) {
  // A checkpoint holds a bound, which the search that resumes it takes as proved.
  if (!heuristic->is_admissible() && (needs_proof(options_) || options_.checkpoint))
    throw UnsupportedError(
        "the heuristic does not declare itself admissible or consistent, so it can prove nothing");
  return latest_[static_cast<std::size_t>(direction)] = std::move(heuristic);
}

Guide HeuristicSource::forward(std::uint64_t nodes) {
  Guide chosen = selector_.forward(nodes, Budget::Pause(budget_).limits());
  if (chosen != latest_.front()) label_ = selector_.label();
  return hand_out(Direction::forward, std::move(chosen));
}

Guide HeuristicSource::backward() {
  if (!goal_.is_plain())
    throw UnsupportedError("a search from the goal needs one board there, and this goal is a set");
  return hand_out(Direction::backward,
                  cache_.make(selector_.name(), start_, Budget::Pause(budget_).limits()));
}

Guide HeuristicSource::exact() {
  if (cache_.chosen().family == HeuristicFamily::exact) return forward(0);
  Guide repaid = cache_.exact_if_repaid(goal_, Budget::Pause(budget_).limits());
  if (!repaid) return nullptr;
  label_ = cache_.label({HeuristicFamily::exact}, goal_.shape());
  return hand_out(Direction::forward, std::move(repaid));
}

Guide HeuristicSource::adopt_tailored(Direction direction, Guide heuristic) {
  label_ = selector_.label() + "+tailored";
  return hand_out(direction, std::move(heuristic));
}

}  // namespace taquin
