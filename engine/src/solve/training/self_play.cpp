#include "solve/training/self_play.hpp"

#include <cmath>

#include "solve/beam/beam_search.hpp"

namespace taquin {
namespace {

constexpr int kRivals = 6;
/// A beam that did not arrive has not yet told good boards from bad ones at its last depths.
constexpr int kUnsettledDepths = 40;

struct Lesson {
  int phase;
  std::array<BeamSearch::Homes, kRivals> rivals;
};

class Learner {
 public:
  Learner(const Displacements& ways, const ScoreTables& tables, Gradient& gradient)
      : ways_(ways), tables_(tables), gradient_(gradient) {}

  /// Only the terms in which two boards differ count.
  void compare(const BeamSearch::Homes& winner, const Lesson& lesson) {
    const int phase = lesson.phase;
    const std::int16_t* scores = tables_.of_squares(phase);
    std::int32_t* square_slopes = &gradient_.of_squares[std::size_t{1} * phase * squares::kIndices];
    own_squares_.clear();
    ways_.for_each_square(winner.data(), [&](int square) { own_squares_.push_back(square); });
    for (const BeamSearch::Homes& rival : lesson.rivals) {
      find_differences(winner, rival);
      int lead = 0;
      for (const auto& [own, other] : squares_) lead += scores[other] - scores[own];
      for (const auto& [own, other] : ways_apart_)
        lead += tables_.of_way(phase, other) - tables_.of_way(phase, own);
      const float slope = Gradient::kUnit / (1 + std::exp(static_cast<float>(lead) / kScoreUnit));
      for (const auto& [own, other] : squares_) {
        square_slopes[own] += static_cast<int>(slope);
        square_slopes[other] -= static_cast<int>(slope);
      }
      for (const auto& [own, other] : ways_apart_) {
        add(phase, own, slope);
        add(phase, other, -slope);
      }
    }
  }

 private:
  void find_differences(const BeamSearch::Homes& winner, const BeamSearch::Homes& rival) {
    squares_.resize(own_squares_.size());
    std::size_t at = 0;
    std::size_t count = 0;
    ways_.for_each_square(rival.data(), [&](int square) {
      squares_[count] = {own_squares_[at], square};
      count += own_squares_[at++] != square ? 1 : 0;
    });
    squares_.resize(count);
    ways_apart_.clear();
    for (Cell cell = 0; cell < ways_.cells(); ++cell) {
      const Displacement* row = &ways_.ways()[std::size_t{1} * cell * ways_.cells()];
      if (winner[cell] != rival[cell]) ways_apart_.emplace_back(row[winner[cell]], row[rival[cell]]);
    }
  }

  void add(int phase, const Displacement& way, float slope) {
    terms::of_way(way, [&](int term, float amount) {
      gradient_.of_ways[phase * terms::kTriples + term] += static_cast<int>(slope * amount);
    });
  }

  const Displacements& ways_;
  const ScoreTables& tables_;
  Gradient& gradient_;
  std::vector<int> own_squares_;
  std::vector<std::pair<int, int>> squares_;
  std::vector<std::pair<Displacement, Displacement>> ways_apart_;
};

}  // namespace

GameResult play_and_learn(Board board, const Board& goal, const ScoreTables& tables, std::size_t width,
                          Random& random, Gradient& gradient) {
  const Displacements ways(goal.shape(), goal.blank());
  const auto beam =
      BeamSearch::make({.start = board, .goal = goal, .widest = width, .is_serial = true}, ways, tables);
  const int distance = beam->distance();
  // On a large board a lesson costs more than a depth.
  const int gap = 1 + ways.cells() / 100;
  std::vector<Lesson> lessons;
  for (bool goes_on = distance > 0; goes_on; goes_on = beam->advance(width)) {
    if (beam->depth() % gap != 0) continue;
    Lesson& lesson = lessons.emplace_back(Lesson{beam->phase()});
    for (BeamSearch::Homes& rival : lesson.rivals) rival = beam->draw_rival(random);
  }

  const Moves moves = beam->moves();
  const GameResult result{beam->distance() == 0, static_cast<int>(moves.size()), distance};
  BeamSearch::Homes winner = homes_of(board, goal);
  Learner learner(ways, tables, gradient);
  for (int depth = 0; depth < result.length - (result.has_arrived ? 0 : kUnsettledDepths); ++depth) {
    const Cell blank = board.blank();
    board.try_move(moves[depth]);
    std::swap(winner[blank], winner[board.blank()]);
    if (depth % gap == 0) learner.compare(winner, lessons[depth / gap]);
  }
  return result;
}

}  // namespace taquin
