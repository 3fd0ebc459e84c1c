#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "taquin/census.hpp"

namespace taquin {

class Checkpoint;
class RecordWriter;

/// A breadth-first search that a census drives a layer at a time.
class LayerSearch {
 public:
  LayerSearch() = default;
  LayerSearch(const LayerSearch&) = delete;
  LayerSearch& operator=(const LayerSearch&) = delete;
  virtual ~LayerSearch() = default;

  /// The size of the next layer, which is 0 past the last, or nothing if the search had to stop.
  virtual std::optional<std::uint64_t> advance(const Limits& limits) = 0;

  /// The boards of the last layer, once `advance` has returned 0 in a search that was to find them.
  [[nodiscard]] virtual std::vector<Board> antipodes() const {
    throw std::logic_error("this search lists no antipodes");
  }

  /// Whether what `save` writes now would be enough to go on from.
  [[nodiscard]] virtual bool can_save() const { return false; }
  /// Whether the next layer may leave nothing to save.
  [[nodiscard]] virtual bool is_last_chance(const Limits& /*limits*/) const { return false; }
  virtual void save(RecordWriter& /*writer*/) const {}
  /// For a search that has not yet advanced.
  virtual void restore(Checkpoint& /*checkpoint*/, const Limits& /*limits*/) {}
};

/// On a line only the blank's cell changes, so this takes lines of any length.
[[nodiscard]] std::unique_ptr<LayerSearch> make_line_search(const Board& start, Metric metric);

/// Stores the last layers as packed boards, so it goes some way into spaces of any size.
[[nodiscard]] std::unique_ptr<LayerSearch> make_frontier_search(const Goal& goal,
                                                                const CensusOptions& options,
                                                                const Limits& limits);

/// The cohort sweep, at about one bit a board for the single-tile metric.
[[nodiscard]] std::unique_ptr<LayerSearch> make_sweep_search(const Goal& goal, const CensusOptions& options,
                                                             Communicator& communicator);

}  // namespace taquin
