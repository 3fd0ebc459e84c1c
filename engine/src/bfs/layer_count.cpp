#include "bfs/layer_count.hpp"

#include <fmt/format.h>

#include <cmath>

#include "board/goal_boards.hpp"
#include "taquin/field.hpp"

namespace taquin {

LayerCount::LayerCount(const Goal& goal, const CensusOptions& options, std::string_view search,
                       Communicator& communicator)
    : shape_(goal.shape()),
      options_(options),
      communicator_(communicator),
      total_(count_solvable_patterns(goal)),
      starts_(goal.is_plain() ? 1 : std::llround(count_meeting_patterns(goal))) {
  if (!options.checkpoint) return;
  const std::string_view metric = name_of(options.metric, kMetricNames);
  CheckpointJob job = CheckpointJob::of(search, goal.board, metric);
  if (!goal.is_plain()) job.fields["goal"] = goal.name;
  checkpoint_.emplace(*options.checkpoint, std::move(job), communicator);
}

bool LayerCount::is_at_max_depth() const {
  return std::ssize(census_.layers) - 1 == options_.max_depth && seen_ < total_;
}

void LayerCount::add_layer(std::uint64_t count, const Limits& limits) {
  const int depth = static_cast<int>(census_.layers.size());
  census_.layers.push_back(count);
  seen_ += static_cast<double>(count);
  communicator_.together([&] {
    if (options_.on_layer) options_.on_layer(depth, count);
  });
  limits.report(
      {fmt::format("{}, depth {}", shape_.name(), depth), "boards", seen_, options_.max_depth ? 0 : total_});
}

void LayerCount::save(const LayerSearch& search, const Limits& limits) {
  if (!checkpoint_ || !search.can_save()) return;
  limits.notify(fmt::format("saving a checkpoint at depth {}; a second signal stops at once",
                            census_.layers.size() - 1));
  checkpoint_->save(census_.layers, [&](RecordWriter& writer) { search.save(writer); });
}

Census LayerCount::run(LayerSearch& search, const Limits& limits) {
  const bool resumes = checkpoint_ && !checkpoint_->layers().empty();
  if (resumes) {
    search.restore(*checkpoint_, limits);
    limits.notify(fmt::format("resumed at depth {}", checkpoint_->layers().size() - 1));
  }
  for (const std::uint64_t count : resumes ? checkpoint_->layers() : std::vector{starts_}) {
    add_layer(count, {});
    if (is_at_max_depth()) return census_;
  }
  // Only a whole layer can be saved, so with a checkpoint a stop waits for the layer's end.
  const Limits within_layer =
      checkpoint_
          ? Limits{.threads = limits.threads, .memory = limits.memory, .on_progress = limits.on_progress}
          : limits;
  while (!is_at_max_depth()) {
    const auto count = search.advance(within_layer);
    if (!count) {
      const Stop stop = communicator_.stop(within_layer);
      census_.stop = stop == Stop::none ? Stop::memory : stop;
      return census_;
    }
    census_.complete = *count == 0;
    if (census_.complete) return census_;
    add_layer(*count, limits);
    if (!checkpoint_ || !search.can_save()) continue;
    census_.stop = is_at_max_depth() ? Stop::none : communicator_.stop(limits);
    if (census_.stop != Stop::none) {
      save(search, limits);
      return census_;
    }
    if (is_at_max_depth() || search.is_last_chance(limits) || checkpoint_->is_due())
      checkpoint_->save(census_.layers, [&](RecordWriter& writer) { search.save(writer); });
  }
  return census_;
}

}  // namespace taquin
