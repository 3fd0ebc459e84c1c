#include "solve/partitions/picker.hpp"

#include <cmath>
#include <numeric>
#include <set>

#include "heuristics/choice/prices.hpp"
#include "support/hot_call.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

constexpr std::size_t kFewestHopefuls = 150;

TileArray places_in(const Board& board) {
  return places_of({tile_array(board).data(), board.tiles().size()});
}

}  // namespace

/// A sample of one tree, with the value of every lookup at every node.
class PartitionPicker::Sample {
 public:
  /// Follows only the `wanted` lookups.
  Sample(std::span<const Lookup> lookups, std::span<const int> wanted, const Board& root,
         std::span<const SampledNode> nodes, const Limits& limits)
      : size_(nodes.size()), values_(lookups.size() * size_) {
    for (const SampledNode& node : nodes) {
      moves_left_.push_back(static_cast<std::uint8_t>(std::clamp<int>(node.moves_left, 0, UINT8_MAX)));
      weights_.push_back(static_cast<float>(node.weight));
    }
    if (nodes.empty()) return;
    const TileArray places = places_in(root);
    for_ranges(wanted.size(), 16, [&](std::size_t begin, std::size_t end) {
      throw_if_stopped(limits);
      for (const int at : wanted.subspan(begin, end - begin))
        follow(lookups[at], places, nodes, &values_[at * size_]);
    });
  }

  /// The weight of the nodes that a candidate would leave. The heuristics are consistent, so a node that they
  /// allow has ancestors that they allow.
  [[nodiscard]] double left_by(const Sums& sums) const { return hot_call<&Sample::weigh>(*this, sums); }

  void cut_by(const Sums& sums) {
    const std::vector<std::uint8_t> estimates = estimates_of(sums);
    for (std::size_t at = 0; at < size_; ++at)
      weights_[at] = estimates[at] <= moves_left_[at] ? weights_[at] : 0;
  }

 private:
  static void follow(const Lookup& lookup, const TileArray& places, std::span<const SampledNode> nodes,
                     std::uint8_t* values) {
    CellSet own = 0;
    for (const Tile tile : lookup.tiles) own |= only(tile);
    const Table& table = *lookup.table;
    // First the entries, whose reads then wait for memory together.
    std::vector<PatternState> states(nodes.size());
    std::vector<std::uint64_t> entries;
    states[0] = lookup.start(places);
    for (std::size_t at = 1; at < nodes.size(); ++at) {
      const SampledNode& node = nodes[at];
      states[at] = states[node.parent];
      if (!contains(own, node.tile)) continue;
      const Cell vacated = lookup.cells[node.blank];
      states[at] = table.index->moved(states[at], vacated, lookup.cells[nodes[node.parent].blank]);
      entries.push_back(table.index->entry<TableKind::zero_aware>(states[at], vacated));
    }
    for (const std::uint64_t entry : entries) __builtin_prefetch(&table.bytes[entry / 8]);
    entries.push_back(0);
    values[0] = static_cast<std::uint8_t>(states[0].value());
    for (std::size_t at = 1, next = 0; at < nodes.size(); ++at) {
      const int before = values[nodes[at].parent];
      const int moved = contains(own, nodes[at].tile) ? 1 : 0;
      values[at] =
          static_cast<std::uint8_t>(before + moved * (table.value_at(entries[next], before) - before));
      next += moved;
    }
  }

  [[nodiscard]] std::vector<std::uint8_t> estimates_of(const Sums& sums) const {
    std::vector<std::uint8_t> largest(size_);
    std::vector<std::uint8_t> sum(size_);
    for (const std::vector<int>& terms : sums) {
      std::ranges::fill(sum, 0);
      for (const int term : terms)
        std::transform(sum.begin(), sum.end(), values_.data() + term * size_, sum.begin(),
                       std::plus<std::uint8_t>());
      std::ranges::transform(largest, sum, largest.begin(), [](auto a, auto b) { return std::max(a, b); });
    }
    return largest;
  }

