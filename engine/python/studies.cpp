#include "bindings.hpp"
#include "taquin/census.hpp"
#include "taquin/notation.hpp"
#include "taquin/radius.hpp"
#include "taquin/verify.hpp"

namespace taquin::python {
namespace {

std::string reason_of(Stop stop) { return stop == Stop::none ? "" : Stopped(stop).what(); }

py::dict radius_of(const Layout& layout, const std::string& goal, std::optional<int> at_least,
                   std::optional<int> bound, const std::optional<std::string>& stage,
                   const std::optional<std::string>& checkpoint, const std::optional<std::string>& cache,
                   const Allowance& allowance) {
  const auto home = layout.goal(goal);
  const RadiusOptions options{
      true, at_least, bound, stage, checkpoint ? std::optional(Checkpointing{*checkpoint}) : std::nullopt,
      cache};
  Radius radius;
  const Stopwatch stopwatch;
  Call(allowance).run([&](const Limits& limits) { radius = find_radius(*home, options, limits); });
  py::list boards;
  for (const auto& [board, solution] : radius.boards)
    boards.append(py::make_tuple(places_of(board), solution.size(), format_moves(solution, board)));
  return py::dict("goal"_a = home->name, "lower"_a = radius.lower, "upper"_a = radius.upper,
                  "antipodes"_a = radius.antipodes, "stage"_a = radius.stage,
                  "seconds"_a = stopwatch.seconds(), "reason"_a = reason_of(radius.stop),
                  "boards"_a = boards);
}

}  // namespace

void bind_studies(py::module_& module) {
  module.def("radius", radius_of);
  module.def("census", [](const Layout& layout, const std::string& goal, const std::string& metric,
                          std::optional<int> max_depth, const Allowance& allowance) {
    const auto home = layout.goal(goal);
    std::vector<std::uint64_t> layers;
    const CensusOptions options{
        .metric = named<Metric>(metric, kMetricNames),
        .max_depth = max_depth,
        .on_layer = [&](int /*depth*/, std::uint64_t count) { layers.push_back(count); }};
    std::string reason;
    try {
      Call(allowance).run(
          [&](const Limits& limits) { reason = reason_of(take_census(*home, options, limits).stop); });
    } catch (const LimitError& error) {
      reason = error.what();
    }
    return py::make_tuple(layers, reason);
  });
  module.def("verify", [](const Layout& layout, const std::string& goal,
                          const std::optional<std::string>& hypothesis, const std::string& method,
                          const Allowance& allowance) {
    const VerifyOptions options{hypothesis ? std::optional(Hypothesis(*hypothesis)) : std::nullopt,
                                named<Method>(method, kMethodNames)};
    std::vector<Finding> found;
    const auto home = layout.goal(goal);
    Call(allowance).run([&](const Limits& limits) { found.push_back(verify(*home, options, limits)); });
    const Finding& finding = found.front();
    if (finding.stop != Stop::none) throw Stopped(finding.stop);
    return py::dict(
        "verdict"_a = name_of(finding.verdict, kVerdictNames), "rule"_a = finding.claim,
        "method"_a = name_of(finding.method, kMethodNames), "evidence"_a = finding.summary,
        "reachable"_a = finding.reachable, "components"_a = finding.components,
        "wrongly_accepted"_a = finding.wrongly_accepted, "wrongly_rejected"_a = finding.wrongly_rejected,
        "counterexample"_a =
            finding.counterexample ? std::optional(format_board(*finding.counterexample)) : std::nullopt);
  });
}

}  // namespace taquin::python
