#pragma once

#include "taquin/front_end/report.hpp"
#include "taquin/verify.hpp"

// Findings as `verify` and `study` show them.
namespace taquin::cli {

inline constexpr std::string_view kVerifyColumns =
    "shape,goal,rule,method,verdict,arrangements,reachable,mismatches,wrongly_accepted,wrongly_rejected,"
    "counterexample,seconds,evidence,rightly_accepted,rightly_rejected,components,blocks";

[[nodiscard]] std::string findings_heading();
void add_finding(Report& report, const Finding& finding);

/// What a person needs to check the counterexample to a hypothesis. It tries for a second to solve it.
[[nodiscard]] std::string explain_counterexample(const Finding& finding, const Hypothesis& hypothesis,
                                                 const Limits& limits);

}  // namespace taquin::cli
