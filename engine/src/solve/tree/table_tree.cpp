#include "solve/tree/table_tree.hpp"

#include "solve/tree/table_expander.hpp"

namespace taquin {

TableTree::TableTree(const Board& root, const Board& target, const Tables& ahead, const Tables& behind)
    : SearchTree(root, target, ahead, behind), tables_(*ahead) {
  const TileArray array = tile_array(root);
  const Tiles tiles(array.data(), root.tiles().size());
  const std::vector<PatternState> states = tables_.states_of(tiles);
  std::vector<PatternEntry> entries;
  std::vector<int> values(sums());
  double lookups_cost = 0;
  for (const Lookup& lookup : tables_.lookups()) {
    const std::uint8_t term = add_term(lookup, lookup.sums, states[terms_.size()], entries);
    lookups_cost += lookup.table->cost_of_lookup();
    for (const Tile tile : lookup.tiles) terms_of_tile_[tile] |= only(term);
    for (const int sum : CellsOf(lookup.sums)) {
      values[sum] += entries.back().value;
      terms_of_sums_[sum / 8][only(sum % 8)] |= only(term);
      for (const Tile tile : lookup.tiles) by_tile_[tile][sum] = term;
    }
  }
  cost_of_sum_ = 20 * lookups_cost / static_cast<double>(terms_.size());
  for (auto& terms : terms_of_sums_) {
    for (unsigned sums = 1; sums < terms.size(); ++sums)
      terms[sums] = terms[sums & (sums - 1)] | terms[sums & -sums];
  }
  if (looks_behind()) {
    const TableHeuristic& back = *behind;
    const std::vector<PatternState> at_home = back.states_of(tiles);
    for (const int at : back.sums().front()) {
      const std::uint8_t term = add_term(back.lookups()[at], 0, at_home[at], entries);
      for (const Tile tile : back.lookups()[at].tiles) behind_by_tile_[tile] = term;
    }
  }
  set_root(std::as_bytes(std::span(entries)), std::move(values));
}

std::uint8_t TableTree::add_term(const Lookup& lookup, unsigned sums, PatternState state,
                                 std::vector<PatternEntry>& entries) {
  const PatternIndex& index = *lookup.table->index;
  const PatternSteps& steps = index.steps(tables_.kind());
  const auto number = static_cast<std::uint8_t>(terms_.size());
  terms_.push_back({Slack::lanes_of(sums), lookup.table->bytes.data(), &index, &steps, steps.steps(),
                    lookup.edges, static_cast<std::uint16_t>(index.words()), static_cast<std::uint16_t>(sums),
                    static_cast<std::uint16_t>(memo_offset() + number * sizeof(PatternEntry)), number});
  entries.push_back(steps.entry_of(state, lookup.cells[root().blank()]));
  return number;
}

std::unique_ptr<BatchExpander> TableTree::expander(const Bounds& bounds, std::size_t batch) const {
  if (tables_.kind() == TableKind::additive)
    return std::make_unique<TableExpander<TableKind::additive>>(*this, bounds, batch);
  return std::make_unique<TableExpander<TableKind::zero_aware>>(*this, bounds, batch);
}

double TableTree::cost(const TreeNode& node) const {
  return (looks_behind() ? 160 : 80) + cost_of_sum_ * std::popcount(node.live);
}

}  // namespace taquin
