#include "heuristics/choice/selector.hpp"

#include <fmt/format.h>
#include <cmath>

#include "heuristics/choice/by_metric.hpp"
#include "pdb/kinds/exact_table.hpp"
#include "support/io/file_uses.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

std::string cache_key(const HeuristicName& name, const Goal& goal) {
  return fmt::format("{} {} {} {}", name.text(goal.shape()), goal.shape().name(), format_board(goal.board),
                     goal.is_plain() ? "" : goal.name);
}

prices::Terms terms_of(const HeuristicName& name) {
  return name.family == HeuristicFamily::tables ? MetricHeuristics::of(name.metric).terms() : prices::Terms();
}

}  // namespace

HeuristicCache::HeuristicCache(const std::string& name, HeuristicFactory custom, std::filesystem::path folder,
                               std::map<std::string, std::string> defaults, Metric metric)
    : custom_(std::move(custom)),
      custom_label_(name == "auto" ? "custom" : name),
      chosen_(custom_ ? HeuristicName() : HeuristicName::parse(name)),
      defaults_(std::move(defaults)),
      tables_(std::move(folder)) {
  chosen_.metric = metric;
  note_later_input(chosen_.partition);
}

bool HeuristicCache::allows_exact(const Goal& goal) const {
  const Metric metric = chosen_.metric;
  if (custom_ || rules_of(metric).price != nullptr || !metric_suits(metric, goal.shape())) return false;
  if (chosen_.family == HeuristicFamily::automatic) return has_small_table(goal, metric);
  return chosen_.family == HeuristicFamily::exact && ExactTable::fits(goal);
}

Guide HeuristicCache::exact_if_repaid(const Goal& goal, const Limits& limits) {
  const Shape& shape = goal.shape();
  const HeuristicName exact{HeuristicFamily::exact};
  if (!allows_exact(goal)) return nullptr;
  std::unique_lock lock(mutex_);
  const double spent = nodes_by_shape_[shape.name()];
  lock.unlock();
  if (spent < 0 || (!has(exact, goal) && !is_repaid(exact, goal, goal.is_plain() ? spent : HUGE_VAL, limits)))
    return nullptr;
  try {
    return get(exact, goal, limits);
  } catch (const MemoryError&) {
    lock.lock();
    nodes_by_shape_[shape.name()] = -HUGE_VAL;
    return nullptr;
  }
}

std::optional<double> HeuristicCache::seconds_for_ready_table(const Goal& goal) const {
  const HeuristicName exact{HeuristicFamily::exact};
  if (chosen_.family != HeuristicFamily::automatic || goal.is_plain()) return std::nullopt;
  if (has(exact, goal)) return 0;
  return allows_exact(goal) ? std::optional(price_of_tables(exact, goal) * prices::kSecondsPerNode)
                            : std::nullopt;
}

void HeuristicCache::note_search(const Shape& shape, std::uint64_t nodes) {
  if (!has_small_table(shape)) return;
  const std::scoped_lock lock(mutex_);
  nodes_by_shape_[shape.name()] += prices::kEachSearch + static_cast<double>(nodes);
}

std::vector<HeuristicName> HeuristicCache::ladder(const Shape& shape) const {
  std::vector<HeuristicName> rungs = chosen_.family == HeuristicFamily::automatic && !custom_
                                         ? heuristic_ladder(shape, chosen_.metric)
                                         : std::vector(1, chosen_);
  if (const auto found = defaults_.find(shape.name());
      found != defaults_.end() && rungs.back().has_plan() && rungs.back().partition.empty()) {
    rungs.back().partition = found->second;
    rungs.back().tailored = chosen_.tailored;
  }
  return rungs;
}

std::vector<HeuristicName> HeuristicCache::ladder(const Goal& goal) const {
  if (goal.is_plain()) return ladder(goal.shape());
  if (custom_)
    throw UnsupportedError("a heuristic of your own is made for one board, and this goal is a set");
  return chosen_.family == HeuristicFamily::automatic ? set_ladder(goal, chosen_.metric)
                                                      : std::vector(1, chosen_);
}

std::string HeuristicCache::label(const HeuristicName& name, const Shape& shape) const {
  return custom_ ? custom_label_ : name.text(shape);
}

Guide HeuristicCache::get(const HeuristicName& name, const Goal& goal, const Limits& limits) {
  // Threads can help with a table only while they wait for the table itself.
  if (!has(name, goal)) {
    for (const TableKey& key : name.tables(goal)) tables_.get(key, limits);
  }
  return heuristics_.get(cache_key(name, goal), [&] { return make(name, goal, limits); });
}

Guide HeuristicCache::make(const HeuristicName& name, const Goal& target, const Limits& limits) {
  return custom_ ? adapt(custom_(target.board)) : name.make(target, tables_, limits);
}

bool HeuristicCache::has(const HeuristicName& name, const Goal& goal) const {
  return heuristics_.has(cache_key(name, goal));
}

double HeuristicCache::price_of_tables(const HeuristicName& name, const Goal& goal) const {
  const prices::Terms terms = terms_of(name);
  const double building =
      terms.building_a_byte / (terms.is_shared_by_cores ? std::min(thread_count(), usable_cores()) : 1);
  double price = 0;
  for (const TableKey& key : name.tables(goal)) {
    if (tables_.is_loaded(key)) continue;
    price += Table::estimate_bytes(key) * (tables_.has_file(key) ? prices::kLoadingAByte : building);
  }
  return price;
}

bool HeuristicCache::is_repaid(const HeuristicName& name, const Goal& goal, double saving,
                               const Limits& limits) const {
  const prices::Terms terms = terms_of(name);
  // The first test spares the work of listing its tables.
  return saving >= terms.set_up && prices::is_repaid(terms.set_up + price_of_tables(name, goal),
                                                     terms.gain * saving, limits, terms.time_share);
}

Guide HeuristicSelector::forward(std::uint64_t nodes, const Limits& limits) {
  if (ladder_.empty()) {
    require_searchable(goal_.shape());
    ladder_ = cache_.ladder(goal_);
  }
  climb(nodes, limits);
  if (!current_) current_ = cache_.get(ladder_[rung_], goal_, limits);
  return current_;
}

void HeuristicSelector::climb(std::uint64_t nodes, const Limits& limits) {
  if (rung_ + 1 == ladder_.size()) return;
  const auto spent = static_cast<double>(cache_.nodes_on_weak_heuristics_ += nodes);
  // A short search does not stop even to set tables up, whatever earlier ones have cost.
  const double saving = static_cast<double>(nodes) < prices::kSetUp ? 0 : spent;
  for (std::size_t rung = ladder_.size() - 1; rung > rung_; --rung) {
    if (!cache_.has(ladder_[rung], goal_) && !cache_.is_repaid(ladder_[rung], goal_, saving, limits))
      continue;
    try {
      current_ = cache_.get(ladder_[rung], goal_, limits);
      rung_ = rung;
      return;
    } catch (const Stopped&) {
      throw;
    } catch (const LimitError& error) {
      // Most sets are far too large for an exact table.
      const bool is_expected = !goal_.is_plain() && ladder_[rung].family == HeuristicFamily::exact;
      if (!is_expected) limits.notify(fmt::format("{}; going on with a weaker heuristic", error.what()));
      ladder_.resize(rung);
    }
  }
}

}  // namespace taquin
