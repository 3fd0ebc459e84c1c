#include <fmt/format.h>

#include <cmath>
#include <map>
#include <numbers>

#include "study/html.hpp"
#include "study/sections.hpp"
#include "taquin/blocks.hpp"

namespace taquin::cli {
namespace {

std::string theta0_figure(std::string_view caption) {
  constexpr Cell kCentre = 6;  // it holds the blank
  const Shape shape = Shape::theta0();
  const auto point = [](Cell cell) {
    const double radius = cell == kCentre ? 0 : 90;
    const double angle = cell * std::numbers::pi / 3;
    return std::pair(-radius * std::cos(angle), -radius * std::sin(angle));
  };
  std::string edges;
  std::string cells;
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    const auto [x, y] = point(cell);
    for (Cell other = 0; other < cell; ++other) {
      if (shape.distance(cell, other) == 1)
        edges += fmt::format("M{:.0f} {:.0f}L{:.0f} {:.0f}", x, y, point(other).first, point(other).second);
    }
    cells += fmt::format(R"svg(<circle cx="{:.0f}" cy="{:.0f}" r="17" fill="var(--paper)"/>)svg", x, y);
    if (cell != kCentre)
      cells +=
          fmt::format(R"(<text x="{:.0f}" y="{:.0f}" dy=".35em" stroke="none">{}</text>)", x, y, cell + 1);
  }
  return fmt::format(
      R"(<figure><svg role="img" aria-label="{0}" width="230" height="200" )"
      R"(viewBox="-115 -100 230 200" stroke="currentColor" stroke-width="2" fill="currentColor" )"
      R"(text-anchor="middle"><path d="{1}"/>{2}</svg><figcaption>{0}</figcaption></figure>)",
      html::escape(caption), edges, cells);
}

}  // namespace

std::string graphs_section(const Sheet& sheet) {
  struct Counts {
    int graphs = 0;
    int proved = 0;
    int one_block = 0;
    std::map<std::string, int> by_components;
  };
  std::map<int, Counts> by_cells;
  std::string exceptions;
  for (const CsvRow& row : sheet) {
    const BlockRule rule(Board::blank_last(Shape::of_name(row.text("shape"))));
    Counts& counts = by_cells[rule.goal().shape().cells()];
    ++counts.graphs;
    counts.proved += row.text("verdict") == "proved" ? 1 : 0;
    if (rule.blocks().size() > 1 || rule.blocks().front().kind <= BlockKind::cycle) continue;
    const std::string& components = row.text("components");
    const bool is_usual = components == "1" || components == "2";
    ++counts.one_block;
    ++counts.by_components[is_usual ? components : "more"];
    if (!is_usual)
      exceptions +=
          fmt::format(" The search found {} components of {} boards.", components, row.text("reachable"));
  }
  std::vector<std::vector<std::string>> rows{
      {"cells", "graphs", "rule proved", "one block, no ring", "with 1 component", "with 2", "with more"}};
  for (auto& [cells, counts] : by_cells) {
    std::vector<std::string>& row = rows.emplace_back();
    for (const int count : {cells, counts.graphs, counts.proved, counts.one_block, counts.by_components["1"],
                            counts.by_components["2"], counts.by_components["more"]})
      row.push_back(std::to_string(count));
  }
  return "<p>A board may have walls, wrap round, or be any graph. Walk the blank home, and cut the graph "
         "into <dfn>blocks</dfn>, the pieces that no one cell cuts. No tile can leave its block, and by "
         "Wilson's theorem (1974) the kind of a block says which orders its tiles can take.</p>\n" +
         html::glossary({{"one edge", "the tile stays"},
                         {"a ring", "the tiles can only turn"},
                         {"theta0", "120 of the 720 orders"},
                         {"no odd cycle", "every even order: this is the parity rule above"},
                         {"any other", "every order"}}) +
         "<p>On every connected graph of these sizes, each arrangement was compared with a search. A "
         "<dfn>component</dfn> is a set of boards that can all reach each other.</p>\n" +
         html::table(rows) + theta0_figure("The exception, theta0." + exceptions);
}

}  // namespace taquin::cli
