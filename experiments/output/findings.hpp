#pragma once

#include <cstdint>

#include "taquin/checkpoint.hpp"
#include "taquin/instances.hpp"
#include "taquin/report.hpp"
#include "verify/sampling.hpp"

// What `verify` and `study` share: which evidence to gather, and how to show it.
namespace taquin::cli {

enum class Method : std::uint8_t { automatic, exhaustive, certificate, transitivity, sampled, all };
inline constexpr std::array<std::string_view, 6> kMethodNames{"auto",         "exhaustive", "certificate",
                                                              "transitivity", "sampled",    "all"};

inline constexpr std::string_view kVerifyColumns =
    "shape,goal,rule,method,verdict,arrangements,reachable,mismatches,wrongly_accepted,wrongly_rejected,"
    "counterexample,seconds,evidence,rightly_accepted,rightly_rejected";

struct Trial {
  NamedGoal goal;
  Method method;
  std::optional<Checkpointing> checkpoint;  ///< for an exhaustive one
};

/// What to test: each shape's own rule, unless there is a hypothesis.
struct Question {
  std::optional<Hypothesis> hypothesis;
  Sampling sampling;
};

struct Finding {
  Trial trial;
  std::string rule;
  Evidence evidence;
  double seconds = 0;
  std::string details;  ///< what a person needs to check the counterexample
};

/// The trials of one shape: `automatic` is the best method that is quick there, and `all` each such method.
[[nodiscard]] std::vector<Trial> trials_of(const Shape& shape, const Goal& goal, Method method,
                                           const Question& question = {});

/// Every shape of up to 12 cells, and squares and cubes up to side 10. A method keeps only the shapes
/// within its reach, and a goal only those that it fits.
[[nodiscard]] std::vector<Trial> default_trials(const Goal& goal, Method method,
                                                const Question& question = {});

/// Throws the LimitError that running the trial would.
void require_fits(const Trial& trial, const Limits& limits);

/// A certificate is also written to `certificate`, if that is not null.
[[nodiscard]] Finding run_trial(const Trial& trial, const Limits& limits, const Question& question = {},
                                Output* certificate = nullptr);

[[nodiscard]] std::string findings_heading();
void add_finding(Report& report, const Finding& finding);

}  // namespace taquin::cli
