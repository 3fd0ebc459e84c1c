#include "solve/training/optimiser.hpp"

#include <cmath>
#include <utility>

#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

constexpr int kPairs = squares::kClasses * squares::kClasses;

/// A triple is a corner and its two neighbours. These are its pairs along a side and across the diagonal.
std::array<int, 2> pairs_of(int triple) { return {triple / squares::kClasses, kPairs + triple % kPairs}; }

std::vector<float> take_slopes(std::span<Gradient> gradients, int phase) {
  std::vector<float> slopes(terms::kCount);
  for (int term = 0; term < terms::kTriples; ++term) {
    std::int64_t sum = 0;
    for (Gradient& gradient : gradients)
      sum += std::exchange(gradient.of_ways[phase * terms::kTriples + term], 0);
    slopes[term] = static_cast<float>(sum) / Gradient::kUnit;
  }
  std::int32_t* sums = &gradients.front().of_squares[std::size_t{1} * phase * squares::kIndices];
  for (Gradient& gradient : gradients.subspan(1)) {
    std::int32_t* more = &gradient.of_squares[std::size_t{1} * phase * squares::kIndices];
    for (int square = 0; square < squares::kIndices; ++square) sums[square] += std::exchange(more[square], 0);
  }
  for (int square = 0; square < squares::kIndices; ++square) {
    if (sums[square] == 0) continue;
    const float slope = static_cast<float>(std::exchange(sums[square], 0)) / Gradient::kUnit;
#pragma GCC unroll 8
    for (int symmetry = 0; symmetry < squares::kSymmetries; ++symmetry) {
      const squares::Corners image = squares::turned(symmetry, squares::corners_of(square));
      slopes[terms::triple_of(image)] += slope;
      slopes[terms::coarse_of(image)] += slope;
    }
  }
  return slopes;
}

}  // namespace

void Optimiser::Moments::normalise(std::vector<float>& slopes) {
  constexpr float kMemory = 0.98F;
  constexpr float kFloor = 25;  // keeps a weight that is seldom seen from leaping
  means.resize(slopes.size());
  mass = kMemory * mass + 1;
  for (std::size_t at = 0; at < slopes.size(); ++at) {
    means[at] += (slopes[at] * slopes[at] - means[at]) / mass;
    slopes[at] /= std::sqrt(means[at] + kFloor);
  }
}

std::vector<float> Optimiser::Level::moves_for(std::vector<float> slopes) {
  constexpr float kSquareShare = 0.125F;  // a square has eight images
  constexpr float kWayShare = 0.25F;
  std::vector<float> pairs(std::size_t{2} * kPairs);
  for (int term = terms::kTriples; term < terms::kCoarse; ++term) {
    for (const int pair : pairs_of(term - terms::kTriples)) pairs[pair] += slopes[term];
  }
  of_pairs.normalise(pairs);
  of_terms.normalise(slopes);
  for (int term = terms::kTriples; term < terms::kCoarse; ++term) {
    for (const int pair : pairs_of(term - terms::kTriples)) slopes[term] += pairs[pair];
  }
  for (int term = terms::kTriples; term < terms::kCount; ++term) slopes[term] *= kSquareShare;
  for (int term = 0; term < terms::kTriples; ++term) slopes[term] *= kWayShare;
  return slopes;
}

void Optimiser::step(std::span<Gradient> gradients, float rate) {
  std::array<std::vector<float>, kPhases> slopes;
  for_ranges(kPhases, 1, [&](std::size_t phase, std::size_t) {
    slopes[phase] = take_slopes(gradients, static_cast<int>(phase));
  });
  std::vector<float> total(terms::kCount);
  for (const std::vector<float>& own : slopes) {
    for (int term = 0; term < terms::kCount; ++term) total[term] += own[term];
  }
  const std::vector<float> shared = shared_.moves_for(std::move(total));
  for_ranges(kPhases, 1, [&](std::size_t phase, std::size_t) {
    const std::vector<float> own = levels_[phase].moves_for(std::move(slopes[phase]));
    for (int term = 0; term < terms::kCount; ++term)
      weights_.phases[phase][term] -= rate * (shared[term] + own[term] / 2);
  });
}

}  // namespace taquin
