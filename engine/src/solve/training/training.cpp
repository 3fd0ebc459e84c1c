#include "taquin/training.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cmath>

#include "solve/training/optimiser.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/scramble.hpp"

namespace taquin {
namespace {

/// A round plays some games with the same weights, and then moves those. The rate falls evenly over a stage.
struct StageOfCourse {
  int rounds;
  int games;
  int width;
  float first_rate;
  float last_rate;
};

struct Course {
  std::string_view ranking;
  bool goes_on;  ///< from the weights of the course before
  std::vector<Shape> shapes;
  std::vector<StageOfCourse> stages;
};

/// Narrow beams learn quickly, and wider ones then tell the finer differences.
std::vector<Course> courses() {
  return {{"flat",
           false,
           {{10, 10}, {8, 8}, {7, 7}, {7, 7}, {7, 7}, {6, 6}, {6, 6}, {6, 6}, {5, 5}, {5, 5}, {5, 8}, {3, 9}},
           {{100, 24, 64, 0.06F, 0.05F}, {250, 72, 160, 0.05F, 0.025F}, {200, 120, 400, 0.025F, 0.002F}}},
          {"large",
           true,
           {{26, 26}, {20, 20}, {16, 16}, {14, 14}, {12, 12}, {8, 20}},
           {{150, 6, 64, 0.05F, 0.03F}, {110, 12, 128, 0.03F, 0.003F}}},
          {"cube",
           false,
           {{6, 6, 6}, {5, 5, 5}, {4, 4, 4}, {4, 4, 4}, {3, 4, 5}, {2, 5, 5}, {3, 3, 3}, {3, 3, 3}},
           {{150, 16, 48, 0.06F, 0.05F}, {150, 32, 128, 0.05F, 0.004F}}}};
}

/// Mostly the usual goal. Some have the blank elsewhere, and some a few walls.
Board random_goal(Shape shape, Random& random) {
  if (random.below(8) == 0) {
    std::vector<int> walls(1 + random.below(3));
    for (int& wall : walls) wall = static_cast<int>(random.below(shape.cells()));
    try {
      shape = shape.with_walls(walls);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
      // They would cut the board in two, so it stays a box.
    }
  }
  return random.below(5) == 0 ? Board::in_order(shape, static_cast<Cell>(random.below(shape.cells())))
                              : Board::blank_last(shape);
}

/// Mostly shuffled. The ends of walks have their tiles nearer to home.
Board random_start(const Board& goal, Random& random) {
  if (random.below(4) != 0) return random_solvable(goal, random);
  return random_walk(goal, goal.tiles().size() * (10 + random.below(150)), random);
}

class Trainer {
 public:
  Trainer(const TrainingOptions& options, const Limits& limits)
      : options_(options), limits_(limits), seeds_(options.seed), gradients_(thread_count()) {}

  Weights follow(const Course& course, Weights weights) {
    Optimiser optimiser(std::move(weights));
    for (const StageOfCourse& stage : course.stages) {
      TrainingStage report{course.ranking, static_cast<int>(std::ceil(stage.rounds * options_.effort)),
                           stage.width};
      std::array<double, 2> sums{};
      for (int round = 0; round < report.rounds; ++round) {
        limits_.report({fmt::format("training {} at width {}", course.ranking, stage.width), "rounds",
                        1.0 * round, 1.0 * report.rounds});
        for (const GameResult& game : play_round(course, stage, optimiser.weights())) {
          ++report.games;
          if (!game.has_arrived) continue;
          ++report.arrived;
          sums = {sums[0] + game.length, sums[1] + game.distance};
        }
        const float share = static_cast<float>(round) / static_cast<float>(report.rounds);
        optimiser.step(gradients_, std::lerp(stage.first_rate, stage.last_rate, share));
      }
      report.stretch = sums[0] / std::max(sums[1], 1.0);
      if (options_.on_stage) options_.on_stage(report);
    }
    return optimiser.weights();
  }

 private:
  std::vector<GameResult> play_round(const Course& course, const StageOfCourse& stage,
                                     const Weights& weights) {
    const ScoreTables tables(Weights::of_bytes(weights.bytes()));  // as a search will have them
    // Below one round of a stage, the effort thins out its games.
    std::vector<GameResult> games(
        static_cast<std::size_t>(std::ceil(stage.games * std::min(stage.rounds * options_.effort, 1.0))));
    const std::uint64_t seed = seeds_.below(UINT64_MAX);
    std::atomic<std::size_t> next = 0;
    for_ranges(gradients_.size(), 1, [&](std::size_t thread, std::size_t) {
      for (std::size_t game = next++; game < games.size(); game = next++) {
        throw_if_stopped(limits_);
        Random random(seed + game);
        const Board goal = random_goal(course.shapes[game * course.shapes.size() / games.size()], random);
        games[game] =
            play_and_learn(random_start(goal, random), goal, tables, stage.width, random, gradients_[thread]);
      }
    });
    return games;
  }

  const TrainingOptions& options_;
  const Limits& limits_;
  Random seeds_;
  std::vector<Gradient> gradients_;  ///< by thread
};

}  // namespace

void train_rankings(const std::function<void(const std::string& name, const std::string& bytes)>& on_file,
                    const TrainingOptions& options, const Limits& limits) {
  if (std::isnan(options.effort) || options.effort < 0.0001 || options.effort > 1000)
    throw InputError("the effort is from 0.0001 to 1000");
  run_on_threads(limits, [&] {
    constexpr double kBytesPerThread = 150e6;  // a gradient, and the rivals of a large board
    require_memory(kBytesPerThread * thread_count(), "training", limits);
    Trainer trainer(options, limits);
    Weights weights;
    for (const Course& course : courses()) {
      weights = trainer.follow(course, course.goes_on ? weights : Weights::untrained());
      on_file(fmt::format("{}.weights", course.ranking), weights.bytes());
    }
  });
}

}  // namespace taquin
