#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "pdb/kinds/pattern_index.hpp"

namespace taquin {

/// An additive entry that no moves reach. Every true value is below it.
inline constexpr int kUnreachable = 255;

/// How many entries have each value.
using Histogram = std::array<std::uint64_t, kUnreachable + 1>;

/// A table of any kind, read-only once built. ExactTable and MergedIndex read the bytes of their kinds, and
/// the members below read those of a pattern.
///
/// A move of a pattern tile changes a zero-aware value by exactly one. Whoever knows the old value can
/// therefore tell the new one from its bit 1, and only that bit is stored (Clausecker and Reinefeld, 2019).
struct Table {
  TableKey key;
  std::shared_ptr<const PatternIndex> index;  ///< of a pattern
  HugeBuffer<std::uint8_t> bytes;
  Histogram histogram{};       ///< of a pattern
  std::uint64_t checksum = 0;  ///< of `bytes`, once the table has come from a cache

  /// Only a zero-aware table's size is in doubt until it has an index.
  static double estimate_bytes(const TableKey& key);
  /// What `bytes` must hold for the key and the index.
  [[nodiscard]] std::uint64_t byte_count() const;

  /// What the steps of its index may come to take.
  [[nodiscard]] std::uint64_t step_bytes() const;
  /// Beside one in a table of usual size. Those of a far larger one seldom find a cache.
  [[nodiscard]] double cost_of_lookup() const { return bytes.size() < 300'000'000 ? 1 : 2; }

  /// Whether the zero-aware entry one move from a value is higher, given the byte that holds it.
  static bool rises(int old_value, std::uint8_t byte, std::uint64_t entry) {
    return ((byte >> entry % 8 ^ (old_value + 1) >> 1) & 1) == 0;
  }

  /// The value of an entry that is one move from a state of `old_value`.
  [[nodiscard]] int value_at(std::uint64_t entry, int old_value) const {
    if (key.kind == TableKind::additive) return bytes[entry];
    return old_value - 1 + 2 * static_cast<int>(rises(old_value, bytes[entry / 8], entry));
  }

  /// The value of a state that can reach the pattern. A zero-aware table finds it by walking downhill,
  /// and throws FileError if that leads nowhere.
  [[nodiscard]] int value(PatternState state, Cell blank) const;
};

/// Throws the LimitError that building would, as far as that is known without an index.
void require_buildable(const TableKey& key, const Limits& limits);

/// `index` is null unless the key is a pattern. Throws LimitError if it cannot fit, and Stopped.
[[nodiscard]] Table build_table(const TableKey& key, std::shared_ptr<const PatternIndex> index,
                                const Limits& limits);

/// Throws FileError unless a pattern's entries obey their local invariants: 0 only at home, a lower neighbour
/// everywhere else, and for zero-aware tables a difference of exactly 1 to every neighbour. It reads the
/// entries along a seeded random walk, through the solver's index and none of the builder's code.
void check_invariants(const Table& table, const Limits& limits);

}  // namespace taquin
