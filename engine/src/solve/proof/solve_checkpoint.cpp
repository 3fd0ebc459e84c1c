#include "solve/proof/solve_checkpoint.hpp"

#include <fmt/format.h>

#include <cmath>

#include "board/shape_text.hpp"
#include "solve/incumbent.hpp"
#include "solve/search_resources.hpp"
#include "support/io/checksum.hpp"
#include "taquin/notation.hpp"
#include "taquin/text.hpp"

// The format is in docs/checkpoints.md.

namespace taquin {
namespace {

enum SolveRecord : std::uint8_t { kBestRecord, kSubtreesRecord };
/// The numbers of the manifest.
enum SolveFigure : std::uint8_t {
  kLowerBound,
  kBestLength,
  kExpanded,
  kGenerated,
  kBound,
  kIsBackward,
  kOpen,
  kAtFirst
};

}  // namespace

std::filesystem::path checkpoint_folder(const std::filesystem::path& folder, const Board& start,
                                        const Board& goal) {
  const std::string boards = format_board(start) + '\n' + format_board(goal);
  return folder /
         fmt::format("{}-{:016x}", file_name_of(start.shape()), hash_bytes(std::as_bytes(std::span(boards))));
}

SolveCheckpoint::SolveCheckpoint(SearchContext& search)
    : search_(search), settings_(search.options().checkpoint) {
  if (!search.resources().communicator().leads()) settings_.reset();
  if (!settings_) return;
  settings_->folder = checkpoint_folder(settings_->folder, search.start(), search.goal());
  // A file may hold one board twice.
  SolverState& solver = search.resources().solver();
  const std::scoped_lock lock(solver.checkpoints_mutex);
  if (!solver.open_checkpoints.insert(settings_->folder).second) settings_.reset();
}

SolveCheckpoint::~SolveCheckpoint() {
  if (!settings_) return;
  file_.reset();
  SolverState& solver = search_.resources().solver();
  const std::scoped_lock lock(solver.checkpoints_mutex);
  solver.open_checkpoints.erase(settings_->folder);
}

Checkpoint& SolveCheckpoint::file() {
  if (file_) return *file_;
  CheckpointJob job = CheckpointJob::of(CheckpointJob::kSolve, search_.start(), "single");
  job.fields["goal"] = format_board(search_.goal());
  return file_.emplace(settings_.value(), std::move(job), Communicator::alone());
}

std::optional<OpenIteration> SolveCheckpoint::resume() {
  if (!settings_ || !std::filesystem::exists(settings_->folder) || file().layers().empty())
    return std::nullopt;
  const std::vector<std::uint64_t>& figures = file().layers();
  std::array<std::vector<Moves>, 2> records;
  file().load(
      [&](RecordReader& reader) {
        if (figures.size() <= kAtFirst || reader.index().size() != records.size())
          reader.reject("is not of a solve");
        for (std::size_t at = 0; at < records.size(); ++at) {
          std::string lines(reader.index()[at].size, '\0');
          reader.read(reader.index()[at], std::as_writable_bytes(std::span(lines)));
          records[at] = walks_in(lines);
        }
        return 0;
      },
      std::nullopt);
  for (const Moves& moves : records[kBestRecord]) search_.offer(moves);
  search_.prove_at_least(static_cast<int>(figures[kLowerBound]));
  search_.count(figures[kExpanded], figures[kGenerated]);
  std::optional<OpenIteration> open;
  std::string news = fmt::format("resumed with at least {}", count_of(search_.lower_bound(), "move"));
  if (const auto best = search_.best_length()) news += fmt::format(" and at most {}", *best);
  if (figures[kOpen] > 0) {
    open = {static_cast<int>(figures[kBound]),
            figures[kIsBackward] != 0 ? Direction::backward : Direction::forward,
            std::move(records[kSubtreesRecord]), figures[kAtFirst]};
    news +=
        fmt::format(", and {} of {} subtrees done at {}", format_count(figures[kAtFirst] - figures[kOpen]),
                    format_count(figures[kAtFirst]), open->bound);
  }
  file().notice(news);
  return open;
}

std::optional<double> SolveCheckpoint::interval() const {
  return settings_ ? std::optional(settings_->interval.value_or(60)) : std::nullopt;
}

void SolveCheckpoint::save(const std::optional<OpenIteration>& open) {
  if (!settings_) return;
  const Solution state = search_.incumbent().so_far();
  const OpenIteration none;
  const OpenIteration& left = open ? *open : none;
  const std::vector<std::uint64_t> figures{static_cast<std::uint64_t>(state.lower_bound),
                                           state.moves.size(),
                                           state.expanded,
                                           state.generated,
                                           static_cast<std::uint64_t>(left.bound),
                                           left.direction == Direction::backward ? 1U : 0U,
                                           left.subtrees.size(),
                                           left.subtrees_at_first};
  file().save(figures, [&](RecordWriter& writer) {
    const auto put = [&](SolveRecord key, const std::string& lines) {
      writer.put(key, std::as_bytes(std::span(lines)));
    };
    put(kBestRecord, lines_of({&state.moves, search_.best_length() ? 1U : 0U}));
    put(kSubtreesRecord, lines_of(left.subtrees));
  });
  since_saving_ = {};
}

void SolveCheckpoint::save_if_due(const std::optional<OpenIteration>& open) {
  if (since_saving_.seconds() >= interval().value_or(HUGE_VAL)) save(open);
}

void SolveCheckpoint::save_unless_quick(const std::optional<OpenIteration>& open) {
  if (file_ || since_start_.seconds() >= 1) save(open);
}

}  // namespace taquin
