#pragma once

#include <cstdint>
#include <vector>

#include "board/packing/order.hpp"

namespace taquin {

/// A chunk holds every order of the low tiles. The slots of the other tiles, the placed ones, choose
/// the chunk; this class numbers those choices.
///
/// With twins, the two lowest placed tiles count as alike. Exchanging them changes a board's parity,
/// so with no odd cycle at most one of two boards that then look alike is reachable, and a census needs half
/// the room.
class Placements {
 public:
  /// Twins are granted only where they leave a whole word of chunk tiles.
  Placements(int tiles, bool want_twins);

  [[nodiscard]] int tiles() const { return tiles_; }
  [[nodiscard]] int chunk_tiles() const { return chunk_tiles_; }
  [[nodiscard]] bool has_twins() const { return twins_; }
  [[nodiscard]] std::uint64_t size() const;

  [[nodiscard]] std::uint64_t rank(const Order& order) const;
  /// The whole order that has this placement and this order of the chunk tiles. Twins come ascending.
  [[nodiscard]] Order unrank(std::uint64_t rank, const Order& chunk_order) const;
  /// By placement and word of a chunk: that word of the whole order. For a table's few tiles, and no twins.
  [[nodiscard]] std::vector<std::uint16_t> words_of_orders() const;

 private:
  [[nodiscard]] int first_distinct() const { return chunk_tiles_ + (twins_ ? 2 : 0); }

  int tiles_;
  bool twins_;
  int chunk_tiles_;
};

}  // namespace taquin
