#include "radius/coset_search.hpp"

#include <fmt/format.h>

#include <numeric>

#include "taquin/notation.hpp"

namespace taquin {
namespace {

/// A long tail is settled so many boards at a time, which stay in the cache.
constexpr std::size_t kSlice = 4096;
/// Each costs a lookup for each board that is left in every later slice.
constexpr std::size_t kMostKeptPaths = 256;
/// One test in so many is picked, on the mean, and replayed if it clears its board.
constexpr std::uint64_t kReplayInterval = 4096;

constexpr std::size_t kFirstWidth = 4;
constexpr std::size_t kWidthFactor = 4;
/// A narrower beam does better over the stage, and a wider one over the whole board.
constexpr std::size_t kEvenWidth = 64;
/// A beam's paths clear other boards too, so it is worth this width however quick the solver is.
constexpr std::size_t kLeastWidest = 64;
constexpr std::size_t kWidestAtFirst = 1 << 12;
constexpr std::size_t kLastWidth = 1 << 18;

int end_colour(const Split& split, const InnerTable& inner) {
  return (split.topology().colour(only(split.goal().blank())) + inner.radius() - 1) % 2;
}

}  // namespace

StageTables::StageTables(Split its_split, const Limits& limits)
    : split(std::move(its_split)), inner(split, limits), stage(split, end_colour(split, inner), limits) {}

CosetSearch::CosetSearch(const StageTables& tables, BoardSolver& solver, Findings& findings, int least_bound,
                         const Limits& limits)
    : tables_(tables),
      solver_(solver),
      findings_(findings),
      least_bound_(least_bound),
      limits_(limits),
      beam_(tables.split, tables.stage, tables.inner),
      random_(std::random_device()()),
      indexes_(kSlice) {
  // Most cosets take moments, and their progress would only hide that of the pass.
  limits_.on_progress = [this, &limits](Progress progress) {
    constexpr double kLongSeconds = 10;
    progress.task = "in a hard coset, " + progress.task;
    if (stopwatch_.seconds() > kLongSeconds) limits.report(progress);
  };
  limits_.on_notice = nullptr;
}

int CosetSearch::choose(StageTable::Coset coset, int depth) {
  const Split& split = tables_.split;
  start_ = tables_.stage.pieces_of(coset);
  depth_ = depth;
  stopwatch_ = {};
  const Cell blank = blank_of(start_);
  int alike = 1;
  for (const Symmetry& mirror : split.mirrors().subspan(1)) {
    const auto image =
        tables_.stage.coset(tables_.stage.state_of(split.image(start_, mirror)), mirror(blank));
    if (image < coset) return 0;
    alike += image == coset ? 1 : 0;
  }
  return static_cast<int>(split.mirrors().size()) / alike;
}

int CosetSearch::make_first_path() {
  StagePath first = beam_.shortest(start_, depth_);
  for (Cell cell = 0; cell < tables_.split.topology().cells(); ++cell) {
    if (start_[cell] < tables_.split.inner_size()) origins_[first.end[start_[cell]]] = cell;
  }
  end_blank_ = first.end[kBlank];
  const int room = bound() - first.length();
  paths_.assign(1, {std::move(first.cells)});
  std::iota(paths_[0].shuffle.begin(), paths_[0].shuffle.end(), 0);
  return room;
}

int CosetSearch::search(StageTable::Coset coset, int depth) {
  const InnerTable& inner = tables_.inner;
  const int images = choose(coset, depth);
  if (images == 0) return 0;
  const int room = make_first_path();
  settled_ = 0;
  settle(inner.beyond(end_blank_, room));
  if (findings_.refute_bound()) return images;
  if (settled_ != inner.count_beyond(end_blank_, room))
    throw std::logic_error(
        fmt::format("the boards of a tail at depth {} do not add up, so nothing is proved", depth));
  // A board outside the tail tests the first path.
  if (counts.cosets % 64 == 0) {
    const std::uint32_t index =
        end_blank_ * inner.indexes_per_blank() + random_.below(inner.indexes_per_blank());
    if (inner.distances()[index] <= room) replay(inner.places_at(index), paths_.front());
  }
  ++counts.cosets;
  counts.tail += settled_;
  return images;
}

void CosetSearch::probe(StageTable::Coset coset, int depth) {
  constexpr std::size_t kProbed = 1024;
  least_bound_ = findings_.lower();
  if (choose(coset, depth) == 0) return;
  const int room = make_first_path();
  const std::span<const Places> tail = tables_.inner.beyond(end_blank_, room);
  settle(tail.first(std::min(tail.size(), kProbed)));
}

Pieces CosetSearch::pieces_of(const Places& places) const {
  Pieces pieces = start_;
  for (int piece = 0; piece < tables_.split.inner_size(); ++piece) pieces[origins_[places[piece]]] = piece;
  return pieces;
}

void CosetSearch::settle(std::span<const Places> boards) {
  for (std::size_t first = 0; first < boards.size(); first += kSlice) {
    const std::span slice = boards.subspan(first, std::min(kSlice, boards.size() - first));
    left_.assign(slice.begin(), slice.end());
    for (std::size_t at = 1; at < paths_.size() && !left_.empty(); ++at) clear_by(paths_[at]);
    while (!left_.empty() && !findings_.refute_bound()) {
      const Places farthest = left_.front();
      // The bound may have risen.
      if (std::ssize(paths_[0].cells) - 1 + tables_.inner.distance(farthest) <= bound()) {
        clear_by(paths_[0]);
      } else if (findings_.lower() > bound() && findings_.has(tables_.split.board(pieces_of(farthest)))) {
        // A climb or an earlier run has solved it, which may have taken hours.
        left_.erase(left_.begin());
        ++settled_;
      } else if (!search_for(farthest)) {
        solve(farthest);
      }
    }
    throw_if_stopped(limits_);
    if (first > 0)
      limits_.report(
          {"clearing its tail", "boards", static_cast<double>(first), static_cast<double>(boards.size())});
  }
}

bool CosetSearch::clear_by(const Path& path) {
  const InnerTable& inner = tables_.inner;
  const int room = bound() - static_cast<int>(path.cells.size() - 1);
  const std::size_t count = left_.size();
  inner.index_all(left_, path.shuffle, indexes_.data());
  if (until_replay_ < count && inner.distances()[indexes_[until_replay_]] <= room)
    replay(left_[until_replay_], path);
  until_replay_ = until_replay_ < count ? random_.below(2 * kReplayInterval) : until_replay_ - count;
  std::size_t kept = 0;
  for (std::size_t at = 0; at < count; ++at) {
    left_[kept] = left_[at];
    kept += inner.distances()[indexes_[at]] > room ? 1 : 0;
  }
  left_.resize(kept);
  settled_ += count - kept;
  return kept < count;
}

/// A beam may take about as long as the solver would. But past 16 cells that may take hours, for a proof that
/// is needless while no board is known to lie beyond the bound.
std::size_t CosetSearch::widest_beam() const {
  if (tables_.split.topology().cells() > 16 && bound() > findings_.lower()) return kLastWidth;
  const double nodes = solver_.mean_nodes();
  return nodes == 0 ? kWidestAtFirst
                    : static_cast<std::size_t>(
                          std::clamp<double>(2 * nodes / (depth_ + 1), kLeastWidest, kLastWidth));
}

/// For a path that was found for the board `places`.
void CosetSearch::try_path(StagePath found, const Places& places) {
  Path path{std::move(found.cells)};
  for (int piece = 0; piece < tables_.split.inner_size(); ++piece)
    path.shuffle[places[piece]] = found.end[piece];
  if (!left_.empty() && clear_by(path) && paths_.size() < kMostKeptPaths) paths_.push_back(std::move(path));
}

/// Returns whether it cleared that board. The paths that it finds may clear others too.
bool CosetSearch::search_for(const Places& places) {
  const Pieces pieces = pieces_of(places);
  const auto is_cleared = [&] { return left_.empty() || left_.front() != places; };
  for (std::size_t width = kFirstWidth, widest = widest_beam(); width <= widest; width *= kWidthFactor) {
    if (width >= 256) throw_if_stopped(limits_);
    if (width <= kEvenWidth || !solver_.has_tables()) {
      for (StagePath& found : beam_.search(pieces, depth_, bound(), width))
        try_path(std::move(found), places);
      if (is_cleared()) return true;
    }
    if (width >= kEvenWidth && solver_.has_tables()) {
      if (const auto moves = solver_.within(tables_.split.board(pieces), bound(), width / 2))
        try_path(tables_.split.first_stage(pieces, *moves), places);
      if (is_cleared()) return true;
    }
  }
  return false;
}

void CosetSearch::solve(const Places& places) {
  const Solution solution = solver_.shortest(tables_.split.board(pieces_of(places)), limits_);
  findings_.prove_at_least(solution.lower_bound);
  if (!solution.optimal) {
    throw_if_stopped(limits_);
    if (solution.status == Status::memory) throw Stopped(Stop::memory);
    throw LimitError("a board of a tail was not solved: " + solution.reason);
  }
  findings_.add(solution.moves);
  left_.erase(left_.begin());
  ++settled_;
  ++counts.solved;
}

void CosetSearch::replay(const Places& places, const Path& path) {
  const Split& split = tables_.split;
  std::vector<Cell> cells = path.cells;
  cells.pop_back();
  for (const Cell cell : tables_.inner.way_down(shuffled(places, path.shuffle)))
    cells.push_back(split.inner_cells()[cell]);
  const Board start = split.board(pieces_of(places));
  Board board = start;
  const auto goes_to = [&](Cell cell) {
    return std::ranges::any_of(board.shape().moves(), [&](Move move) {
      return board.shape().neighbour(board.blank(), move) == cell && board.try_move(move);
    });
  };
  if (!std::ranges::all_of(std::span(cells).subspan(1), goes_to) || board != split.goal() ||
      std::ssize(cells) - 1 > bound())
    throw std::logic_error(
        fmt::format("{} was cleared, but fails its replay, so nothing is proved", format_board(start)));
  ++counts.replayed;
}

}  // namespace taquin
