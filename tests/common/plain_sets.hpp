#pragma once

#include <algorithm>
#include <deque>

#include "common/plain_search.hpp"
#include "common/random_shapes.hpp"
#include "taquin/goal.hpp"

namespace taquin::testing {

/// A goal that is a set, with the distances of a plain search that knows only faces.
struct PlainSet {
  Shape shape;
  std::vector<Face> held;    ///< the faces of a board
  std::vector<Face> wanted;  ///< by cell

  /// Faces that the goal does not name all look the same.
  [[nodiscard]] Key seen(const std::vector<Face>& faces) const {
    Key key;
    for (const Face face : faces)
      key += static_cast<char>(face == kBlank || std::ranges::count(wanted, face) > 0 ? face : kStar);
    return key;
  }

  [[nodiscard]] Distances distances(bool multi = false) const {
    Distances found;
    std::deque<Key> queue;
    Key key = seen(held);
    std::ranges::sort(key);
    do {
      if (std::ranges::equal(key, wanted, [](char face, Face its) {
            return its == kStar || face == static_cast<char>(its);
          }))
        found[queue.emplace_back(key)] = 0;
    } while (std::ranges::next_permutation(key).found);
    for (; !queue.empty(); queue.pop_front()) {
      for (const Key& next : plain_neighbours(shape, queue.front(), multi)) {
        if (found.emplace(next, found[queue.front()] + 1).second) queue.push_back(next);
      }
    }
    return found;
  }

  [[nodiscard]] Board random_board(Random& random) const {
    std::vector<Face> faces = held;
    random.shuffle(std::span(faces));
    return Board::of_faces(shape, faces);
  }
  [[nodiscard]] Goal goal() const { return {wanted, Board::of_faces(shape, held)}; }
};

/// By turns: distinct, alike and lettered tiles; with no, few and many free cells; on every kind of shape.
inline PlainSet random_set(int turn, Random& random) {
  constexpr std::array kNames{"2x2",   "2x3",    "1x6",       "3x3",       "2x4",      "3x3:walls=4",
                              "2x2x2", "theta0", "2x3:torus", "3x3:torus", "1x7:torus"};
  const std::size_t choice = turn % (kNames.size() + 3);
  const int cells = 5 + static_cast<int>(random.below(4));
  PlainSet set{choice < kNames.size()    ? Shape::parse(kNames[choice])
               : choice == kNames.size() ? with_random_walls({3, 3}, 2, random)
                                         : random_graph(cells, static_cast<int>(random.below(4)), random)};
  const int tiles = set.shape.cells() - 1;
  const auto kinds = 1 + random.below(std::min(tiles, 6));
  for (int tile = 0; tile <= tiles; ++tile) {
    const auto kind = static_cast<int>(random.below(kinds));
    set.held.push_back(tile == 0 ? kBlank : turn % 3 == 0 ? tile : turn % 3 == 1 ? 1 + kind : -('A' + kind));
  }
  if (turn % 3 == 1) set.held.back() = set.held[1];  // else they might be distinct, with gaps
  set.wanted = set.held;
  random.shuffle(std::span(set.wanted));
  const auto stars = random.below(2) == 0 ? random.below(3) : random.below(tiles + 2);
  std::fill_n(set.wanted.begin(), turn % 3 == 0 ? std::max<std::uint64_t>(stars, tiles > 7 ? 3 : 2) : stars,
              kStar);
  random.shuffle(std::span(set.wanted));
  return set;
}

}  // namespace taquin::testing
