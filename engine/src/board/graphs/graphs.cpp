#include "taquin/graphs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "board/packing/cell_set.hpp"
#include "board/shape_text.hpp"
#include "support/disjoint_sets.hpp"
#include "support/io/line_reader.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {

GraphReader::GraphReader(const std::filesystem::path& path) : lines_(std::make_unique<LineReader>(path)) {}
GraphReader::GraphReader(GraphReader&&) noexcept = default;
GraphReader& GraphReader::operator=(GraphReader&&) noexcept = default;
GraphReader::~GraphReader() = default;

std::optional<Shape> GraphReader::next() {
  while (const auto line = lines_->next()) {
    const std::string_view text = trim(line->substr(0, line->find('#')));
    if (text.empty() || text == ">>graph6<<") continue;
    try {
      has_any_ = true;
      return text.starts_with("graph6:") ? Shape::of_name(text) : parse_graph6(text);
    } catch (const InputError& error) {
      const bool is_apart = std::string_view(error.what()).find("not connected") != std::string_view::npos;
      throw LineError(
          lines_->name(), lines_->number(),
          fmt::format("{}{}", error.what(), is_apart ? "; geng -c lists only connected graphs" : ""));
    } catch (const LimitError& error) {
      throw LimitError(fmt::format("{}: {}", lines_->place(), error.what()));
    }
  }
  if (!has_any_) throw InputError(fmt::format("{} holds no graph", lines_->name()));
  return std::nullopt;
}

/// Goes through all sets of edges. The first of each kind strikes out its images under every renumbering.
std::vector<Shape> connected_graphs(int cells) {
  constexpr int kMostCells = 7;
  if (cells > kMostCells) throw LimitError(fmt::format("graphs are listed on up to {} cells", kMostCells));
  if (cells < 1) return {};
  std::vector<Shape::Edge> pairs;
  std::array<std::array<CellSet, kMostCells>, kMostCells> bit_of{};
  for (Cell high = 1; high < cells; ++high) {
    for (Cell low = 0; low < high; ++low) {
      bit_of[low][high] = bit_of[high][low] = only(static_cast<int>(pairs.size()));
      pairs.emplace_back(low, high);
    }
  }
  std::vector<Shape> graphs;
  std::vector<bool> is_seen(std::size_t{1} << pairs.size());
  for (CellSet set = 0; set < is_seen.size(); ++set) {
    if (is_seen[set]) continue;
    std::vector<Shape::Edge> edges;
    DisjointSets parts(cells);
    int apart = cells;
    for (const int bit : CellsOf(set)) {
      edges.push_back(pairs[bit]);
      apart -= parts.join(pairs[bit].first, pairs[bit].second) ? 1 : 0;
    }
    if (apart == 1) graphs.push_back(Shape::graph(cells, edges));
    std::vector<Cell> numbers(cells);
    std::iota(numbers.begin(), numbers.end(), 0);
    do {
      CellSet image = 0;
      for (const auto& [a, b] : edges) image |= bit_of[numbers[a]][numbers[b]];
      is_seen[image] = true;
    } while (std::ranges::next_permutation(numbers).found);
  }
  return graphs;
}

}  // namespace taquin
