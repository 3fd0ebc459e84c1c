#include "solve/beam/beam.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "solve/algorithms.hpp"
#include "solve/beam/beam_guide.hpp"
#include "solve/beam/windows.hpp"
#include "solve/constructive/constructive.hpp"
#include "solve/options.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

constexpr double kNarrowest = 16;
constexpr double kWidest = 1 << 23;

enum class RankBy : std::uint8_t { weights, heuristic, wanted_tiles };

double share_of_free_cells(const Goal& goal) {
  double free = 0;
  for (Cell cell = 0; !goal.is_plain() && cell < goal.shape().cells(); ++cell)
    free += goal.wanted_in(cell) == Goal::kAny ? 1 : 0;
  return free / goal.shape().cells();
}

bool has_beam(const Goal& goal) {
  return BeamGuide::suits(goal.shape()) || (share_of_free_cells(goal) > 0 && BeamGuide::suits_set(goal));
}

/// The widest beam, for solutions of this length, that takes no more than half of the memory that is left.
double room_for_width(const SearchContext& search, const BeamGuide& guide, int length) {
  const auto memory = static_cast<double>(available_memory(search.limits()));
  return std::min(memory / 2 / guide.bytes_per_node(length), kWidest);
}

/// A beam for a solution that is shorter than `best`, as it is when it ends or the time does.
std::unique_ptr<BeamSearch> send_beam(SearchContext& search, const BeamGuide& guide, const Board& from,
                                      const Board& to, int best, double widest, std::optional<Pace> pace) {
  auto beam = guide.make({from, to, static_cast<std::size_t>(widest), best - 1, &search.limits()});
  const std::string task = fmt::format("beam, best {} moves", best);
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
  try {
    for (bool goes_on = true; goes_on;) {
      goes_on =
          beam->advance(static_cast<std::size_t>(pace ? std::min(pace->width_for(*beam), widest) : widest));
      search.count(beam->expanded() - expanded, beam->generated() - generated);
      expanded = beam->expanded();
      generated = beam->generated();
      if (beam->depth() % 8 == 0)
        search.limits().report({task, "nodes", static_cast<double>(search.generated())});
    }
  } catch (const Stopped& stopped) {
    if (stopped.reason() != Stop::timeout) throw;
  }
  return beam;
}

/// On large or long boards a beam often gets stuck, and only one from the start can be finished by parts.
bool suits_both_ends(const Shape& shape) {
  return shape.cells() <= 100 && std::ranges::max(shape.sides()) <= 10;
}

/// Offers what one beam finds. Returns whether a wider one could find more.
bool run_one_beam(SearchContext& search, const BeamGuide& guide, double widest, std::optional<Pace> pace) {
  const Stopwatch stopwatch;
  const int best = search.best_length().value();
  const auto beam = send_beam(search, guide, search.start(), search.goal(), best, widest, pace);
  // A beam that did not arrive has still done most of the work.
  if (const Moves moves = beam->moves(); beam->distance() == 0) {
    search.offer(moves);
  } else if (std::ssize(moves) + beam->distance() < best) {
    const double boards_left =
        search.limits().seconds_left() / stopwatch.seconds() * static_cast<double>(beam->expanded());
    const double width = std::clamp(boards_left / (3.0 * beam->distance() + 1000), kNarrowest, widest);
    search.offer(finish_by_parts(search, moves, static_cast<std::size_t>(width)));
  }
  throw_if_stopped(search.limits());
  return beam->has_dropped();
}

/// With the heuristic that suits a search of so many `nodes`.
BeamGuide guide_by_heuristic(SearchContext& search, std::uint64_t nodes) {
  search.expect(nodes);
  const SearchHeuristic& heuristic = adapted(search.heuristic());
  if (heuristic.is_admissible())
    search.prove_at_least(
        heuristic.estimate({tile_array(search.start()).data(), search.start().tiles().size()}));
  return BeamGuide(search.goal(), &heuristic);
}

/// A model is judged by what its beams find, so no other solution is offered. They double in width.
void run_beams_of_model(SearchContext& search) {
  const BeamGuide guide = guide_by_heuristic(search, 0);
  const auto too_long =
      static_cast<int>(4 * construct_solution(search.start(), search.goal(), {}).size() + 1);
  for (double width = kNarrowest; !search.is_proved(); width *= 2) {
    const int best = search.best_length().value_or(too_long);
    if (width > room_for_width(search, guide, best)) {
      if (!search.best_length()) throw Stopped(Stop::memory);
      search.notes().early_end = kNoRoomForBeam;
      return;
    }
    const auto beam = send_beam(search, guide, search.start(), search.goal(), best, width, {});
    if (beam->distance() == 0) search.offer(beam->moves());
    throw_if_stopped(search.limits());
    if (search.best_length() && !beam->has_dropped()) return;
  }
}

