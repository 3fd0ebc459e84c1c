#include "pdb/tilings.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "pdb/catalogue.hpp"
#include "pdb/kinds/table.hpp"
#include "taquin/random.hpp"

namespace taquin {
namespace {

constexpr std::size_t kMostTilings = 2500;
constexpr std::size_t kMostPatterns = 1000;
/// Where a shape has more cuts than this, the listing stops, and the seed decides which it has seen.
constexpr std::size_t kMostListed = 100'000;

/// A connected set of cells. Its looseness is how many edges it has fewer than the most compact of its size.
struct Piece {
  CellSet cells;
  int looseness;
};

std::vector<Piece> pieces_of(const Topology& topology, CellSet open, int size) {
  std::vector<CellSet> sets{0};
  for (int grown = 0; grown < size; ++grown) {
    std::vector<CellSet> larger;
    for (const CellSet cells : sets) {
      for (const Cell cell : CellsOf(open & ~cells)) {
        if (cells == 0 || (topology.neighbours(cell) & cells) != 0) larger.push_back(cells | only(cell));
      }
    }
    std::ranges::sort(larger);
    larger.erase(std::unique(larger.begin(), larger.end()), larger.end());
    sets = std::move(larger);
  }
  std::vector<Piece> pieces;
  int most_edges = 0;
  for (const CellSet cells : sets) {
    int edges = 0;
    for (const Cell cell : CellsOf(cells)) edges += count_before(topology.neighbours(cell) & cells, cell);
    most_edges = std::max(most_edges, edges);
    pieces.push_back({cells, -edges});
  }
  for (Piece& piece : pieces) piece.looseness += most_edges;
  return pieces;
}

struct Tiling {
  std::vector<CellSet> patterns;
  int looseness = 0;
};

/// Exact cover by backtracking: the lowest cell that is left takes each piece that fits.
class Cutter {
 public:
  Cutter(std::span<const Piece> pieces, int loosest, int size, const Limits& limits)
      : size_(size), limits_(limits) {
    for (const Piece& piece : pieces) {
      if (piece.looseness <= loosest) by_lowest_[lowest(piece.cells)].push_back(piece);
    }
  }

  std::vector<Tiling> cut(CellSet cells) && {
    extend(cells, 0);
    return std::move(found_);
  }

 private:
  void extend(CellSet left, int looseness) {
    if (left == 0) {
      found_.push_back({patterns_, looseness});
      return;
    }
    if (patterns_.size() < 2) throw_if_stopped(limits_);
    for (const Piece& piece : by_lowest_[lowest(left)]) {
      if ((piece.cells & ~left) != 0 || found_.size() == kMostListed) continue;
      if (const int tiles = std::popcount(piece.cells);
          tiles != size_ && tiles != std::popcount(left) % size_)
        continue;
      patterns_.push_back(piece.cells);
      extend(left ^ piece.cells, looseness + piece.looseness);
      patterns_.pop_back();
    }
  }

  int size_;
  const Limits& limits_;
  std::array<std::vector<Piece>, kMaxTableCells> by_lowest_;
  std::vector<CellSet> patterns_;
  std::vector<Tiling> found_;
};

/// Lets ever looser pieces in, until there are enough cuts.
std::vector<Tiling> compact_tilings(const Shape& shape, Cell blank, int size, Random& random,
                                    const Limits& limits) {
  const Topology topology(shape);
  const CellSet open = topology.all() ^ only(blank);
  std::vector<Piece> pieces = pieces_of(topology, open, size);
  if (const int rest = std::popcount(open) % size; rest > 0)
    std::ranges::copy(pieces_of(topology, open, rest), std::back_inserter(pieces));
  random.shuffle(std::span(pieces));
  int loosest = 0;
  for (const Piece& piece : pieces) loosest = std::max(loosest, piece.looseness);
  std::vector<Tiling> found;
  for (int allowed = 0; allowed <= loosest && found.size() < kMostTilings; ++allowed)
    found = Cutter(pieces, allowed, size, limits).cut(open);
  random.shuffle(std::span(found));
  return found;
}

}  // namespace

int usual_tiles(const Shape& shape) { return largest_pattern(shape.cells(), kLargeTables.entries); }

std::vector<Partition> tilings(const Shape& shape, Cell blank, int size, std::uint64_t seed,
                               const Limits& limits) {
  require_table_shape(shape);
  Random random(seed);
  std::multimap<int, std::vector<CellSet>> by_looseness;
  for (Tiling& tiling : compact_tilings(shape, blank, size, random, limits))
    by_looseness.emplace(tiling.looseness, std::move(tiling.patterns));

  const Board goal = Board::in_order(shape, blank);
  std::vector<Partition> partitions;
  std::set<CellSet> patterns;
  std::set<std::string> tables;
  double bytes = 0;
  for (auto& [looseness, cut] : by_looseness) {
    for (const CellSet cells : cut) {
      if (!patterns.insert(cells).second) continue;
      const TableKey table = view_of(goal, cells, TableKind::zero_aware).key;
      if (tables.insert(table.name()).second) bytes += Table::estimate_bytes(table);
    }
    if (partitions.size() == kMostTilings || patterns.size() > kMostPatterns ||
        (bytes > kMaxTilingBytes && size <= usual_tiles(shape)))
      break;
    partitions.push_back({blank, std::move(cut)});
  }
  return partitions;
}

std::optional<Partition> halves(const Shape& shape, Cell blank) {
  if (shape.cells() < 2 || shape.cells() / 2 > kMaxPatternTiles) return std::nullopt;
  const Topology topology(shape);
  const auto border = [&](const Partition& cut) {
    int edges = 0;
    for (const Cell cell : CellsOf(cut.patterns.front()))
      edges += std::popcount(topology.neighbours(cell) & cut.patterns.back());
    return edges;
  };
  const std::vector<Partition> cuts = tilings(shape, blank, shape.cells() / 2, 1, {});
  return cuts.empty() ? std::nullopt : std::optional(std::ranges::min(cuts, {}, border));
}

std::set<std::string> tables_of(const Board& goal, std::span<const Partition> partitions) {
  std::set<CellSet> patterns;
  for (const Partition& partition : partitions)
    patterns.insert(partition.patterns.begin(), partition.patterns.end());
  std::set<std::string> names;
  for (const CellSet cells : patterns) names.insert(view_of(goal, cells, TableKind::zero_aware).key.name());
  return names;
}

}  // namespace taquin
