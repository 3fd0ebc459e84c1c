#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solve/beam/weights.hpp"

namespace taquin {

/// What the rankers of flat boards and of cubes share: the phase, and a board's score from scratch.
template <typename TileType>
class LearnedRanker {
 public:
  using Tile = TileType;

  LearnedRanker(const Displacements& ways, const ScoreTables& tables)
      : ways_(ways), tables_(tables), row_(ways.cells()), costs_(ways.ways().size() + row_) {}

  [[nodiscard]] static constexpr std::size_t memo_bytes() { return 0; }
  [[nodiscard]] int phase() const { return phase_; }

  /// Moves on to the phase for a sum of the tiles' distances. Returns whether scores have changed.
  bool adapt_to(int distance) {
    int phase = std::max(phase_, 0);
    while (distance < kPhaseEnds[phase] * row_) ++phase;
    if (phase == phase_) return false;
    phase_ = phase;
    squares_ = tables_.of_squares(phase);
    for (std::size_t at = 0; at < ways_.ways().size(); ++at)
      costs_[at] = tables_.of_way(phase, ways_.ways()[at]);
    return true;
  }

  [[nodiscard]] int score(const Tile* tiles) const {
    int sum = 0;
    for (Cell cell = 0; cell < row_; ++cell) sum += costs_[cell * row_ + tiles[cell]];
    ways_.for_each_square(tiles, [&](int square) { sum += squares_[square]; });
    return sum;
  }

  static void follow(Tile* /*tiles*/, Cell /*from*/, Cell /*to*/) {}

 protected:
  [[nodiscard]] const Displacements& ways() const { return ways_; }
  [[nodiscard]] int row() const { return row_; }
  [[nodiscard]] int square(int a, int b, int c, int d) const {
    return squares_[squares::index_of(a, b, c, d)];
  }
  [[nodiscard]] const std::int16_t* square_scores() const { return squares_; }
  /// What the ways of a tile and the blank gain as they change places.
  [[nodiscard]] int way_change(int tile, Cell from, Cell to) const {
    const int* before = &costs_[from * row_];
    const int* after = &costs_[to * row_];
    return after[tile] - before[tile] + before[blank_] - after[blank_];
  }

 private:
  const Displacements& ways_;
  const ScoreTables& tables_;
  int row_;
  int blank_ = ways_.blank_home();
  int phase_ = -1;
  std::vector<int> costs_;  ///< by cell and tile
  const std::int16_t* squares_ = nullptr;
};

/// A square and its images weigh the same. So each board is seen turned, as if the blank had just gone up,
/// and its three children are scored with no branch.
template <typename Tile>
class FlatRanker : public LearnedRanker<Tile> {
 public:
  FlatRanker(const Displacements& ways, const ScoreTables& tables)
      : LearnedRanker<Tile>(ways, tables), frames_(4 * ways.cells()) {
    const Displacements::Plane& plane = ways.planes().front();
    for (int step = 0; step < 4; ++step) {
      const int symmetry = kTurnsUp[step];
      classes_[step].resize(plane.classes.size());
      std::ranges::transform(plane.classes, classes_[step].begin(),
                             [&](int kind) { return squares::kTurnedClass[symmetry][kind]; });
      for (int place = 0; place < 25; ++place) {
        const squares::Offset offset = squares::way_of(place);
        const int seen = squares::class_of(squares::turned(symmetry, offset));
        for (Cell cell = 0; cell < ways.cells(); ++cell) {
          const Cell beside = ways.beside(cell, plane, offset);
          frames_[4 * cell + step][seen] = {static_cast<std::uint32_t>(beside * ways.cells()),
                                            static_cast<std::uint16_t>(beside)};
        }
      }
    }
  }

