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

/// A pattern database, read-only once built.
///
/// A move of a pattern tile changes a zero-aware value by exactly one. Whoever knows the old value can
/// therefore tell the new one from its bit 1, and only that bit is stored (Clausecker and Reinefeld, 2019).
struct Table {
  Pattern pattern;
  std::shared_ptr<const PatternIndex> index;
  HugeBuffer<std::uint8_t> bytes;
  Histogram histogram{};
  std::uint64_t checksum = 0;  ///< of `bytes`, once the table has come from a cache

  static std::uint64_t byte_count(const PatternIndex& index, TableKind kind) {
    return index.entries(kind) / (kind == TableKind::zero_aware ? 8 : 1);
  }
  /// For sizes that are not worth indexing, and before they are.
  static double estimate_bytes(const Pattern& pattern);

  /// Whether the zero-aware entry one move from a value is higher, given the byte that holds it.
  static bool rises(int old_value, std::uint8_t byte, std::uint64_t entry) {
    return ((byte >> entry % 8 ^ (old_value + 1) >> 1) & 1) == 0;
  }

  /// The value of an entry that is one move from a state of `old_value`.
  [[nodiscard]] int value_at(std::uint64_t entry, int old_value) const {
    if (pattern.kind == TableKind::additive) return bytes[entry];
    return old_value - 1 + 2 * static_cast<int>(rises(old_value, bytes[entry / 8], entry));
  }

  /// The same for the entry of `state`.
  [[nodiscard]] int value_after(int old_value, PatternState state, Cell blank) const {
    return value_at(pattern.kind == TableKind::additive ? index->entry<TableKind::additive>(state, blank)
                                                        : index->entry<TableKind::zero_aware>(state, blank),
                    old_value);
  }

  /// The value of a state that can reach the pattern. A zero-aware table finds it by walking downhill,
  /// and throws FileError if that leads nowhere.
  [[nodiscard]] int value(PatternState state, Cell blank) const;
};

}  // namespace taquin
