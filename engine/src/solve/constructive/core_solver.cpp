#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "board/graphs/paths.hpp"
#include "solve/constructive/ears.hpp"
#include "taquin/random.hpp"

// After Kornhauser, Miller and Spirakis (1984): one loop that turns just three tiles is enough, since other
// loops can bring any three to it and take them back.
namespace taquin {
namespace {

using Triple = std::array<int, 3>;

std::vector<int> moved_slots(const Loop& loop) {
  std::vector<int> slots;
  for (int slot = 0; slot < std::ssize(loop.effect); ++slot) {
    if (loop.effect[slot] != slot) slots.push_back(slot);
  }
  return slots;
}

/// The commutator of two rings that meet turns three tiles, or exchanges two pairs. Two such double exchanges
/// that overlap rightly turn three, at least when they are made twice.
Loop three_cycle(std::span<const Loop> generators, const Limits& limits) {
  Random random(1);
  const auto any = [&]() -> const Loop& { return generators[random.below(generators.size())]; };
  for (int tries = 0;; ++tries) {
    throw_if_stopped(limits);
    const Loop& a = any();
    const Loop& b = any();
    const Loop commutator = a.then(b).then(a.inverse()).then(b.inverse());
    Loop shift = any();
    for (int length = 0; length < tries / 8; ++length) shift = shift.then(any());
    const Loop product = commutator.then(shift).then(commutator).then(shift.inverse());
    for (const Loop& loop : {commutator, product, product.then(product)}) {
      if (moved_slots(loop).size() == 3) return loop;
    }
  }
}

/// Turns any three tiles.
class TripleTurner {
 public:
  TripleTurner(std::span<const Loop> generators, const Limits& limits)
      : generators_(generators),
        turn_(three_cycle(generators, limits)),
        slots_(turn_.effect.size()),
        ways_(slots_ * slots_ * slots_, kUnknown) {
    const int first = moved_slots(turn_).front();
    std::vector<Triple> layer{{first, turn_.effect[first], turn_.effect[turn_.effect[first]]}};
    way(layer.front()) = kThere;
    while (!layer.empty()) {
      throw_if_stopped(limits);
      for (const Triple& triple : std::exchange(layer, {})) {
        for (std::size_t at = 0; at < generators.size(); ++at) {
          const Triple next = after(triple, generators[at]);
          if (way(next) != kUnknown) continue;
          way(next) = static_cast<std::int16_t>(at ^ 1);  // the inverse leads back
          layer.push_back(next);
        }
      }
    }
  }

  /// Takes the tile of each slot to the next, and that of the last to the first.
  Loop turn(Triple triple) {
    Loop set_up = turn_.then(turn_.inverse());
    while (way(triple) != kThere) {
      set_up = set_up.then(generators_[way(triple)]);
      triple = after(triple, generators_[way(triple)]);
    }
    return set_up.then(turn_).then(set_up.inverse());
  }

 private:
  static constexpr std::int16_t kUnknown = -1;
  static constexpr std::int16_t kThere = -2;

  static Triple after(const Triple& triple, const Loop& loop) {
    return {loop.effect[triple[0]], loop.effect[triple[1]], loop.effect[triple[2]]};
  }
  std::int16_t& way(const Triple& triple) {
    return ways_[(triple[0] * slots_ + triple[1]) * slots_ + triple[2]];
  }

  std::span<const Loop> generators_;
  Loop turn_;
  std::size_t slots_;
  std::vector<std::int16_t> ways_;  ///< by triple: the generator that takes it towards those of `turn_`
};

Moves turns_of_ring(const Permutation& wanted, std::span<const Loop> both_ways) {
  std::array<int, 2> slots{};  // where the first tile is, going each way
  for (int turns = 0;; ++turns) {
    for (const int way : {0, 1}) {
      Moves moves;
      for (int turn = 0; turn < turns && slots[way] == wanted.front(); ++turn) {
        for (const Move move : both_ways[way].moves) extend(moves, move);
      }
      if (slots[way] == wanted.front()) return moves;
      slots[way] = both_ways[way].effect[slots[way]];
    }
  }
}

}  // namespace

Moves loop_with_effect(const Permutation& wanted, std::span<const Loop> generators, const Limits& limits) {
  constexpr std::size_t kSearchedSlots = 7;
  constexpr std::size_t kMostSlots = 255;
  if (generators.size() == 2) return turns_of_ring(wanted, generators);
  if (wanted.size() <= kSearchedSlots) return group_of(generators).at(wanted);
  if (wanted.size() > kMostSlots) {
    throw LimitError(fmt::format("the shortest two rings that meet have {} cells, and the limit is {}",
                                 wanted.size() + 1, kMostSlots + 1));
  }
  TripleTurner turner(generators, limits);
  // What is left to do after a loop is that loop undone, and then all that was wanted.
  Loop left{wanted};
  Moves moves;
  const auto make = [&](const Loop& loop) {
    for (const Move move : loop.moves) extend(moves, move);
    left.effect = loop.inverse().then(left).effect;
  };
  if (!is_even(wanted))
    make(*std::ranges::find_if(generators, [](const Loop& loop) { return !is_even(loop.effect); }));
  for (std::vector<int> wrong = moved_slots(left); !wrong.empty(); wrong = moved_slots(left)) {
    Triple triple{wrong.front(), left.effect[wrong.front()], left.effect[left.effect[wrong.front()]]};
    if (triple[2] == triple[0]) triple[2] = wrong[wrong[1] == triple[1] ? 2 : 1];
    make(turner.turn(triple));
  }
  return moves;
}

}  // namespace taquin