  /// Calls `emit(step, score, is_legal)` for each step but the one that undoes `last`.
  template <typename Emit>
  [[gnu::flatten, gnu::always_inline]] void expand(const Tile* tiles, Cell blank, int last, int score,
                                                   int /*moves_left*/, Emit emit) const {
    const Frame& frame = frames_[4 * blank + last];
    const std::uint8_t* classes = classes_[last].data();
    const int row = this->row();
    const auto cell = [&](int down, int right) -> Cell {
      return frame[squares::class_of({down, right})].cell;
    };
    const auto at = [&](int down, int right) -> Index {
      const Place& place = frame[squares::class_of({down, right})];
      return classes[std::size_t{place.row} + tiles[place.cell]];
    };
    // An index is a sum over the corners, so a square with one corner changed is one addition away.
    constexpr Index kNorthWest = squares::index_of(1, 0, 0, 0);
    constexpr Index kNorthEast = squares::index_of(0, 1, 0, 0);
    constexpr Index kSouthWest = squares::index_of(0, 0, 1, 0);
    constexpr Index kSouthEast = 1;
    const auto from = [&](Index a, Index b, Index c, Index d) {
      return this->square_scores() + (kNorthWest * a + kNorthEast * b + kSouthWest * c + kSouthEast * d);
    };
    const Index north = at(-1, 0);
    const Index west = at(0, -1);
    const Index east = at(0, 1);
    const std::array round{from(at(-1, -1), north, west, 0), from(north, at(-1, 1), 0, east),
                           from(west, 0, at(1, -1), at(1, 0)), from(0, east, at(1, 0), at(1, 1))};
    const auto sum_round = [&](Index centre, Index a, Index b, Index c, Index d) {
      return round[0][kSouthEast * centre + a] + round[1][kSouthWest * centre + b] +
             round[2][kNorthEast * centre + c] + round[3][kNorthWest * centre + d];
    };
    score -= sum_round(squares::kBlankClass, 0, 0, 0, 0);
    const auto vacated = [](const std::int16_t* square, Index corner, Index was) {
      return square[corner * squares::kBlankClass] - square[corner * was];
    };
    const auto arrival = [&](int down, int right) -> Index {
      return classes[blank * row + tiles[cell(down, right)]];
    };
    const auto child = [&](Cell next, int squares_change) {
      return std::pair(score + squares_change + this->way_change(tiles[next], next, blank), next != row);
    };

    Index gap = squares::kBlankClass - north;
    const auto ahead =
        child(cell(-1, 0), sum_round(arrival(-1, 0), kNorthEast * gap, kNorthWest * gap, 0, 0) +
                               vacated(from(at(-2, -1), at(-2, 0), at(-1, -1), 0), kSouthEast, north) +
                               vacated(from(at(-2, 0), at(-2, 1), 0, at(-1, 1)), kSouthWest, north));
    gap = squares::kBlankClass - west;
    const auto left =
        child(cell(0, -1), sum_round(arrival(0, -1), kSouthWest * gap, 0, kNorthWest * gap, 0) +
                               vacated(from(at(-1, -2), at(-1, -1), at(0, -2), 0), kSouthEast, west) +
                               vacated(from(at(0, -2), 0, at(1, -2), at(1, -1)), kNorthEast, west));
    gap = squares::kBlankClass - east;
    const auto right =
        child(cell(0, 1), sum_round(arrival(0, 1), 0, kSouthEast * gap, 0, kNorthEast * gap) +
                              vacated(from(at(-1, 1), at(-1, 2), 0, at(0, 2)), kSouthWest, east) +
                              vacated(from(0, at(0, 2), at(1, 1), at(1, 2)), kNorthWest, east));
    emit(last, ahead.first, ahead.second);
    emit(~last & 2, left.first, left.second);
    emit((~last & 2) + 1, right.first, right.second);
  }

 private:
  /// For up, down, left and right: a symmetry that makes it up, and keeps the lower side on the left.
  static constexpr std::array kTurnsUp{0, 1, 4, 6};
  using Index = std::ptrdiff_t;
  struct Place {
    std::uint32_t row;  ///< where its classes start
    std::uint16_t cell;
  };
  using Frame = std::array<Place, 25>;  ///< the cells round the blank, in turned reading order

  std::vector<Frame> frames_;                         ///< by cell and last step
  std::array<std::vector<std::uint8_t>, 4> classes_;  ///< by last step, and then by cell and tile
};

/// Scores a move as two changes, each of one cell and the squares round it in every plane.
template <typename Tile>
class CubeRanker : public LearnedRanker<Tile> {
 public:
  CubeRanker(const Displacements& ways, const ScoreTables& tables)
      : LearnedRanker<Tile>(ways, tables), rings_(ways.cells()) {
    for (Cell cell = 0; cell < ways.cells(); ++cell) {
      for (int plane = 0; plane < kPlanes; ++plane) {
        for (int place = 0; place < 9; ++place)
          rings_[cell][plane][place] =
              ways.beside(cell, ways.planes()[plane], {place / 3 - 1, place % 3 - 1});
      }
    }
  }

  template <typename Emit>
  void expand(Tile* tiles, Cell blank, int last, int score, int /*moves_left*/, Emit emit) const {
    const Displacements& ways = this->ways();
    const Tile gap = tiles[blank];
    const Neighbourhood round_blank = neighbourhood(tiles, blank);
    score -= sum(round_blank, blank, gap);
    for (int step = 0; step < 2 * kPlanes; ++step) {
      const Cell from = ways.steps().after(blank, step);
      if (from == ways.steps().wall() || step == (last ^ 1)) continue;
      const Tile tile = tiles[blank] = tiles[from];
      const Neighbourhood round_tile = neighbourhood(tiles, from);
      emit(step,
           score + sum(round_blank, blank, tile) + sum(round_tile, from, gap) - sum(round_tile, from, tile) +
               this->way_change(tile, from, blank),
           true);
    }
    tiles[blank] = gap;
  }

 private:
  static constexpr int kPlanes = 3;
  template <typename T>
  using ByPlaneAndPlace = std::array<std::array<T, 9>, kPlanes>;
  using Neighbourhood = ByPlaneAndPlace<int>;

  [[nodiscard]] int class_in(int plane, Cell cell, int tile) const {
    return this->ways().planes()[plane].classes[cell * this->row() + tile];
  }

  [[nodiscard]] Neighbourhood neighbourhood(const Tile* tiles, Cell centre) const {
    Neighbourhood classes;
    for (int plane = 0; plane < kPlanes; ++plane) {
      for (int place = 0; place < 9; ++place) {
        const Cell cell = rings_[centre][plane][place];
        classes[plane][place] = class_in(plane, cell, tiles[cell]);
      }
    }
    return classes;
  }

  /// Of the squares round a cell, if that held `tile`.
  [[nodiscard]] int sum(const Neighbourhood& classes, Cell centre, int tile) const {
    int total = 0;
    for (int plane = 0; plane < kPlanes; ++plane) {
      const auto& at = classes[plane];
      const int own = class_in(plane, centre, tile);
      total += this->square(at[0], at[1], at[3], own) + this->square(at[1], at[2], own, at[5]) +
               this->square(at[3], own, at[6], at[7]) + this->square(own, at[5], at[7], at[8]);
    }
    return total;
  }

  std::vector<ByPlaneAndPlace<std::uint16_t>> rings_;  ///< by cell
};

}  // namespace taquin
