#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "taquin/board.hpp"

// Slow, obvious searches that share no code with the engine.
namespace taquin::testing {

/// A board as a byte for each cell.
using Key = std::string;
using Distances = std::unordered_map<Key, int>;

Key key_of(const Board& board);
Board board_of(const Shape& shape, const Key& key);

/// The boards one move away; with `multi`, one slide of any number of tiles away.
std::vector<Key> plain_neighbours(const Shape& shape, const Key& key, bool multi = false);

Distances plain_distances(const Board& start, bool multi = false, int max_depth = INT32_MAX);

/// Distances when only the tiles in `cells` of `goal` can be told apart or cost a move. The others are '?'.
Distances plain_pattern_distances(const Board& goal, const std::vector<Cell>& cells);

std::vector<std::uint64_t> histogram(const Distances& distances);

/// Every arrangement of a shape's tiles, solvable or not.
std::vector<Board> all_arrangements(const Shape& shape);

}  // namespace taquin::testing
