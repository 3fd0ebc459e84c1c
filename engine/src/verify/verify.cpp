#include "taquin/verify.hpp"

#include <mutex>

#include "bfs/sweep/sweep_needs.hpp"
#include "support/parallel/stream.hpp"
#include "verify/certificate/certificate.hpp"
#include "verify/exhaustive.hpp"
#include "verify/methods.hpp"

namespace taquin {
namespace {

Method method_of(const Trial& trial) {
  const Method method = asked_method(trial.options);
  if (method == Method::automatic || method == Method::all)
    throw InputError("a trial has one method; trials_of chooses those of a shape");
  return method;
}

bool is_by_frontier(const Trial& trial) {
  return !trial.options.hypothesis && !trial.options.checkpoint && suits_frontier(trial.goal.board.shape());
}

Evidence test_rule(const Trial& trial, const Rule& rule, const Limits& limits, Communicator& communicator) {
  const Board& goal = trial.goal.board;
  const VerifyOptions& options = trial.options;
  switch (method_of(trial)) {
    case Method::certificate: return certify(trial, rule, limits);
    case Method::transitivity: return verify_by_transitivity(goal, rule, limits);
    case Method::sampled: return sample_solutions(goal, rule, options, limits);
    default: break;
  }
  if (is_by_frontier(trial)) return verify_by_frontier(BlockRule(goal), limits);
  return verify_exhaustively(goal, claim_of(rule), limits, options.checkpoint, communicator);
}

Evidence test_hypothesis(const Trial& trial, const Hypothesis& hypothesis, const Limits& limits,
                         Communicator& communicator) {
  const Board& goal = trial.goal.board;
  const VerifyOptions& options = trial.options;
  if (method_of(trial) == Method::sampled) return sample_hypothesis(goal, hypothesis, options, limits);
  Evidence evidence =
      verify_exhaustively(goal, claim_of(hypothesis), limits, options.checkpoint, communicator);
  if (evidence.counterexample) {
    // Sampling starts at the goal, so its counterexample is easier to check by eye.
    const Evidence sampled = sample_hypothesis(goal, hypothesis, {.samples = 0}, limits);
    if (sampled.counterexample) evidence.counterexample = sampled.counterexample;
  }
  return evidence;
}

}  // namespace

void require_fits(const Trial& trial, const Limits& limits, Communicator& communicator) {
  const Shape& shape = trial.goal.board.shape();
  const Method method = method_of(trial);
  if (!trial.goal.is_plain()) return require_set_verifiable(trial.goal);
  if (method == Method::exhaustive && !is_by_frontier(trial))
    require_exhaustive_fits(shape, limits, communicator);
  if (method == Method::transitivity) require_transitivity_fits(shape, limits);
  if (method == Method::certificate) CertificateMaker::require_fits(shape);
}

Finding run_trial(const Trial& trial, const Limits& limits, Communicator& communicator) {
  const Stopwatch stopwatch;
  if (!trial.goal.is_plain()) {
    require_suits_set(trial.options);
    return {verify_set(trial.goal, limits), trial.goal, Method::exhaustive, std::string(kSetRule),
            stopwatch.seconds()};
  }
  const auto& hypothesis = trial.options.hypothesis;
  const Rule rule = Rule::of(trial.goal.board.shape());
  Evidence evidence = hypothesis ? test_hypothesis(trial, *hypothesis, limits, communicator)
                                 : test_rule(trial, rule, limits, communicator);
  return {std::move(evidence), trial.goal, method_of(trial), hypothesis ? hypothesis->text() : rule.text(),
          stopwatch.seconds()};
}

Finding verify(const Goal& goal, const VerifyOptions& options, const Limits& limits) {
  if (options.method == Method::all)
    throw InputError("verify uses one method; trials_of lists all that suit a shape");
  return run_trial({goal, trials_of(goal.shape(), goal.name, options).front().options}, limits);
}

void verify_each(const std::function<std::optional<Shape>()>& next,
                 const std::function<void(const Finding&)>& on_finding, std::string_view goal,
                 const VerifyOptions& options, const Limits& limits) {
  if (options.checkpoint || options.write_certificate)
    throw InputError("shapes that are verified side by side save no checkpoint or certificate");
  constexpr double kSmallBytes = 4 << 20;
  std::mutex large_turn;
  std::atomic<bool> has_stopped = false;
  using Trials = std::vector<Trial>;
  const auto next_trials = [&]() -> std::optional<Trials> {
    const std::optional<Shape> shape = has_stopped ? std::nullopt : next();
    return shape ? std::optional(trials_of(*shape, goal, options)) : std::nullopt;
  };
  const auto run = [&](const Trials& trials, const Limits& own) {
    std::vector<Finding> findings;
    for (const Trial& trial : trials) {
      // A large search takes all threads, and much memory.
      std::unique_lock turn(large_turn, std::defer_lock);
      if (exhaustive_bytes(trial.goal.board.shape(), 1) > kSmallBytes) turn.lock();
      findings.push_back(run_trial(trial, own.unwatched()));
    }
    return findings;
  };
  const auto tell = [&](const Trials& /*trials*/, const std::vector<Finding>& findings) {
    for (const Finding& finding : findings) {
      if (has_stopped) return;
      has_stopped = finding.stop != Stop::none;
      on_finding(finding);
    }
  };
  stream<Trials>(next_trials, run, tell, limits, {.progress = Progress{"verifying", "shapes"}});
}

}  // namespace taquin
