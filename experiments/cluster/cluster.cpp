#include "cluster/cluster.hpp"

#include <fmt/format.h>
#include <tbb/global_control.h>

#include "cli/inputs.hpp"
#include "cli/solving.hpp"
#include "cluster/shared_bench.hpp"
#include "output/console.hpp"
#include "output/signals.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/machine.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {

// The options that other ranks need.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CensusOptions, metric, max_depth, find_antipodes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RadiusOptions, at_least, bound, stage, cache)

}  // namespace taquin

namespace taquin::cli {
namespace {

/// An Error is thrown on all ranks alike. Anything else leaves the others waiting, so it must end them.
auto or_abort(const auto& part) {
  try {
    return part();
  } catch (const Error&) {
    throw;
  } catch (const std::exception& error) {
    MpiCommunicator::abort(error.what(), static_cast<int>(ExitCode::limit));
  }
}

void report_costs(MpiCommunicator& communicator) {
  const std::uint64_t peak = peak_memory();
  const std::uint64_t most = std::ranges::max(communicator.gather_numbers({&peak, 1}));
  const std::uint64_t sent = communicator.sum(communicator.bytes_sent());
  if (communicator.leads() && sent > 0) {
    console::notice(fmt::format("{} ranks sent {}, and the fullest peaked at {}", communicator.size(),
                                format_bytes(static_cast<double>(sent)),
                                format_bytes(static_cast<double>(most))));
  }
}

bool is_shared(const Trial& trial) {
  return trial.options.method == Method::exhaustive && trial.goal.is_plain();
}

/// For an exhaustive trial. A hypothesis from the command line is always text.
Json trial_order(const char* job, const Trial& trial) {
  Json order{{"job", job}, {"goal", json_of(trial.goal.board)}};
  if (trial.options.hypothesis) order["hypothesis"] = trial.options.hypothesis->text();
  return order;
}

Trial trial_of(const Json& order, const std::optional<Checkpointing>& checkpoint) {
  Trial trial{Goal(board_of(order["goal"])), {.method = Method::exhaustive, .checkpoint = checkpoint}};
  if (order.contains("hypothesis")) trial.options.hypothesis.emplace(order["hypothesis"].get<std::string>());
  return trial;
}

/// Rank 0 sends each board with its goal, and then null.
void follow_solve(MpiCommunicator& communicator, const Arguments& arguments, Limits limits) {
  limits.on_notice = console::notice;  // each rank has its own cache
  const Solver solver(solve_options(arguments));
  for (Json boards; !(boards = share_order(communicator, {})).is_null();)
    static_cast<void>(solver.solve(board_of(boards[0]), goal_of(boards[1]), limits, communicator));
}

void follow(MpiCommunicator& communicator, const Json& order) {
  const Limits limits{.threads = order["threads"], .memory = order["memory"], .is_cancelled = [] {
                        return stop_requested().load();
                      }};
  const tbb::global_control threads(tbb::global_control::max_allowed_parallelism,
                                    limits.threads > 0 ? limits.threads : default_thread_count());
  std::optional<Checkpointing> checkpoint;
  if (order.contains("checkpoint")) checkpoint = {order["checkpoint"].get<std::string>()};
  if (order["job"] == "bench") {
    follow_bench(communicator, order);
  } else if (order["job"] == "solve") {
    follow_solve(communicator, Arguments(solve_command(), order["words"]), limits);
  } else if (order["job"] == "radius") {
    auto options = order["options"].get<RadiusOptions>();
    options.checkpoint = checkpoint;
    static_cast<void>(find_radius(goal_of(order["goal"]), options, limits, communicator));
  } else if (order["job"] == "room") {
    require_fits(trial_of(order, checkpoint), limits, communicator);
  } else if (order["job"] == "census") {
    auto options = order["options"].get<CensusOptions>();
    options.checkpoint = checkpoint;
    static_cast<void>(take_census(goal_of(order["goal"]), options, limits, communicator));
  } else {
    static_cast<void>(run_trial(trial_of(order, checkpoint), limits, communicator));
  }
}

}  // namespace

void follow_orders(MpiCommunicator& communicator) {
  for (Json order; !(order = share_order(communicator, {})).is_null();) {
    try {
      or_abort([&] { follow(communicator, order); });
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
      // Rank 0 has the same error, and reports it.
    }
  }
  report_costs(communicator);
}

Cluster::~Cluster() {
  share_order(communicator_, {});
  report_costs(communicator_);
}

auto Cluster::lead(Json order, const Limits& limits, const std::optional<Checkpointing>& checkpoint,
                   const auto& own_part) {
  order["threads"] = limits.threads;
  order["memory"] = limits.memory;
  if (checkpoint) order["checkpoint"] = std::filesystem::absolute(checkpoint->folder).string();
  share_order(communicator_, order);
  return or_abort(own_part);
}

Census Cluster::take_census(const Goal& start, const CensusOptions& options, const Limits& limits) {
  if (!shares_census(start, options, available_memory(limits), ranks())) {
    if (ranks() > 1) console::notice("this search is not one that ranks share, so rank 0 makes it alone");
    return Executor::take_census(start, options, limits);
  }
  return lead({{"job", "census"}, {"goal", json_of(start)}, {"options", options}}, limits, options.checkpoint,
              [&] { return taquin::take_census(start, options, limits, communicator_); });
}

Radius Cluster::find_radius(const Goal& goal, const RadiusOptions& options, const Limits& limits) {
  if (!takes_two_stages(goal, options)) return Executor::find_radius(goal, options, limits);
  return lead({{"job", "radius"}, {"goal", json_of(goal)}, {"options", options}}, limits, options.checkpoint,
              [&] { return taquin::find_radius(goal, options, limits, communicator_); });
}

void Cluster::require_fits(const Trial& trial, const Limits& limits) {
  if (is_shared(trial)) {
    lead(trial_order("room", trial), limits, {}, [&] { taquin::require_fits(trial, limits, communicator_); });
  } else {
    Executor::require_fits(trial, limits);
  }
}

Finding Cluster::run_trial(const Trial& trial, const Limits& limits) {
  if (!is_shared(trial)) return Executor::run_trial(trial, limits);
  return lead(trial_order("exhaustive", trial), limits, trial.options.checkpoint,
              [&] { return taquin::run_trial(trial, limits, communicator_); });
}

void Cluster::solve(const Arguments& arguments, const Solver& solver, const NextBoard& next,
                    const OnSolution& on_solution) {
  if (ranks() == 1) {
    Executor::solve(arguments, solver, next, on_solution);
    return;
  }
  lead({{"job", "solve"}, {"words", arguments.words()}}, untimed_limits(arguments), {}, [&] {
    try {
      while (const auto instance = next()) {
        const Goal& goal = *instance->goal;
        share_order(communicator_, Json::array({json_of(instance->board), json_of(goal)}));
        on_solution(*instance, solver.solve(instance->board, goal, command_limits(arguments), communicator_));
      }
    } catch (const Error&) {
      share_order(communicator_, {});
      throw;
    }
    share_order(communicator_, {});
  });
}

void Cluster::make_runs(const Arguments& arguments, const Benchmark& plan, ResultLog& log) {
  lead(bench_order(arguments, plan, log), untimed_limits(arguments), {},
       [&] { lead_bench(communicator_, plan, log); });
}

}  // namespace taquin::cli