  [[nodiscard]] double weigh(const Sums& sums) const {
    const std::vector<std::uint8_t> estimates = estimates_of(sums);
    // Apart, so that they are added in vectors. A sample of thousands can spare the few nodes that fill no
    // row.
    std::array<float, 32> totals{};
    for (std::size_t first = 0; first + totals.size() <= size_; first += totals.size()) {
      for (std::size_t at = 0; at < totals.size(); ++at)
        totals[at] +=
            weights_[first + at] * static_cast<float>(estimates[first + at] <= moves_left_[first + at]);
    }
    return std::reduce(totals.begin(), totals.end(), 1.0);
  }

  std::size_t size_;
  HugeBuffer<std::uint8_t> values_;  ///< by lookup and node
  std::vector<std::uint8_t> moves_left_;
  std::vector<float> weights_;
};

/// The picks of one call, and what it takes to add to them.
class PartitionPicker::Round {
 public:
  const PartitionPicker& picker;
  std::span<const Case> cases;
  const PruningAutomaton& automaton;
  Effort effort;
  const Limits& limits;
  std::vector<std::size_t> picks;
  std::vector<std::size_t> hopefuls;  ///< the candidates that are still tried
  std::size_t samples_taken = 0;

  [[nodiscard]] std::vector<Partition> partitions(std::span<const std::size_t> chosen) const {
    std::vector<Partition> result;
    for (const std::size_t pick : chosen) result.push_back(picker.candidates_[pick]);
    return result;
  }

  /// A sample serves for several picks, until too little of it is left.
  void grow_to(std::size_t count) {
    if (picks.size() >= count) return;
    std::vector<Sample> samples;
    const auto guide = picker.heuristic(partitions(picks));
    const std::set<int> needed = lookups_of(hopefuls);
    const std::vector<int> wanted(needed.begin(), needed.end());
    for (const Case& given : cases) {
      std::vector<SampledNode> nodes;
      static_cast<void>(size_of(given, guide, &nodes));
      samples.emplace_back(picker.lookups_, wanted, given.root, nodes, limits);
      limits.report({"picking partitions", "samples", static_cast<double>(++samples_taken)});
    }
    while (picks.size() < count) {
      const std::optional<std::size_t> best = best_addition(samples);
      if (!best) return;
      picks.push_back(*best);
      for (Sample& sample : samples) sample.cut_by(picker.sums_[*best]);
    }
  }

  /// By the trees that each leaves alone.
  void put_strongest_first() {
    std::multimap<double, std::size_t> by_size;
    for (const std::size_t& pick : picks) {
      const auto guide = picker.heuristic(partitions({&pick, 1}));
      double logs = 0;
      for (const Case& given : cases) logs += std::log1p(size_of(given, guide, nullptr));
      by_size.emplace(logs, pick);
    }
    std::ranges::transform(by_size, picks.begin(), [](const auto& entry) { return entry.second; });
  }

 private:
  double size_of(const Case& given, const Guide& guide, std::vector<SampledNode>* nodes) {
    return forecast_size(*SearchTree::make(given.root, picker.target_, guide),
                         {.length = given.bound, .automaton = &automaton, .narrows = false},
                         {effort.population, ++effort.seed, nodes}, limits)
        .expanded;
  }

  [[nodiscard]] std::set<int> lookups_of(std::span<const std::size_t> chosen) const {
    std::set<int> lookups;
    for (const std::size_t pick : chosen) {
      for (const std::vector<int>& terms : picker.sums_[pick]) lookups.insert(terms.begin(), terms.end());
    }
    return lookups;
  }

