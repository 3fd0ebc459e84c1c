#pragma once

#include "bfs/layer_search.hpp"
#include "distributed/checkpoint.hpp"

namespace taquin {

/// Drives a search from its start or its checkpoint, a layer at a time, and saves it when that is due.
class LayerCount {
 public:
  /// `search` names the kind of search in its checkpoint, which is opened at once.
  LayerCount(const Goal& goal, const CensusOptions& options, std::string_view search,
             Communicator& communicator);

  /// The result has no antipodes.
  Census run(LayerSearch& search, const Limits& limits);
  /// For a stop in work that follows the search.
  void save(const LayerSearch& search, const Limits& limits);

 private:
  void add_layer(std::uint64_t count, const Limits& limits);
  [[nodiscard]] bool is_at_max_depth() const;

  Shape shape_;
  const CensusOptions& options_;
  Communicator& communicator_;
  std::optional<Checkpoint> checkpoint_;
  double total_;  ///< for progress and --max-depth only: a search runs until a layer is empty
  std::uint64_t starts_;
  double seen_ = 0;
  Census census_;
};

}  // namespace taquin
