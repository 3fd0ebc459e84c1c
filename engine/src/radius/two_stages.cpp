#include "radius/two_stages.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "distributed/jointly.hpp"
#include "distributed/walks.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/blocks.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

/// A pass is about this many times the work of the one before. A larger factor wastes less on those before
/// the last, and leaves a stopped run with a weaker bound.
constexpr double kPassGrowth = 20;
/// A pass of less work takes under a second.
constexpr double kLeastWork = 2e4;
/// A pass that is forecast to take longer lowers the bound by one move only. Its work is then no safe guide,
/// since it soars once the bound is below the true radius, which may be far above the lower bound.
constexpr double kLongestLeapSeconds = 3600;
/// A stopped run loses its round, and ranks wait for each other after each.
constexpr double kRoundSeconds = 4;

}  // namespace

TwoStages::TwoStages(Split split, const RadiusOptions& options, const Limits& limits,
                     Communicator& communicator)
    : split_(std::move(split)),
      options_(options),
      limits_(limits),
      communicator_(communicator),
      solver_(split_, options),
      findings_(split_, options) {
  communicator.require_memory_each(split_.bytes(), "the stage " + split_.name(), limits);
}

std::int64_t TwoStages::agreed(std::int64_t own) const {
  const auto number = static_cast<std::uint64_t>(own);
  return static_cast<std::int64_t>(communicator_.gather_numbers({&number, 1}).front());
}

void TwoStages::build_tables() {
  jointly(communicator_, [&] { solver_.strengthen(communicator_.on_this_machine(), limits_); });
  jointly(communicator_, [&] { tables_ = std::make_unique<StageTables>(split_, limits_); });
  const std::span layers = tables_->stage.layers();
  const double boards = std::accumulate(layers.begin(), layers.end(), 0.0) *
                        static_cast<double>(tables_->inner.count_beyond(0, -1));
  if (std::abs(boards / count_solvable(split_.goal().shape()) - 1) > 1e-12)
    throw std::logic_error("the cosets do not hold every solvable board, so nothing is proved");
  findings_.prove_at_least(tables_->stage.radius() - 1);
  standing_.upper = std::min(standing_.upper, tables_->stage.radius() + tables_->reach());
}

bool TwoStages::is_done() const {
  if (options_.bound) return findings_.refute_bound() || standing_.upper <= *options_.bound;
  return standing_.listed_beyond <= findings_.wanted_bound();
}

double TwoStages::work_of_coset(int depth, int bound) const {
  double tail = 0;
  for (Cell blank = 0; blank < split_.inner_size(); ++blank)
    tail += static_cast<double>(tables_->inner.count_beyond(blank, bound - depth));
  constexpr double kBoardsForAPath = 200;  // that take as long to clear as the first path does to find
  return 1 + tail / split_.inner_size() / kBoardsForAPath;
}

double TwoStages::work_of_pass(int bound, int deepest) const {
  double work = 0;
  for (int depth = shallowest(bound); depth <= std::min(deepest, tables_->stage.radius()); ++depth)
    work += static_cast<double>(tables_->stage.layers()[depth]) * work_of_coset(depth, bound);
  return work;
}

int TwoStages::next_bound() const {
  const int last = findings_.wanted_bound();
  const int highest = std::max(standing_.upper - 1, last);
  const double step = kPassGrowth * std::max(work_of_pass(standing_.upper), kLeastWork);
  int bound = highest;
  while (bound > last && work_of_pass(bound - 1) <= step) --bound;
  // One that is near the last pass would not be worth its time.
  if (work_of_pass(last) <= kPassGrowth * work_of_pass(bound)) bound = last;
  // One that is cut short proves little.
  const double seconds_each = 2 * pass_seconds_ / pass_work_;
  while (bound < highest &&
         work_of_pass(bound) * seconds_each > std::min(limits_.seconds_left(), kLongestLeapSeconds))
    ++bound;
  return static_cast<int>(agreed(bound));
}

void TwoStages::list_for(int bound) {
  jointly(communicator_, [&] {
    tables_->stage.list_from(shallowest(bound), limits_);
    tables_->inner.list_beyond(bound - tables_->stage.radius(), limits_);
  });
}