  /// None if no candidate saves what its lookups cost. Also gives up the worst of the hopefuls.
  [[nodiscard]] std::optional<std::size_t> best_addition(std::span<const Sample> samples) {
    const std::set<int> used = lookups_of(picks);
    const auto left_by = [&](const Sums& sums) {
      double logs = 0;
      for (const Sample& sample : samples) logs += std::log(sample.left_by(sums));
      return logs / static_cast<double>(samples.size());
    };
    std::vector<std::pair<double, std::size_t>> ranked(hopefuls.size());
    for_ranges(ranked.size(), 64, [&](std::size_t begin, std::size_t end) {
      throw_if_stopped(limits);
      for (std::size_t at = begin; at < end; ++at) {
        const std::size_t candidate = hopefuls[at];
        ranked[at] = {HUGE_VAL, candidate};
        std::size_t added = 0;
        double cost = 0;
        for (const int lookup : lookups_of({&candidate, 1})) {
          added += used.contains(lookup) ? 0 : 1;
          cost += used.contains(lookup) ? 0 : picker.lookups_[lookup].table->cost_of_lookup();
        }
        if (std::ranges::count(picks, candidate) > 0 || used.size() + added > LookupPlan::kMaxViews) continue;
        ranked[at].first = left_by(picker.sums_[candidate]) + prices::kShareOfLookup * cost;
      }
    });
    std::ranges::sort(ranked);
    const auto kept = static_cast<std::size_t>(effort.kept_share * static_cast<double>(ranked.size()));
    hopefuls.resize(std::min(ranked.size(), std::max(kept, kFewestHopefuls)));
    for (std::size_t at = 0; at < hopefuls.size(); ++at) hopefuls[at] = ranked[at].second;
    return ranked[0].first >= left_by({}) ? std::nullopt : std::optional(ranked[0].second);
  }
};

PartitionPicker::PartitionPicker(Board target, std::vector<Partition> candidates, bool mirror,
                                 const TableSource& tables)
    : target_(std::move(target)), mirror_(mirror), candidates_(std::move(candidates)) {
  std::map<CellSet, int> known;
  const auto lookup_of = [&](CellSet cells) {
    const auto [found, is_new] = known.try_emplace(cells, lookups_.size());
    if (!is_new) return found->second;
    const TableView view = view_of(target_, cells, TableKind::zero_aware);
    std::shared_ptr<const Table>& table = tables_[view.key.name()];
    if (!table) table = tables(view.key);
    lookups_.emplace_back(view, table);
    return found->second;
  };
  for (const Partition& candidate : candidates_) {
    Sums& sums = sums_.emplace_back();
    for (const Partition& image :
         mirror ? mirror_images(candidate, target_.shape()) : std::vector(1, candidate))
      std::ranges::transform(image.patterns, std::back_inserter(sums.emplace_back()), lookup_of);
  }
}

std::shared_ptr<const TableHeuristic> PartitionPicker::heuristic(
    const std::vector<Partition>& partitions) const {
  return heuristic(LookupPlan(target_, partitions, TableKind::zero_aware, mirror_));
}

std::shared_ptr<const TableHeuristic> PartitionPicker::heuristic(const LookupPlan& plan) const {
  return std::make_shared<TableHeuristic>(
      plan, [&](const TableKey& pattern) { return tables_.at(pattern.name()); });
}

std::size_t PartitionPicker::highest_at_roots(std::span<const Case> cases) const {
  std::vector<int> values(lookups_.size());
  for (const Case& given : cases) {
    const TileArray places = places_in(given.root);
    for (std::size_t at = 0; at < values.size(); ++at) values[at] += lookups_[at].start(places).value();
  }
  const auto total = [&](const Sums& sums) {
    return std::transform_reduce(sums[0].begin(), sums[0].end(), 0, std::plus(),
                                 [&](int at) { return values[at]; });
  };
  return std::ranges::max_element(sums_, {}, total) - sums_.begin();
}

std::vector<Partition> PartitionPicker::pick(std::span<const Case> cases, std::size_t count,
                                             const PruningAutomaton& automaton, Effort effort,
                                             const Limits& limits) const {
  Round round{*this,
              cases,
              automaton,
              effort,
              limits,
              {highest_at_roots(cases)},
              std::vector<std::size_t>(candidates_.size())};
  std::iota(round.hopefuls.begin(), round.hopefuls.end(), 0);
  for (std::size_t size = 3; size < 2 * count; size *= 2) round.grow_to(std::min(size, count));
  round.grow_to(count);
  for (int revision = 0; revision < effort.revisions && round.picks.size() > 1; ++revision) {
    // It may still be the best.
    if (std::ranges::count(round.hopefuls, round.picks.front()) == 0)
      round.hopefuls.push_back(round.picks.front());
    round.picks.erase(round.picks.begin());
    round.grow_to(count);
  }
  round.put_strongest_first();
  return round.partitions(round.picks);
}

}  // namespace taquin
