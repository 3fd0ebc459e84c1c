#include "solve/tree/table_tree.hpp"

#include "solve/tree/table_expander.hpp"

namespace taquin {

TableTree::TableTree(const Board& root, const Board& target, Guide ahead, Guide behind)
    : SearchTree(root, target, std::move(ahead), std::move(behind)),
      tables_(dynamic_cast<const TableHeuristic&>(*this->ahead())) {
  const TileArray array = tile_array(root);
  const Tiles tiles(array.data(), root.tiles().size());
  std::vector<PatternState> states = tables_.states_of(tiles);
  terms_.reserve(states.size() + tiles.size());  // they must not move
  for (const Lookup& lookup : tables_.lookups()) {
    const Term& added = add_term(lookup, lookup.sums);
    for (const Tile tile : lookup.tiles) {
      for (const int sum : CellsOf(lookup.sums)) by_tile_[tile][sum] = &added;
    }
  }
  std::vector<int> values;
  for (const auto& sum : tables_.sums()) {
    int& value = values.emplace_back();
    for (const int at : sum) value += states[at].value();
  }
  if (looks_behind()) {
    const auto& back = dynamic_cast<const TableHeuristic&>(*this->behind());
    const std::vector<PatternState> at_home = back.states_of(tiles);
    for (const int at : back.sums().front()) {
      const Term& added = add_term(back.lookups()[at], 0);
      for (const Tile tile : back.lookups()[at].tiles) behind_by_tile_[tile] = &added;
      states.push_back(at_home[at]);
    }
  }
  set_root(std::as_bytes(std::span(states)), std::move(values));
}

const TableTree::Term& TableTree::add_term(const Lookup& lookup, unsigned sums) {
  Term added{Slack::lanes_of(sums), lookup.table->index.get(), lookup.table->bytes.data(),
             static_cast<std::uint16_t>(sums),
             static_cast<std::uint16_t>(memo_offset() + terms_.size() * sizeof(PatternState))};
  added.cells = lookup.cells;
  return terms_.emplace_back(added);
}

std::unique_ptr<BatchExpander> TableTree::expander(const Bounds& bounds, std::size_t batch) const {
  if (tables_.kind() == TableKind::additive)
    return std::make_unique<TableExpander<TableKind::additive>>(*this, bounds, batch);
  return std::make_unique<TableExpander<TableKind::zero_aware>>(*this, bounds, batch);
}

double TableTree::cost(const TreeNode& node) const {
  return (looks_behind() ? 160 : 80) + 20 * std::popcount(node.live);
}

std::shared_ptr<const SearchTree> make_table_tree(const Board& root, const Board& target,
                                                  SearchTree::Guide ahead, SearchTree::Guide behind) {
  return std::make_shared<TableTree>(root, target, std::move(ahead), std::move(behind));
}

}  // namespace taquin