void TwoStages::pool_findings() {
  const std::vector<Moves> news = findings_.take_news();
  if (communicator_.size() == 1) return;
  const auto lower = static_cast<std::uint64_t>(findings_.lower());
  findings_.prove_at_least(static_cast<int>(std::ranges::max(communicator_.gather_numbers({&lower, 1}))));
  for (const Moves& solution : gather_walks(communicator_, news)) findings_.add(solution);
  static_cast<void>(findings_.take_news());
}

std::uint64_t TwoStages::for_each(std::span<const StageTable::Coset> cosets, int bound, const Limits& limits,
                                  const Task& task, const Show& show) {
  const Stopwatch stopwatch;
  std::atomic<std::size_t> next = communicator_.rank();
  std::atomic<bool> has_failed = false;
  std::mutex mutex;
  std::uint64_t total = 0;
  RadiusCounts counts;
  const auto take_share = [&](std::size_t, std::size_t) {
    CosetSearch search(*tables_, solver_, findings_, bound, limits);
    std::uint64_t sum = 0;
    try {
      for (std::size_t at = 0; (at = next.fetch_add(communicator_.size())) < cosets.size() && !has_failed &&
                               !findings_.refute_bound();) {
        sum += task(search, cosets[at]);
        if (stopwatch.seconds() > kRoundSeconds) show(at);
      }
    } catch (...) {
      has_failed = true;
      throw;
    }
    const std::scoped_lock lock(mutex);
    total += sum;
    counts += search.counts;
  };
  try {
    jointly(communicator_, [&] {
      throw_if_stopped(limits);
      for_ranges(thread_count(), 1, take_share);
    });
  } catch (const Stopped&) {
    pool_findings();
    throw;
  }
  pool_findings();
  standing_.counts += {communicator_.sum(counts.cosets), communicator_.sum(counts.tail),
                       communicator_.sum(counts.solved), communicator_.sum(counts.replayed)};
  return communicator_.sum(total);
}

void TwoStages::climb(double seconds) {
  constexpr int kLayers = 8;
  const int radius = tables_->stage.radius();
  list_for(radius + tables_->reach() - kLayers);
  const Limits limits = limits_.within(seconds);
  try {
    for (int depth = radius; depth > std::max(radius - kLayers, 0); --depth) {
      const auto probe = [&](CosetSearch& search, StageTable::Coset coset) {
        search.probe(coset, depth);
        return 0;
      };
      for_each(tables_->stage.cosets(depth), 0, limits, probe, [&](std::size_t) {
        limits_.report({fmt::format("at least {} moves; looking for harder boards", findings_.lower()),
                        "layers", static_cast<double>(radius - depth)});
      });
    }
  } catch (const Stopped&) {
    jointly(communicator_, [&] { throw_if_stopped(limits_); });
  }
}

void TwoStages::report(const Pass& pass) const {
  const double all = work_of_pass(pass.bound);
  const double left = work_of_pass(pass.bound, pass.depth) -
                      static_cast<double>(pass.next) * work_of_coset(pass.depth, pass.bound);
  limits_.report(
      {fmt::format("{} to {} moves; ruling out more than {}", findings_.lower(), standing_.upper, pass.bound),
       "steps", std::max(all - left, 0.0), all});
}

void TwoStages::make_round(Pass& pass) {
  pass.bound = std::max(pass.bound, findings_.wanted_bound());
  if (pass.depth >= shallowest(pass.bound)) {
    list_for(pass.bound);
    const std::span layer = tables_->stage.cosets(pass.depth);
    const std::span cosets =
        layer.subspan(pass.next, std::min<std::size_t>(round_size_, layer.size() - pass.next));
    const Stopwatch stopwatch;
    pass.accounted += for_each(
        cosets, pass.bound, limits_,
        [&](CosetSearch& search, StageTable::Coset coset) { return search.search(coset, pass.depth); },
        [&](std::size_t done) {
          report({std::max(pass.bound, findings_.wanted_bound()), pass.depth, pass.next + done});
        });
    if (findings_.refute_bound()) return standing_.pass.reset();
    pass.bound = std::max(pass.bound, findings_.wanted_bound());
    pass.next += cosets.size();
    pass_seconds_ += stopwatch.seconds();
    pass_work_ += static_cast<double>(cosets.size()) * work_of_coset(pass.depth, pass.bound);
    const double rate = static_cast<double>(cosets.size()) / std::max(stopwatch.seconds(), 1e-6);
    round_size_ =
        agreed(std::llround(std::clamp(rate * kRoundSeconds, 16.0 * communicator_.size(),
                                       4.0 * static_cast<double>(round_size_ + 4 * communicator_.size()))));
    report(pass);
    if (pass.next < layer.size()) return;
    if (pass.accounted != tables_->stage.layers()[pass.depth])
      throw std::logic_error(
          fmt::format("the cosets at depth {} do not add up, so nothing is proved", pass.depth));
    pass = {pass.bound, pass.depth - 1};
  }
  const bool is_whole = pass.depth < shallowest(pass.bound);
  const int unsearched = is_whole ? 0 : pass.depth + tables_->reach();
  standing_.upper = std::min(standing_.upper, std::max({pass.bound, findings_.lower(), unsearched}));
  if (!is_whole) return;
  standing_.listed_beyond = pass.bound;
  standing_.pass.reset();
}

