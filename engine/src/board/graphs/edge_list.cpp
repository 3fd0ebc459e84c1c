#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "board/shape_text.hpp"
#include "support/io/line_reader.hpp"
#include "support/text/characters.hpp"

namespace taquin {
namespace {

constexpr std::string_view kDropCounts = "if the first line counts the cells and edges, delete it";

struct ListedEdge {
  Shape::Edge cells;
  bool has_weight;  ///< as a third number
};

/// Nothing for a comment, or for a header before the first edge.
std::optional<ListedEdge> edge_in(std::string_view line, bool may_be_header) {
  static const RE2 kIdle(R"([\s,;"\[\]{}`]*(?:#.*)?)", RE2::Latin1);
  static const RE2 kSpreadsheetError(R"(^#(?:[A-Z/0]+[!?]|N/A))", RE2::Latin1);
  static const RE2 kEdge(
      R"([\s,;"(\[]*(\d{1,9})(?:[\s,;"]+|\s*--?\s*)(\d{1,9})(?:[\s,;"]+([-+.\de]+))?[\s,;"]*(\{.*\})?[\s,;")\]]*(?:#.*)?)",
      RE2::Latin1);
  static const RE2 kWeight(R"(['"]weight['"]+: *(?:np\.\w+\()?([^,)}]*))", RE2::Latin1);
  const std::string text(line);
  const std::size_t first = text.find_first_not_of(" \t,;\"`");
  const bool is_idle = RE2::FullMatch(text, kIdle) && !RE2::PartialMatch(text, kSpreadsheetError);
  if (is_idle || (may_be_header && is_letter(text[first]) &&
                  (is_letter(text[first + 1]) || !is_digit(trim(text).back()))))
    return std::nullopt;
  Shape::Edge edge;
  std::string number;
  std::string data;
  if (!RE2::FullMatch(text, kEdge, &edge.first, &edge.second, &number, &data))
    throw InputError(fmt::format("an edge is two cell numbers, as in '0 1', not {}", quote(trim(line))));
  std::string weight = number;
  RE2::PartialMatch(data, kWeight, &weight);
  if (!weight.empty() && parse_real(trim(weight)) != 1) {
    throw InputError(fmt::format("an edge is two cell numbers, as in '0 1', with no weight but 1, not {}",
                                 quote(trim(line))));
  }
  if (edge.first == edge.second)
    throw InputError(fmt::format("an edge joins cell {} to itself{}{}", edge.first, may_be_header ? "; " : "",
                                 may_be_header ? kDropCounts : ""));
  return ListedEdge{edge, !number.empty()};
}

/// Whether the first edge could be the numbers of cells and of edges, with those listed one way or both.
bool starts_with_counts(const std::vector<Shape::Edge>& edges) {
  const auto rest = std::span(edges).subspan(1);
  const auto repeats = std::ranges::count_if(rest, [&](const Shape::Edge& edge) {
    return edge.first > edge.second && std::ranges::count(rest, Shape::Edge(edge.second, edge.first)) > 0;
  });
  const auto uncounted = std::ssize(rest) - edges.front().second;
  return !rest.empty() && (uncounted == 0 || uncounted == repeats) &&
         std::ranges::all_of(rest, [&](const Shape::Edge& edge) {
           return std::max(edge.first, edge.second) < edges.front().first;
         });
}

}  // namespace

Shape read_edge_list(const std::filesystem::path& path) {
  LineReader lines(path);
  std::vector<Shape::Edge> edges;
  std::optional<bool> has_weights;
  std::pair used{Shape::kMaxGraphCells, 0};
  while (const auto line = lines.next()) {
    try {
      const auto edge = edge_in(*line, edges.empty());
      if (!edge) continue;
      // In an adjacency list, "0 2 1" is two edges.
      if (std::exchange(has_weights, edge->has_weight).value_or(edge->has_weight) != edge->has_weight)
        throw InputError(
            "an edge is two cell numbers, as in '0 1', and either each has a weight or none has");
      const auto [from, to] = edge->cells;
      if (std::ranges::count(edges, edge->cells) == 0) edges.push_back(edge->cells);
      used = {std::min({used.first, from, to}), std::max({used.second, from, to})};
    } catch (const InputError& error) {
      throw LineError(lines.name(), lines.number(), error.what());
    }
    if (used.second >= Shape::kMaxGraphCells)
      throw LimitError(
          fmt::format("{}: a graph has at most {} cells, from 0", lines.place(), Shape::kMaxGraphCells));
  }
  if (edges.empty())
    throw InputError(fmt::format("{} holds no edge, which is two cell numbers", lines.name()));
  if (starts_with_counts(edges))
    throw InputError(
        fmt::format("{} reads in two ways: {}, and else put it last", lines.name(), kDropCounts));
  if (used.first > 0)
    throw InputError(fmt::format("{}: cells are numbered from 0, and no edge has that one", lines.name()));
  return Shape::graph(used.second + 1, edges);
}

}  // namespace taquin
