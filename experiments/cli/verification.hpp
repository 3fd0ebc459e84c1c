#pragma once

#include <cstdint>

#include "cli/report.hpp"
#include "notation/instance_reader.hpp"
#include "verify/evidence.hpp"

// What `verify` and `study` share: which evidence to gather, and how to show it.
namespace taquin::cli {

enum class Method : std::uint8_t { automatic, exhaustive, certificate, transitivity };
inline constexpr std::array<std::string_view, 4> kMethodNames{"auto", "exhaustive", "certificate",
                                                              "transitivity"};

inline constexpr std::string_view kVerifyColumns =
    "shape,goal,rule,method,verdict,arrangements,reachable,mismatches,wrongly_accepted,wrongly_rejected,"
    "counterexample,seconds,evidence";

struct Trial {
  NamedGoal goal;
  Method method;
};

struct Finding {
  Trial trial;
  std::string rule;
  Evidence evidence;
  double seconds = 0;
};

/// The trial of one shape. `automatic` becomes the best method that is quick there.
[[nodiscard]] Trial trial_of(const Shape& shape, const Goal& goal, Method method);

/// Every shape of up to 12 cells exhaustively, and squares and cubes up to side 10 by certificate.
/// A method keeps only the shapes within its reach, and a goal only those that it fits.
[[nodiscard]] std::vector<Trial> default_trials(const Goal& goal, Method method);

/// Throws the LimitError that running the trial would.
void require_fits(const Trial& trial, const Limits& limits);

/// Tests the shape's own rule. A certificate is also written to `certificate`, if that is not null.
[[nodiscard]] Finding run_trial(const Trial& trial, const Limits& limits, Output* certificate = nullptr);

[[nodiscard]] std::string findings_heading();
void add_finding(Report& report, const Finding& finding);

}  // namespace taquin::cli
