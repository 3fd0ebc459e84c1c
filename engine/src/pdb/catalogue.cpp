#include "pdb/catalogue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "pdb/table_key.hpp"
#include "pdb/tilings.hpp"
#include "support/io/embedded.hpp"
#include "support/io/line_reader.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

namespace fs = std::filesystem;

constexpr std::array kScales{kSmallTables, kLargeTables};

std::string folder_of(const Shape& shape) {
  return (shape.is_plain() && shape.layers() == 1 ? Shape{shape.rows(), shape.columns()} : shape).name();
}

}  // namespace

const TableScale* find_scale(std::string_view partition) {
  const auto* const found = std::ranges::find(kScales, partition, &TableScale::name);
  return found == kScales.end() ? nullptr : found;
}

bool has_patterns(const Shape& shape) {
  return shape.cells() <= kMaxTableCells && shape.is_bipartite() && !shape.is_line();
}

std::vector<std::string> partition_names(const Shape& shape) {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : embedded_partitions()) {
    if (fs::path(file.path).parent_path() == folder_of(shape)) names.push_back(fs::path(file.path).stem());
  }
  for (const TableScale& scale : kScales) names.emplace_back(scale.name);
  return names;
}

std::string default_partition(const Shape& shape) {
  if (shape == Shape{4, 4}) return "7-8";
  return std::ranges::count(partition_names(shape), "picked") > 0 ? "picked" : "large";
}

std::vector<Partition> find_partitions(const std::string& name_or_file, const Shape& shape, Cell blank) {
  require_table_shape(shape);
  if (const TableScale* scale = find_scale(name_or_file))
    return {automatic_partition(shape, blank, scale->entries)};
  if (name_or_file == "halves") {
    if (const std::optional<Partition> two = halves(shape, blank)) return {*two};
    throw LimitError(
        fmt::format("{} has no two connected halves of up to {} tiles", shape.name(), kMaxPatternTiles));
  }

  const auto files = embedded_partitions();
  const auto shipped =
      std::ranges::find(files, fmt::format("{}/{}.txt", folder_of(shape), name_or_file), &EmbeddedFile::path);
  std::error_code ignored;
  if (shipped == files.end() && name_or_file.find_first_of("./") == std::string::npos &&
      !fs::exists(name_or_file, ignored)) {
    throw InputError(fmt::format("{} is not a file, and the built-in partitions of {} are {}",
                                 quote(name_or_file), shape.name(), fmt::join(partition_names(shape), ", ")));
  }
  const std::string text = shipped == files.end() ? read_text(name_or_file) : std::string(shipped->text);
  std::vector<Partition> partitions = parse_partitions(text, shape, printable(name_or_file));
  for (Partition& partition : partitions) partition = fit_partition(partition, shape, blank);
  return partitions;
}

std::vector<std::vector<Tile>> partition_tiles(const Board& goal,
                                               const std::optional<std::string>& name_or_file) {
  const std::string name = name_or_file.value_or(default_partition(goal.shape()));
  std::vector<std::vector<Tile>> patterns;
  std::set<CellSet> seen;
  for (const Partition& partition : find_partitions(name, goal.shape(), goal.blank())) {
    for (const CellSet cells : partition.patterns) {
      if (!seen.insert(cells).second) continue;
      std::vector<Tile>& tiles = patterns.emplace_back();
      for (const Cell cell : CellsOf(cells)) tiles.push_back(goal[cell]);
    }
  }
  return patterns;
}

}  // namespace taquin