void TwoStages::save() {
  if (checkpoint_) standing_.save(*checkpoint_, findings_, communicator_.leads());
}

Radius TwoStages::run() {
  Radius result{.stage = split_.name()};
  if (options_.checkpoint) {
    CheckpointJob job = CheckpointJob::of(CheckpointJob::kRadius, split_.goal(), "single");
    job.fields["goal"] = result.stage;
    standing_.load(checkpoint_.emplace(*options_.checkpoint, std::move(job), communicator_), findings_);
    if (standing_.upper != Standing::kUnknown)
      limits_.notify(fmt::format("resumed with {} to {} moves", findings_.lower(), standing_.upper));
  }
  try {
    const Stopwatch stopwatch;
    if (!is_done()) build_tables();
    while (!is_done()) {
      if (!standing_.pass) {
        int bound = next_bound();
        if (bound > findings_.wanted_bound()) {
          climb(0.1 + stopwatch.seconds() / 5);
          if (is_done()) break;
          bound = next_bound();
        }
        standing_.pass = {bound, tables_->stage.radius()};
      }
      make_round(*standing_.pass);
      if (checkpoint_ && checkpoint_->is_due()) save();
    }
  } catch (const Stopped& stopped) {
    result.stop = stopped.reason();
  } catch (const MemoryError& error) {
    limits_.notify(error.what());
    result.stop = Stop::memory;
  }
  if (standing_.upper != Standing::kUnknown) {
    // A bound that is known already must not cost the boards that a search for the radius has found.
    if (tables_) save();
    result.upper = standing_.upper;
  }
  result.lower = findings_.lower();
  result.boards = findings_.boards_beyond(findings_.wanted_bound());
  result.counts = standing_.counts;
  if (standing_.listed_beyond < result.lower && result.upper == result.lower && !options_.bound) {
    result.antipodes = std::ranges::count(result.boards, result.lower,
                                          [](const FarBoard& far) { return std::ssize(far.solution); });
  }
  return result;
}

std::pair<int, double> TwoStages::forecast() {
  constexpr double kClimbSeconds = 3;
  constexpr std::size_t kSample = 200;
  const Stopwatch building;
  build_tables();
  double seconds = 3 * building.seconds();  // the lists take further sweeps
  if (!options_.bound) climb(kClimbSeconds);
  const int bound = findings_.wanted_bound();
  list_for(bound);
  for (int depth = tables_->stage.radius();
       depth >= shallowest(findings_.wanted_bound()) && !findings_.refute_bound(); --depth) {
    const std::span layer = tables_->stage.cosets(depth);
    // The deepest cosets are few and slow, so no more than a hundredth of them is searched.
    std::vector<StageTable::Coset> sample(
        std::clamp<std::size_t>(layer.size() / 100, std::min<std::size_t>(layer.size(), 2), kSample));
    for (std::size_t at = 0; at < sample.size(); ++at)
      sample[at] = layer[(2 * at + 1) * layer.size() / (2 * sample.size())];
    const auto show = [&](std::size_t) {
      limits_.report({"sampling cosets", "layers", static_cast<double>(tables_->stage.radius() - depth)});
    };
    const Stopwatch stopwatch;
    for_each(
        sample, bound, limits_,
        [&](CosetSearch& search, StageTable::Coset coset) { return search.search(coset, depth); }, show);
    seconds += stopwatch.seconds() * static_cast<double>(layer.size()) / static_cast<double>(sample.size());
    show(0);
  }
  return {findings_.wanted_bound(), seconds};
}

}  // namespace taquin
