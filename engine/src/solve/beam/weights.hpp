#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "solve/beam/displacements.hpp"
#include "support/memory/huge_buffer.hpp"

// The learned ranking of a board is a sum over its tiles' ways and its 2x2 squares. Lower is nearer. A board
// that scores kScoreUnit less is e times as likely to lie on the best path.

namespace taquin {

inline constexpr int kScoreUnit = 128;

/// The weights change as a board nears its goal. A phase ends when the tiles' mean distance falls below
/// its entry here.
inline constexpr std::array kPhaseEnds{9.5, 5.8, 3.6, 2.3, 1.5, 0.95, 0.5, 0.0};
inline constexpr int kPhases = kPhaseEnds.size();

/// Where each kind of term lies among the weights of one phase.
namespace terms {

inline constexpr int kNear = 6;  ///< ways of fewer steps on each axis have weights of their own
inline constexpr int kPowers = 0;
inline constexpr int kFromCentre = kPowers + 3;
inline constexpr int kByKind = kFromCentre + 3;
inline constexpr int kBySteps = kByKind + (Displacement::kBlankKind + 1) * kNear;
inline constexpr int kTriples = kBySteps + 2 * kNear * kNear * kNear;
inline constexpr int kCoarse = kTriples + squares::kClasses * squares::kClasses * squares::kClasses;
inline constexpr int kCount = kCoarse + squares::kCoarseClasses * squares::kCoarseClasses *
                                            squares::kCoarseClasses * squares::kCoarseClasses;

/// Calls `use(term, amount)`.
template <typename Use>
void of_way(const Displacement& way, Use use) {
  const auto [a, b, c] = way.steps;
  const auto length = static_cast<float>(way.length());
  const bool is_blank = way.kind == Displacement::kBlankKind;
  if (!is_blank) {
    use(kPowers, length);
    use(kPowers + 1, static_cast<float>(a * a + b * b + c * c) / 8);
    use(kPowers + 2, length * length / 8);
  }
  for (int power = 0; is_blank && power < 3; ++power)
    use(kFromCentre + power, static_cast<float>(way.from_centre[power]) / Displacement::kCentreUnit);
  if (a == 0) return;
  use(kByKind + way.kind * kNear, length / 2);
  use(kByKind + way.kind * kNear + std::min(way.length(), kNear - 1), 1.0F);
  if (a < kNear) use(kBySteps + (((is_blank ? kNear : 0) + a) * kNear + b) * kNear + c, 1.0F);
}

// A square's weight is the sum of these two over its eight turned and mirrored images.
constexpr int triple_of(const squares::Corners& corners) {
  return kTriples + (corners[0] * squares::kClasses + corners[1]) * squares::kClasses + corners[2];
}
constexpr int coarse_of(const squares::Corners& corners) {
  int index = 0;
  for (const int kind : corners) index = index * squares::kCoarseClasses + squares::coarse(kind);
  return kCoarse + index;
}

}  // namespace terms

/// What training gives, for one kind of board.
struct Weights {
  using Phase = std::vector<float>;  ///< by term

  /// Only by the tiles' distances and their squares.
  static Weights untrained();
  /// Throws FileError.
  static Weights of_bytes(std::string_view bytes);
  [[nodiscard]] std::string bytes() const;

  std::array<Phase, kPhases> phases;
};

/// Weights as a search reads them: in integers, and one for each square. Threads may share it.
class ScoreTables {
 public:
  explicit ScoreTables(Weights weights) : weights_(std::move(weights)) {}
  /// Those of data/rankings.
  static const ScoreTables& shipped_for(const Displacements& ways);

  [[nodiscard]] int of_way(int phase, const Displacement& way) const;
  /// By `squares::index_of`. It is made when it is first asked for.
  [[nodiscard]] const std::int16_t* of_squares(int phase) const;

 private:
  Weights weights_;
  mutable std::array<std::once_flag, kPhases> once_;
  mutable std::array<HugeBuffer<std::int16_t>, kPhases> squares_;
};

}  // namespace taquin