/// Widens while a beam costs little of the time that is left, and then spends all of that.
bool widen_until_time_is_up(SearchContext& search, RankBy ranking) {
  const bool by_heuristic = ranking == RankBy::heuristic;
  constexpr double kShare = 0.96;  // the rest is for parts, or else for windows, which gain less than width
  constexpr double kWidening = 6;
  std::optional<BeamGuide> guide;
  std::optional<Pace> pace;
  // On a large board a narrow beam is soon stuck.
  for (double width = kNarrowest * (search.goal().shape().cells() > 500 ? 8 : 1); !search.is_proved();) {
    if (by_heuristic)
      guide = guide_by_heuristic(search, static_cast<std::uint64_t>(width) * search.best_length().value());
    if (!guide && ranking == RankBy::wanted_tiles)
      guide.emplace(search.goal(), &search.wanted(), search.limits());
    if (!guide) guide.emplace(search.goal());
    const Stopwatch stopwatch;
    if (!run_one_beam(search, *guide, width, pace)) return false;
    // Where the tiles' distances are near the best length, a beam runs out of boards long before its time.
    if (pace && search.limits().seconds_left() < 2 * stopwatch.seconds()) break;
    pace.reset();

    const int length = search.best_length().value();
    const double cost = stopwatch.seconds() / width / std::max(length, 1);
    const double seconds = kShare * search.limits().seconds_left();
    const double fitting = seconds / cost / length;
    const double room = room_for_width(search, *guide, length);
    const bool is_last = fitting < width * kWidening * 10;
    if (fitting < width / 2) break;
    if (room < 1.5 * width) {
      if (room < kWidest) search.notes().early_end = kNoRoomForBeam;
      break;
    }
    width = std::clamp(is_last ? 3 * fitting : width * kWidening, kNarrowest, room);
    if (!is_last) continue;
    if (ranking == RankBy::weights && suits_both_ends(search.goal().shape())) {
      width = std::clamp(1.5 * fitting, kNarrowest, room);
      run_backward_beam(search, width, Pace(seconds / 2, length, cost));
    }
    pace.emplace(kShare * search.limits().seconds_left(), search.best_length().value(), cost);
  }
  return true;
}

}  // namespace

double Pace::width_at(double now, const BeamSearch& beam) {
  // A layer that was narrower than allowed says little of the cost.
  if (static_cast<double>(beam.expanded() - expanded_) > width_ / 2)
    cost_ += ((now - before_) / width_ - cost_) / 4;
  before_ = now;
  expanded_ = beam.expanded();
  const double depths_left = std::max<double>(length_ - beam.depth(), 1.2 * beam.distance()) + 2;
  return width_ = std::max((seconds_ - now) / depths_left / cost_, kNarrowest);
}

void run_backward_beam(SearchContext& search, double widest, std::optional<Pace> pace) {
  const BeamGuide guide(search.start());
  const auto beam =
      send_beam(search, guide, search.goal(), search.start(), search.best_length().value(), widest, pace);
  if (beam->distance() == 0) search.offer(reversed(beam->moves()));
  throw_if_stopped(search.limits());
}

void offer_first_solution(SearchContext& search) {
  const bool is_quick = search.goal().shape().cells() <= Displacements::kMaxCells;
  // The default deadline is there to end improvements, and must not cost the only solution.
  const Limits limits = is_quick ? Limits() : search.best_length() ? search.limits() : search.asked_limits();
  search.offer(construct_solution(search.start(), search.goal(), limits));
}

bool is_learned_beam_first(const Goal& goal) {
  return Displacements::suits(goal.shape()) && share_of_free_cells(goal) < 0.25;
}

void improve_by_beam(SearchContext& search, bool by_heuristic) {
  const Shape& shape = search.goal().shape();
  const bool ignores_tiles =
      !by_heuristic && share_of_free_cells(search.wanted()) > 0 && !is_learned_beam_first(search.wanted());
  if (!by_heuristic && !has_beam(search.wanted())) return;
  const RankBy ranking = ignores_tiles                                  ? RankBy::wanted_tiles
                         : by_heuristic || !Displacements::suits(shape) ? RankBy::heuristic
                                                                        : RankBy::weights;
  if (widen_until_time_is_up(search, ranking) && !by_heuristic && BeamGuide::suits(shape))
    improve_by_windows(search);
}

void run_beam(SearchContext& search) {
  const bool by_heuristic = names_heuristic(search.options());
  search.start_anytime();
  if (search.options().custom_heuristic && search.heuristic().batch_size() > 0)
    return run_beams_of_model(search);
  if (!by_heuristic && is_learned_beam_first(search.wanted())) search.notes().heuristic = kLearnedLabel;
  if (!by_heuristic && !has_beam(search.wanted()))
    search.notes().early_end = "the shape is too large for a beam";
  offer_first_solution(search);
  if (by_heuristic && search.goal().shape().cells() <= kMaxSearchCells)
    search.expect(0);  // for its first estimate
  improve_by_beam(search, by_heuristic);
}

}  // namespace taquin
