#include "taquin/partition_search.hpp"

#include <fmt/format.h>

#include <cmath>

#include "heuristics/choice/names.hpp"
#include "pdb/tilings.hpp"
#include "solve/partitions/picker.hpp"
#include "solve/tree/bounded_beam.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/scramble.hpp"

namespace taquin {
namespace {

static_assert(kMaxPictures == LookupPlan::kMaxSums);

/// Random boards, each with the bound of a proof: what a narrow beam finds, less 2.
std::vector<PartitionPicker::Case> random_cases(const Board& goal, std::size_t count, Random& random,
                                                const Guide& guide, const PruningAutomaton& automaton,
                                                const Limits& limits) {
  constexpr std::size_t kWidth = 2000;
  constexpr int kMostSlack = 50;
  std::vector<PartitionPicker::Case> cases;
  while (cases.size() < count) cases.push_back({random_solvable(goal, random), 0});
  for_ranges(count, 1, [&](std::size_t at, std::size_t) {
    const auto tree = SearchTree::make(cases[at].root, goal, guide);
    const int far = tree->estimate() + kMostSlack;
    const auto moves =
        bounded_beam(*tree, {far, &automaton}, kWidth, [&](NodeCounts) { throw_if_stopped(limits); });
    cases[at].bound = moves ? static_cast<int>(moves->size()) - 2 : far;
  });
  return cases;
}

double mean_log_cost(const Board& goal, std::span<const PartitionPicker::Case> cases, const Guide& guide,
                     const PruningAutomaton& automaton, const Limits& limits) {
  constexpr std::size_t kPopulation = 500;
  double logs = 0;
  for (const auto& [root, bound] : cases)
    logs += std::log(
        100 +
        forecast_size(*SearchTree::make(root, goal, guide), {bound, &automaton}, {kPopulation}, limits).cost);
  return logs / static_cast<double>(cases.size());
}

FoundPartitions search_on_threads(const Board& goal, const PartitionSearch& options, const Limits& limits) {
  const Shape& shape = goal.shape();
  std::vector<Partition> candidates = tilings(shape, goal.blank(), usual_tiles(shape), options.seed, limits);
  if (candidates.empty())
    throw InputError(fmt::format("{} has no cut into connected patterns", shape.name()));
  FoundPartitions found{.candidates = candidates.size()};

  TableCache cache(options.cache.value_or(default_cache_folder()));
  const auto tables = static_cast<double>(tables_of(goal, candidates).size());
  double had = 0;
  // Where there is no room for every picture's images, the heuristic adds what it can.
  const bool mirror = options.pictures * mirror_images(candidates.front(), shape).size() <= kMaxPictures;
  const PartitionPicker picker(goal, std::move(candidates), mirror, [&](const TableKey& pattern) {
    limits.report({"getting the candidates' tables", "tables", had++, tables});
    return cache.get(pattern, limits.unwatched(), TableCache::Use::mapped);
  });

  const auto present = HeuristicName{HeuristicFamily::tables}.make(goal, cache, limits);
  const PruningAutomaton automaton(shape, /*walks=*/6e5, Duplicates::all, limits);
  Random random(options.seed);
  const auto cases = random_cases(goal, options.boards, random, present, automaton, limits);
  const std::vector<Partition> picked = picker.pick(
      cases, options.pictures, automaton, {100, static_cast<int>(options.pictures), 1, options.seed}, limits);

  const LookupPlan plan(goal, picked, TableKind::zero_aware, true);
  const auto others = random_cases(goal, options.boards, random, present, automaton, limits);
  found.gain = std::exp(mean_log_cost(goal, others, present, automaton, limits) -
                        mean_log_cost(goal, others, picker.heuristic(plan), automaton, limits));
  found.pictures = picked.size();
  found.tables = plan.tables().size();
  found.text = format_partitions(picked, shape);
  return found;
}

}  // namespace

FoundPartitions search_partitions(const Board& goal, const PartitionSearch& options, const Limits& limits) {
  if (options.pictures < 1 || options.pictures > kMaxPictures)
    throw InputError(
        fmt::format("a partition file has 1 to {} pictures, not {}", kMaxPictures, options.pictures));
  if (options.boards < 1) throw InputError("a search for partitions needs at least one board");
  if (goal.shape().is_line())
    throw InputError(fmt::format("{} is a line, which needs no tables", goal.shape().name()));
  FoundPartitions found;
  run_on_threads(limits, [&] { found = search_on_threads(goal, options, limits); });
  return found;
}

}  // namespace taquin
