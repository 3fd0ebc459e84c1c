#include "taquin/radius.hpp"

#include <fmt/format.h>

#include "pdb/kinds/exact_table.hpp"
#include "pdb/store/table_cache.hpp"
#include "radius/two_stages.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/blocks.hpp"
#include "taquin/census.hpp"
#include "taquin/front_end/machine.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/tables.hpp"

namespace taquin {
namespace {

/// Up to here a census takes under a second.
constexpr int kMostCensusCells = 12;

void require_sound(const Goal& goal, const RadiusOptions& options) {
  if (options.bound && options.at_least)
    throw InputError("a bound lists no boards, so it takes no least distance");
  if (options.bound.value_or(0) < 0 || options.at_least.value_or(0) < 0)
    throw InputError("a distance is at least 0");
  if (options.stage && !goal.is_plain()) throw InputError("a stage needs a goal of one board");
}

/// That of a checkpoint, since another machine might choose another.
std::optional<std::string> saved_stage(const Goal& goal, const RadiusOptions& options) {
  const auto saved = options.checkpoint ? Checkpoint::job_in(options.checkpoint->folder) : std::nullopt;
  const bool is_own =
      saved && saved->differences(CheckpointJob::of(CheckpointJob::kRadius, goal.board, "single")) ==
                   std::vector<std::string>{"goal"};
  return is_own && goal.is_plain() ? std::optional(saved->field("goal")) : std::nullopt;
}

std::optional<Split> split_for(const Goal& goal, const RadiusOptions& options, double memory) {
  require_sound(goal, options);
  const std::optional<std::string> saved = saved_stage(goal, options);
  if (const auto& stage = options.stage ? options.stage : saved) {
    Split split = Split::of(goal.board, *stage);
    if (saved && *saved != split.name())
      throw InputError(fmt::format("the checkpoint is of another job, whose stage is {}", *saved));
    return split;
  }
  if (!goal.is_plain() || goal.shape().cells() <= kMostCensusCells) return std::nullopt;
  // Lines, and the corridors between walls, may have few boards on many cells.
  const Shape& shape = goal.shape();
  if (constexpr int kMost = kMaxPatternTiles + kMaxInnerCells;
      shape.cells() > kMost && shape.is_plain() && !shape.is_line())
    throw LimitError(fmt::format("a radius takes at most {} cells", kMost));
  return Split::choose(goal.board, memory);
}

/// Walls can make every stage slow. So where a census would fit, two stages get only as long as it would
/// take.
std::optional<double> seconds_before_census(const Goal& goal, const RadiusOptions& options, double memory,
                                            const Limits& limits) {
  constexpr double kSecondsPerBoard = 1e-9;
  const Shape& shape = goal.shape();
  if (options.stage || options.checkpoint || options.at_least || shape.walls().empty() ||
      shape.cells() > 14 || census_needs(goal).memory > memory)
    return std::nullopt;
  const double seconds = count_solvable(shape) * kSecondsPerBoard / thread_count();
  return 3 * seconds < limits.seconds_left() ? std::optional(seconds) : std::nullopt;
}

std::vector<Board> boards_from(int least, const Census& census, const Goal& goal, const Limits& limits) {
  const auto radius = static_cast<int>(census.layers.size()) - 1;
  std::uint64_t count = 0;
  for (int distance = least; distance <= radius; ++distance) count += census.layers[distance];
  if (count > kMaxFarBoards) {
    throw LimitError(fmt::format("{} boards lie that far, and at most {} are listed", format_count(count),
                                 format_count(kMaxFarBoards)));
  }
  if (least >= radius) return least == radius ? census.antipodes : std::vector<Board>();
  TableView view = ExactTable::view_of(goal, Metric::single);
  view.key.is_deep = true;
  const ExactTable table(goal, view,
                         TableCache(std::filesystem::path()).get(view.key, limits, TableCache::Use::unsaved));
  if (!table.has_layers()) throw UnsupportedError("with alike tiles only the farthest boards are listed");
  std::vector<Board> boards;
  for (int distance = radius; distance >= std::max(least, 1); --distance) {
    const ExactTable::Layer layer(table, distance);
    for (std::uint64_t at = 0; at < layer.size(); ++at) boards.push_back(layer[at]);
  }
  if (least == 0 && !goal.is_plain()) throw UnsupportedError("the boards that meet a set are not listed");
  if (least == 0) boards.push_back(goal.board);
  return boards;
}

Radius by_census(const Goal& goal, const RadiusOptions& options, const Limits& limits) {
  const bool lists = options.lists_boards || options.at_least;
  const Census census =
      take_census(goal, {.find_antipodes = lists || options.bound, .checkpoint = options.checkpoint}, limits);
  Radius result{.lower = static_cast<int>(census.layers.size()) - 1, .stop = census.stop};
  if (!census.complete) return result;
  result.upper = result.lower;
  result.antipodes = census.layers.back();
  try {
    std::vector<Board> boards;
    if (options.bound && result.lower > *options.bound) boards.push_back(census.antipodes.front());
    if (lists && !options.bound)
      boards = boards_from(options.at_least.value_or(result.lower), census, goal, limits);
    const std::vector<Solution> solutions =
        Solver({.optimal = true, .cache = options.cache}).solve_many(boards, goal, limits);
    for (std::size_t at = 0; at < solutions.size(); ++at) {
      if (!solutions[at].optimal) {
        throw_if_stopped(limits);
        throw LimitError("a far board was not solved: " + solutions[at].reason);
      }
      result.boards.push_back({boards[at], solutions[at].moves});
    }
  } catch (const Stopped& stopped) {
    result.stop = stopped.reason();
  }
  return result;
}

}  // namespace

RadiusCounts& RadiusCounts::operator+=(const RadiusCounts& more) {
  cosets += more.cosets;
  tail += more.tail;
  solved += more.solved;
  replayed += more.replayed;
  return *this;
}

bool takes_two_stages(const Goal& goal, const RadiusOptions& options) {
  return split_for(goal, options, 0).has_value();
}

Radius find_radius(const Goal& goal, const RadiusOptions& options, const Limits& limits,
                   Communicator& communicator) {
  const std::uint64_t own =
      std::min(available_memory(limits), available_memory({}) / communicator.on_this_machine());
  const auto memory = static_cast<double>(std::ranges::min(communicator.gather_numbers({&own, 1})));
  Radius result;
  run_on_threads(limits, [&] {
    const std::optional<Split> split = split_for(goal, options, memory);
    if (split) {
      const auto seconds =
          communicator.size() == 1 ? seconds_before_census(goal, options, memory, limits) : std::nullopt;
      const Limits own_limits = limits.within(seconds);
      result = TwoStages(*split, options, own_limits, communicator).run();
      if (!seconds || result.stop != Stop::timeout) return;
    }
    // The census may be stopped too, and has then proved less.
    if (Radius whole = by_census(goal, options, limits); !split || whole.stop == Stop::none) {
      result = std::move(whole);
    } else {
      result.stop = whole.stop;
    }
  });
  std::erase_if(result.boards,
                [&](const FarBoard& far) { return std::ssize(far.solution) < options.at_least.value_or(0); });
  return result;
}

RadiusForecast forecast_radius(const Goal& goal, const RadiusOptions& options, const Limits& limits) {
  std::optional<Split> split = split_for(goal, options, static_cast<double>(available_memory(limits)));
  if (!split) throw InputError("this radius is found by a census");
  RadiusForecast forecast{split->name(), split->bytes()};
  try {
    run_on_threads(limits, [&] {
      std::tie(forecast.bound, forecast.seconds) =
          TwoStages(*std::move(split), options, limits, Communicator::alone()).forecast();
    });
  } catch (const LimitError& error) {
    limits.notify(fmt::format("no time is forecast: {}", error.what()));
  }
  return forecast;
}

}  // namespace taquin
