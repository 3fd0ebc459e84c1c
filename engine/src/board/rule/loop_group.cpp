#include "board/rule/loop_group.hpp"

#include <deque>
#include <numeric>

#include "board/graphs/paths.hpp"

namespace taquin {
namespace {

Permutation effect_of(const Moves& moves, const Shape& shape, Cell blank, std::span<const Cell> cells) {
  std::map<Cell, int> origins;  // by cell: the slot that its tile came from
  for (int slot = 0; slot < std::ssize(cells); ++slot) origins[cells[slot]] = slot;
  for (const Move move : moves) {
    const Cell next = shape.neighbour(blank, move).value_or(blank);
    origins[blank] = origins[next];
    blank = next;
  }
  Permutation effect(cells.size());
  for (int slot = 0; slot < std::ssize(cells); ++slot) effect[origins[cells[slot]]] = slot;
  return effect;
}

}  // namespace

bool is_even(Permutation permutation) {
  bool even = true;
  for (int slot = 0; slot < std::ssize(permutation); ++slot) {
    for (; permutation[slot] != slot; even = !even)
      std::swap(permutation[slot], permutation[permutation[slot]]);
  }
  return even;
}

Loop Loop::then(const Loop& next) const {
  Loop both = *this;
  for (int& slot : both.effect) slot = next.effect[slot];
  for (const Move move : next.moves) extend(both.moves, move);
  return both;
}

Loop Loop::inverse() const {
  Loop back{effect, reversed(moves)};
  for (int slot = 0; slot < std::ssize(effect); ++slot) back.effect[effect[slot]] = slot;
  return back;
}

std::vector<Loop> generating_loops(const Shape& shape, Cell root, std::span<const Cell> cells) {
  std::map<Cell, Moves> ways{{root, {}}};
  std::vector<Loop> loops;
  for (std::deque<Cell> queue{root}; !queue.empty(); queue.pop_front()) {
    for (const Move move : shape.moves()) {
      const auto next = shape.neighbour(queue.front(), move);
      if (!next || std::ranges::find(cells, *next) == cells.end()) continue;
      Moves walk = ways[queue.front()];
      walk.push_back(move);
      if (ways.try_emplace(*next, walk).second) {
        queue.push_back(*next);
      } else if (std::ranges::find(queue, *next) != queue.end()) {  // else its other end has seen the edge
        for (const Move back : reversed(ways[*next])) walk.push_back(back);
        loops.push_back({effect_of(walk, shape, root, cells), walk});
        loops.push_back(loops.back().inverse());
      }
    }
  }
  return loops;
}

std::map<Permutation, Moves> group_of(std::span<const Loop> generators) {
  Loop identity{Permutation(generators.front().effect.size())};
  std::iota(identity.effect.begin(), identity.effect.end(), 0);
  std::map<Permutation, Moves> group{{identity.effect, {}}};
  for (std::deque<Loop> queue{identity}; !queue.empty(); queue.pop_front()) {
    for (const Loop& generator : generators) {
      Loop next = queue.front().then(generator);
      if (group.try_emplace(next.effect, next.moves).second) queue.push_back(std::move(next));
    }
  }
  return group;
}

}  // namespace taquin
