#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "support/io/record_file.hpp"
#include "taquin/census.hpp"

namespace taquin {

struct FrontierOptions {
  Metric metric = Metric::single;
  /// Keeps every layer and every board, so that paths can be traced. Otherwise only the last two layers
  /// are kept, with one board for each class of mirror images.
  bool keep_paths = false;
  const Board* start = nullptr;  ///< in place of the boards that meet the goal
};

/// Breadth-first search that stores packed boards, as a goal tells them apart, for shapes of 2 to 64 cells.
class Frontier {
 public:
  Frontier() = default;
  Frontier(const Frontier&) = delete;
  Frontier& operator=(const Frontier&) = delete;
  virtual ~Frontier() = default;

  /// Returns the number of boards in the next layer. The last layer of a search need only be counted,
  /// which saves storing the largest. Throws MemoryError and Stopped.
  virtual std::uint64_t advance(const Limits& limits, bool only_count) = 0;

  [[nodiscard]] virtual int depth() const = 0;
  [[nodiscard]] virtual std::uint64_t stored_in_layer() const = 0;
  [[nodiscard]] virtual std::uint64_t generated() const = 0;

  /// Visits the boards of the layer before the latest, from many threads.
  virtual void for_each_expanded(const std::function<void(const Board&)>& visit) const = 0;

  /// The last two layers, as part of a checkpoint.
  virtual void save(RecordWriter& writer) const = 0;
  /// For a search that has not yet advanced. Throws MemoryError.
  virtual void restore(RecordReader& reader, int depth, const Limits& limits) = 0;

  /// With keep_paths: a board in the latest layers of both this search and another on the same shape.
  [[nodiscard]] virtual std::optional<Board> meet(const Frontier& other, const Limits& limits) const = 0;
  /// With keep_paths: the moves from a board of the latest layer back to the start.
  [[nodiscard]] virtual Moves way_back(Board board) const = 0;
};

[[nodiscard]] std::unique_ptr<Frontier> make_frontier(const Goal& goal, FrontierOptions options);
/// Throws MemoryError.
void require_room_for_starts(const Goal& goal, const Limits& limits);

}  // namespace taquin
