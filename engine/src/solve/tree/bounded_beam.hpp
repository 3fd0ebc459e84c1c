#pragma once

#include <functional>
#include <optional>

#include "solve/tree/search_tree.hpp"

namespace taquin {

/// Roughly what each node of a beam's width takes, with its children and its history.
[[nodiscard]] std::size_t bounded_beam_bytes_per_node(const SearchTree& tree, int length);

/// A beam search within a tree's bounds: at each depth it keeps the `width` nodes that look nearest to the
/// target. Returns the moves from the root to the target, if it gets there. `check_in` takes the counts of
/// any thread, and may throw.
[[nodiscard]] std::optional<Moves> bounded_beam(const SearchTree& tree, Bounds bounds, std::size_t width,
                                                const std::function<void(NodeCounts)>& check_in);

}  // namespace taquin
