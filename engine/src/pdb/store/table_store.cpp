#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "board/shape_text.hpp"
#include "pdb/kinds/table_check.hpp"
#include "pdb/store/pattern_database.hpp"
#include "pdb/store/table_cache.hpp"
#include "pdb/store/table_file.hpp"
#include "taquin/machine.hpp"
#include "taquin/tables.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

namespace fs = std::filesystem;

PatternView view_of_tiles(const Board& goal, const std::vector<Tile>& tiles, TableKind kind) {
  require_table_shape(goal.shape());
  if (kind > TableKind::additive) throw InputError("a pattern's table is zero-aware or additive");
  if (tiles.empty()) throw InputError("a pattern has at least one tile");
  const std::vector<Cell> homes = goal.cells_by_tile();
  CellSet cells = 0;
  for (const Tile tile : tiles) {
    if (tile < 1 || tile >= std::ssize(homes))
      throw InputError(fmt::format("a pattern takes tiles from 1 to {}, not {}", homes.size() - 1, tile));
    if (contains(cells, homes[tile])) throw InputError(fmt::format("the pattern lists {} twice", tile));
    cells |= only(homes[tile]);
  }
  return view_of(goal, cells, kind);
}

/// How the names of a shape's tables begin, if `name` is written as a shape.
std::optional<std::string> shape_prefix(const std::string& name) {
  const std::string_view head = std::string_view(name).substr(0, name.find(':'));
  const bool has_sides = !head.empty() && head.find_first_not_of("0123456789x") == std::string::npos;
  if (!has_sides && head != "graph" && head != "graph6") return std::nullopt;
  const Board goal = Board::blank_last(Shape::parse(name));
  if (goal.shape().cells() > kMaxTableCells) require_table_shape(goal.shape());
  return file_name_of(
             WholeView(goal, Symmetry::longest_side_first(goal.shape()), TableKind::exact).key.shape) +
         "-";
}

}  // namespace

TableStore::TableStore(fs::path folder, std::function<void(const std::string&)> on_notice)
    : folder_(std::move(folder)), on_notice_(std::move(on_notice)) {}

PatternDatabase TableStore::get(const Board& goal, const std::vector<Tile>& tiles,
                                const TableOptions& options, const Limits& limits) const {
  PatternDatabase::State state{goal, tiles, view_of_tiles(goal, tiles, options.kind)};
  std::ranges::sort(state.tiles);
  TableCache cache(folder_, on_notice_);
  const Pattern& pattern = state.view.pattern;
  const auto saving = options.must_save ? TableCache::Saving::required : TableCache::Saving::if_possible;
  run_on_threads(limits, [&] {
    state.table = options.rebuild ? cache.rebuild(pattern, limits) : cache.get(pattern, limits, saving);
  });
  return PatternDatabase(std::make_shared<PatternDatabase::State>(std::move(state)));
}

fs::path TableStore::file_of(const Board& goal, const std::vector<Tile>& tiles, TableKind kind) const {
  return TableFolder(folder_).kept_file(view_of_tiles(goal, tiles, kind).pattern.name());
}

std::vector<fs::path> TableStore::files() const { return TableFolder(folder_).files(); }

std::vector<fs::path> TableStore::files(std::span<const std::string> names) const {
  const std::vector<fs::path> stored = files();
  std::set<fs::path> chosen;
  for (const std::string& name : names) {
    const auto prefix = shape_prefix(name);
    bool matched = prefix || name == "all";
    for (const fs::path& path : stored) {
      const std::string file = path.filename();
      if (name == "all" || file == name || path.stem() == name || (prefix && file.starts_with(*prefix))) {
        chosen.insert(path);
        matched = true;
      }
    }
    if (!matched) chosen.insert(name);
  }
  return {chosen.begin(), chosen.end()};
}

TableFile TableStore::inspect(const fs::path& file) const {
  if (is_whole_table_file(file)) return inspect_whole_table(file);
  const TableReader reader(file);
  const Pattern& pattern = reader.pattern();
  const TableFolder folder(folder_);
  if (folder.holds(file) && file.filename() != folder.kept_file(pattern.name()).filename())
    reader.reject("holds another table, " + pattern.name());
  std::vector<Cell> cells;
  for (const Cell cell : CellsOf(pattern.cells)) cells.push_back(cell);
  return {pattern.shape, std::move(cells),    pattern.blank,
          pattern.kind,  reader.body_bytes(), reader.checksum()};
}

TableFile TableStore::verify(const fs::path& file, const Limits& limits) const {
  TableFile header = inspect(file);
  run_on_threads(limits, [&] {
    if (header.kind <= TableKind::additive) return verify_table_file(file, limits);
    const WholeTable stored = read_whole_table(file, limits);
    if (!std::ranges::equal(stored.bytes.span(), build_whole_table(stored.key, limits).bytes.span()))
      throw FileError(fmt::format("{} differs from a fresh search", printable(file.string())));
  });
  return header;
}

void TableStore::remove(std::span<const fs::path> tables,
                        const std::function<void(const fs::path&)>& on_removed) const {
  const std::vector<fs::path> stored = files();
  for (const fs::path& path : tables) {
    if (!std::ranges::binary_search(stored, path))
      throw InputError(fmt::format("{} is not a table in the cache", quote(path.string())));
  }
  for (const fs::path& path : tables) {
    fs::remove(path);
    if (on_removed) on_removed(path);
  }
}

}  // namespace taquin
