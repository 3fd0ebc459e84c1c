#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "board/shape_text.hpp"
#include "pdb/store/table_cache.hpp"
#include "taquin/front_end/machine.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/parity.hpp"
#include "taquin/tables.hpp"

namespace taquin {
namespace {

namespace fs = std::filesystem;

TableView view_of_tiles(const Board& goal, const std::vector<Tile>& tiles, TableKind kind) {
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
  return file_name_of(view_of(goal, Symmetry::longest_side_first(goal.shape()), TableKind::exact).key.shape) +
         "-";
}

}  // namespace

struct PatternDatabase::State {
  Board goal;
  std::vector<Tile> tiles;
  TableView view;
  std::shared_ptr<const Table> table;
};

std::optional<int> PatternDatabase::value(const Board& board) const {
  const auto& [goal, tiles, view, table] = *state_;
  if (board.shape() != goal.shape()) {
    throw InputError(
        fmt::format("the board is {} but the table is for {}", board.shape().name(), goal.shape().name()));
  }
  const std::vector<Cell> cells = board.cells_by_tile();
  std::vector<std::uint8_t> own;
  own.reserve(tiles.size());
  for (const Tile tile : view.tiles) own.push_back(view.table_cell[cells[tile]]);
  try {
    const int moves = table->value(table->index->state_of(own), view.table_cell[board.blank()]);
    return moves == kUnreachable ? std::nullopt : std::optional(moves);
  } catch (const FileError&) {
    // A zero-aware table marks no entry as unreachable: its walk just finds no way down.
    if (is_solvable(board, goal)) throw;
    return std::nullopt;
  }
}

const std::vector<Tile>& PatternDatabase::tiles() const { return state_->tiles; }
TableKind PatternDatabase::kind() const { return state_->view.key.kind; }
std::uint64_t PatternDatabase::bytes() const { return state_->table->bytes.size(); }

std::span<const std::uint64_t> PatternDatabase::histogram() const {
  const Histogram& counts = state_->table->histogram;
  std::size_t values = kUnreachable;
  while (values > 1 && counts[values - 1] == 0) --values;
  return {counts.data(), values};
}

std::uint64_t PatternDatabase::entries() const {
  return std::reduce(state_->table->histogram.begin(), state_->table->histogram.end());
}

double PatternDatabase::mean() const {
  double sum = 0;
  for (std::uint64_t moves = 0; const std::uint64_t count : histogram())
    sum += static_cast<double>(moves++ * count);
  return sum / static_cast<double>(entries());
}

TableStore::TableStore(fs::path folder) : folder_(std::move(folder)) {}

PatternDatabase TableStore::get(const Board& goal, const std::vector<Tile>& tiles,
                                const TableOptions& options, const Limits& limits) const {
  PatternDatabase::State state{goal, tiles, view_of_tiles(goal, tiles, options.kind)};
  std::ranges::sort(state.tiles);
  using enum TableCache::Use;
  const auto use = options.rebuild ? afresh : options.must_save ? required : kept;
  TableCache cache(folder_);
  run_on_threads(limits, [&] { state.table = cache.get(state.view.key, limits, use); });
  return PatternDatabase(std::make_shared<PatternDatabase::State>(std::move(state)));
}

fs::path TableStore::file_of(const Board& goal, const std::vector<Tile>& tiles, TableKind kind) const {
  return TableFolder(folder_).kept_file(view_of_tiles(goal, tiles, kind).key.name());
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
  const TableReader reader(file);
  const TableKey& key = reader.key();
  const TableFolder folder(folder_);
  if (folder.holds(file) && file.filename() != folder.kept_file(key.name()).filename())
    reader.reject("holds another table, " + key.name());
  std::vector<Cell> cells;
  for (const Cell cell : CellsOf(key.cells)) cells.push_back(cell);
  return {key.shape, std::move(cells), key.blank, key.kind, reader.body_bytes(), reader.checksum()};
}

TableFile TableStore::verify(const fs::path& file, const Limits& limits) const {
  TableFile header = inspect(file);
  run_on_threads(limits, [&] { TableCache(folder_).verify(file, limits); });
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
