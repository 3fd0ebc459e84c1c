#include "solve/beam/weights.hpp"

#include <algorithm>
#include <cmath>

#include "support/io/embedded.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace {

// A file has this mark, and then each phase's weights in the order of `terms`. A way's has a signed byte and
// a byte of 256ths. A square's is a signed byte, in the unit of scores.
constexpr std::string_view kWeightsMark = "TAQUINW1";

constexpr int kRow = 1 << squares::kClassBits;
using ClassCube = std::vector<std::int16_t>;  // by three classes, the last in rows of kRow

constexpr int row_of(int a, int b) { return (a * squares::kClasses + b) * kRow; }

/// For each corner, the triples of the images in which it is the one left out, by the other three corners.
std::array<ClassCube, 4> triples_without_each_corner(std::span<const std::int16_t> weights) {
  using namespace squares;
  std::array<ClassCube, 4> sums;
  sums.fill(ClassCube(row_of(kClasses, 0)));
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    int left_out = 0;
    while (turned_corner(symmetry, left_out) != 3) ++left_out;
    std::array<int, 3> strides{};
    for (int at = 0; at < 3; ++at)
      strides[at] =
          std::array{kClasses * kClasses, kClasses, 1}[turned_corner(symmetry, at < left_out ? at : at + 1)];
    const auto& image = kTurnedClass[symmetry];
    for (int a = 0; a < kClasses; ++a) {
      for (int b = 0; b < kClasses; ++b) {
        const std::int16_t* row = &weights[terms::kTriples + image[a] * strides[0] + image[b] * strides[1]];
        for (int c = 0; c < kClasses; ++c) {
          std::int16_t& sum = sums[left_out][row_of(a, b) + c];
          sum = static_cast<std::int16_t>(sum + row[image[c] * strides[2]]);
        }
      }
    }
  }
  return sums;
}

/// By three coarse classes and a fine one, with all images summed.
std::vector<std::int16_t> coarse_rows(std::span<const std::int16_t> weights) {
  using namespace squares;
  constexpr std::array kOfEachCoarse{6, 7, 8, 11, 12, 13, 16, 17, 18, kBlankClass, kWall, kOutOfPlane};
  std::vector<std::int16_t> rows;
  for (const int a : kOfEachCoarse) {
    for (const int b : kOfEachCoarse) {
      for (const int c : kOfEachCoarse) {
        std::array<std::int16_t, kCoarseClasses> sums{};
        for (int at = 0; at < kCoarseClasses * kSymmetries; ++at) {
          const Corners image = turned(at % kSymmetries, Corners{a, b, c, kOfEachCoarse[at / kSymmetries]});
          sums[at / kSymmetries] =
              static_cast<std::int16_t>(sums[at / kSymmetries] + weights[terms::coarse_of(image)]);
        }
        for (int d = 0; d < kRow; ++d) rows.push_back(sums[coarse(std::min(d, kOutOfPlane))]);
      }
    }
  }
  return rows;
}

void fill_squares(const Weights::Phase& phase, std::int16_t* table) {
  using namespace squares;
  std::vector<std::int16_t> weights(phase.size());
  std::ranges::transform(phase, weights.begin(),
                         [](float weight) { return static_cast<std::int16_t>(weight * kScoreUnit); });
  const std::array<ClassCube, 4> without = triples_without_each_corner(weights);
  const std::vector<std::int16_t> rows = coarse_rows(weights);
  for (int abc = 0; abc < kClasses * kClasses * kClasses; ++abc) {
    const int a = abc / kClasses / kClasses;
    const int b = abc / kClasses % kClasses;
    const int c = abc % kClasses;
    const int row = ((coarse(a) * kCoarseClasses + coarse(b)) * kCoarseClasses + coarse(c)) * kRow;
    std::array<std::int16_t, kRow> sums;
    for (int d = 0; d < kRow; ++d) {
      sums[d] = static_cast<std::int16_t>(rows[row + d] + without[0][row_of(b, c) + d] +
                                          without[1][row_of(a, c) + d] + without[2][row_of(a, b) + d] +
                                          without[3][row_of(a, b) + c]);
    }
    std::ranges::copy(sums, table + index_of(a, b, c, 0));
  }
}

}  // namespace

Weights Weights::untrained() {
  Phase phase(terms::kCount);
  phase[terms::kPowers] = 0.5F;
  phase[terms::kPowers + 1] = 1.5F;
  phase[terms::kPowers + 2] = 0.5F;
  Weights weights;
  weights.phases.fill(phase);
  // About what cancels the tiles' mean pull at each phase.
  for (int at = 0; at < kPhases; ++at)
    weights.phases[at][terms::kFromCentre + 1] = 0.5F + 0.6F * static_cast<float>(kPhaseEnds[at]);
  return weights;
}

Weights Weights::of_bytes(std::string_view bytes) {
  if (!bytes.starts_with(kWeightsMark) ||
      bytes.size() != kWeightsMark.size() + std::size_t{kPhases} * (terms::kCount + terms::kTriples))
    throw FileError("these are not the weights of a ranking");
  Weights weights;
  const char* next = bytes.data() + kWeightsMark.size();
  for (Phase& phase : weights.phases) {
    phase.resize(terms::kCount);
    for (int term = 0; term < terms::kCount; ++term) {
      phase[term] = static_cast<float>(static_cast<std::int8_t>(*next++));
      if (term < terms::kTriples) phase[term] += static_cast<float>(static_cast<std::uint8_t>(*next++)) / 256;
      if (term >= terms::kTriples) phase[term] /= kScoreUnit;
    }
  }
  return weights;
}

std::string Weights::bytes() const {
  std::string bytes(kWeightsMark);
  for (const Phase& phase : phases) {
    for (int term = 0; term < terms::kTriples; ++term) {
      const int fixed = static_cast<int>(std::clamp(std::rint(phase[term] * 256), -32767.0F, 32767.0F));
      bytes += {static_cast<char>(fixed >> 8), static_cast<char>(fixed)};
    }
    for (int term = terms::kTriples; term < terms::kCount; ++term)
      bytes += static_cast<char>(
          static_cast<int>(std::clamp(std::rint(phase[term] * kScoreUnit), -127.0F, 127.0F)));
  }
  return bytes;
}

const ScoreTables& ScoreTables::shipped_for(const Displacements& ways) {
  constexpr int kMostFlatCells = 121;
  const auto load = [](std::string_view name) {
    return Weights::of_bytes(std::ranges::find(embedded_rankings(), name, &EmbeddedFile::path)->text);
  };
  if (ways.planes().size() > 1) {
    static const ScoreTables cube(load("cube.weights"));
    return cube;
  }
  if (ways.cells() > kMostFlatCells) {
    static const ScoreTables large(load("large.weights"));
    return large;
  }
  static const ScoreTables flat(load("flat.weights"));
  return flat;
}

int ScoreTables::of_way(int phase, const Displacement& way) const {
  float sum = 0;
  terms::of_way(way, [&](int term, float amount) { sum += amount * weights_.phases[phase][term]; });
  return static_cast<int>(sum * kScoreUnit);
}

const std::int16_t* ScoreTables::of_squares(int phase) const {
  std::call_once(once_[phase], [&] {
    squares_[phase] = HugeBuffer<std::int16_t>(squares::kIndices);
    fill_squares(weights_.phases[phase], squares_[phase].data());
  });
  return squares_[phase].data();
}

}  // namespace taquin
