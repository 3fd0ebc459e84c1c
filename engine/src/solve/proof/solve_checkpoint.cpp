#include "solve/proof/solve_checkpoint.hpp"

#include <fmt/format.h>

#include <cmath>

#include "board/shape_text.hpp"
#include "distributed/walks.hpp"
#include "solve/search.hpp"
#include "support/io/checksum.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/notation.hpp"

// The format is in docs/internals/formats.md.

namespace taquin {
namespace {

enum SolveRecord : std::uint8_t { kBestRecord, kSubtreesRecord };
/// The numbers of the manifest, which those of the Picks follow.
enum SolveFigure : std::uint8_t {
  kLowerBound,
  kBestLength,
  kExpanded,
  kGenerated,
  kBound,
  kIsBackward,
  kOpen,
  kAtFirst,
  kLeastCut,
  kLeast,
  kLeap,
  kFigures
};

std::string text_of(const Goal& goal) { return goal.is_plain() ? format_board(goal.board) : goal.name; }

}  // namespace

std::filesystem::path checkpoint_folder(const SolveOptions& options, const Board& start, const Goal& goal) {
  std::string boards = format_board(start) + '\n' + text_of(goal);
  if (!has_unit_costs(options))
    boards += fmt::format("\n{} {}", rules_of(options.metric).name, options.weight);
  return options.checkpoint.value().folder /
         fmt::format("{}-{:016x}", file_name_of(start.shape()), hash_bytes(std::as_bytes(std::span(boards))));
}

SolveCheckpoint::SolveCheckpoint(Search& search, ProofState& state, bool is_wanted)
    : search_(search), state_(state), settings_(search.options().checkpoint) {
  if (!is_wanted || !search.communicator().leads()) settings_.reset();
  if (!settings_) return;
  settings_->folder = checkpoint_folder(search.options(), search.start(), search.wanted());
  // A file may hold one board twice.
  SolverState& solver = search.solver();
  const std::scoped_lock lock(solver.checkpoints_mutex);
  if (!solver.open_checkpoints.insert(settings_->folder).second) settings_.reset();
}

SolveCheckpoint::~SolveCheckpoint() {
  if (!settings_) return;
  file_.reset();
  SolverState& solver = search_.solver();
  const std::scoped_lock lock(solver.checkpoints_mutex);
  solver.open_checkpoints.erase(settings_->folder);
}

Checkpoint& SolveCheckpoint::file() {
  if (file_) return *file_;
  const SolveOptions& options = search_.options();
  CheckpointJob job =
      CheckpointJob::of(CheckpointJob::kSolve, search_.start(), rules_of(options.metric).name);
  if (options.weight > 1) job.fields["weight"] = fmt::format("{}", options.weight);
  job.fields["goal"] = text_of(search_.wanted());
  return file_.emplace(settings_.value(), std::move(job), Communicator::alone());
}

void SolveCheckpoint::resume() {
  if (!settings_ || !std::filesystem::exists(settings_->folder) || file().layers().empty()) return;
  std::vector<std::uint64_t> figures = file().layers();
  std::array<std::vector<Moves>, 2> records;
  file().load(
      [&](RecordReader& reader) {
        if (figures.size() <= kAtFirst || reader.index().size() != records.size())
          reader.reject("is not of a solve");
        for (std::size_t at = 0; at < records.size(); ++at)
          records[at] = read_walks(reader, reader.index()[at]);
        return 0;
      },
      std::nullopt);
  for (const Moves& moves : records[kBestRecord]) search_.offer(moves);
  search_.prove_at_least(static_cast<int>(figures[kLowerBound]));
  search_.count(figures[kExpanded], figures[kGenerated]);
  // Version 0.1.0 had unit costs, which need none past kAtFirst.
  figures.resize(std::max<std::size_t>(figures.size(), kFigures));
  search_.heuristics().picks() = picks_in(std::span(figures).subspan(kFigures));
  const auto figure = [&](SolveFigure which) { return static_cast<int>(figures[which]); };
  state_ = {figure(kLeast), figure(kLeap)};
  std::string news = "resumed with at least " + format_cost(search_.lower_bound(), search_.options().metric);
  if (const auto best = search_.best_cost()) news += fmt::format(" and at most {}", *best);
  if (figures[kOpen] > 0) {
    state_.open = {figure(kBound), figures[kIsBackward] != 0 ? Direction::backward : Direction::forward,
                   std::move(records[kSubtreesRecord]), figures[kAtFirst], figure(kLeastCut)};
    news +=
        fmt::format(", and {} of {} subtrees done at {}", format_count(figures[kAtFirst] - figures[kOpen]),
                    format_count(figures[kAtFirst]), figure(kBound) / search_.costs().priority(1, 0));
  }
  search_.limits().notify(news);
}

std::optional<double> SolveCheckpoint::interval() const {
  return settings_ ? std::optional(settings_->interval.value_or(60)) : std::nullopt;
}

void SolveCheckpoint::save() {
  if (!settings_) return;
  const Solution so_far = search_.so_far();
  const OpenIteration none;
  const OpenIteration& left = state_.open ? *state_.open : none;
  std::vector<std::uint64_t> figures{static_cast<std::uint64_t>(so_far.lower_bound),
                                     so_far.moves.size(),
                                     so_far.expanded,
                                     so_far.generated,
                                     static_cast<std::uint64_t>(left.bound),
                                     left.direction == Direction::backward ? 1U : 0U,
                                     left.subtrees.size(),
                                     left.subtrees_at_first,
                                     static_cast<std::uint64_t>(left.least_cut),
                                     static_cast<std::uint64_t>(state_.least),
                                     static_cast<std::uint64_t>(state_.leap)};
  std::ranges::copy(numbers_of(search_.heuristics().picks()), std::back_inserter(figures));
  file().save(figures, [&](RecordWriter& writer) {
    put_walks(writer, kBestRecord, {&so_far.moves, search_.best_length() ? 1U : 0U});
    put_walks(writer, kSubtreesRecord, left.subtrees);
  });
  since_saving_ = {};
}

void SolveCheckpoint::save_if_due() {
  if (since_saving_.seconds() >= interval().value_or(HUGE_VAL)) save();
}

void SolveCheckpoint::save_unless_quick() {
  if (file_ || since_start_.seconds() >= 1) save();
}

}  // namespace taquin
