#pragma once

#include <memory>

#include "bfs/sweep/kernel/word.hpp"
#include "bfs/sweep/stage.hpp"
#include "pdb/kinds/table.hpp"
#include "taquin/heuristic.hpp"
#include "taquin/metric.hpp"

namespace taquin {

/// Every board's distance from one goal, modulo 4. That tells which neighbours are nearer, so a walk downhill
/// gives the rest. Where each move changes the parity, only bit 1 is stored.
class ExactTable {
 public:
  /// Up to kMaxExactCells, or for a set that a sweep takes.
  [[nodiscard]] static bool fits(const Goal& goal);
  /// Throws LimitError unless it fits.
  static TableView view_of(const Goal& goal, Metric metric);
  ExactTable(const Goal& goal, const TableView& view, std::shared_ptr<const Table> table);

  struct Entry {
    BitAddress address;
    int parity = 0;  ///< of the distance, where that is not stored
  };

  /// For a board that can reach the goal. It starts to fetch the residue, or the distance, so that several
  /// waits can overlap.
  [[nodiscard]] Entry find(Tiles tiles, bool wants_distance = false) const;
  [[nodiscard]] int residue(const Entry& entry) const { return low_bits(entry, 2); }
  [[nodiscard]] int residue(Tiles tiles) const { return residue(find(tiles)); }
  [[nodiscard]] int distance(Tiles tiles, const Entry& entry) const;
  [[nodiscard]] int distance(Tiles tiles) const { return distance(tiles, find(tiles, true)); }
  /// A cheapest solution. Throws FileError if the table has no way down.
  [[nodiscard]] Moves way_down(Board board) const;
  [[nodiscard]] const Goal& goal() const { return stage_.goal(); }
  /// Whether a Layer has each board that the goal tells apart just once.
  [[nodiscard]] bool has_layers() const { return is_deep() && stage_.copies() == 1; }
  [[nodiscard]] Metric metric() const { return metric_; }
  [[nodiscard]] std::uint64_t bytes() const { return table_->bytes.size(); }
  [[nodiscard]] bool is_deep() const { return table_->key.is_deep; }

  /// The boards at one distance above 0, in a fixed order. The table must have layers, and outlive this.
  class Layer {
   public:
    Layer(const ExactTable& table, int distance);
    [[nodiscard]] std::uint64_t size() const { return before_.back(); }
    [[nodiscard]] Board operator[](std::uint64_t index) const;

   private:
    [[nodiscard]] Word members(ChunkId chunk, int word) const;

    const ExactTable& table_;
    int distance_;
    std::vector<std::uint64_t> before_;  ///< by chunk: how many lie in the earlier ones
  };

 private:
  /// The low `bits` of a board's distance.
  [[nodiscard]] int low_bits(const Entry& entry, int bits) const;
  [[nodiscard]] const std::uint8_t* bytes_at(ChunkId chunk, int bit, std::uint64_t word) const;
  [[nodiscard]] Word word_at(ChunkId chunk, int bit, std::uint64_t word) const;

  Stage stage_;
  Metric metric_;
  std::shared_ptr<const Table> table_;
  ChunkSpace space_;
  int first_bit_;  ///< of a distance that the table holds
  int planes_;     ///< and how many
};

[[nodiscard]] double exact_table_bytes(const TableKey& key);
[[nodiscard]] HugeBuffer<std::uint8_t> build_exact_table(const TableKey& key, const Limits& limits);

}  // namespace taquin
