#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "output/table_rows.hpp"
#include "pdb/builder.hpp"
#include "pdb/catalogue.hpp"
#include "pdb/table_cache.hpp"
#include "pdb/table_check.hpp"
#include "pdb/table_file.hpp"
#include "taquin/errors.hpp"
#include "taquin/limits.hpp"
#include "taquin/text.hpp"

namespace taquin::cli {
namespace {

namespace fs = std::filesystem;

CellSet cells_of_tiles(const std::vector<std::string>& list, const Board& goal) {
  const std::vector<Cell> homes = goal.cells_by_tile();
  CellSet cells = 0;
  for (const std::string_view item : list) {
    const auto [low, high] = parse_range(item).value_or(Range{});
    if (low < 1 || high >= std::ssize(homes)) {
      throw InputError(fmt::format("--tiles takes tiles from 1 to {}, as in 1,2,5-7, not {}",
                                   homes.size() - 1, quote(item)));
    }
    for (auto tile = low; tile <= high; ++tile) {
      if (contains(cells, homes[tile])) throw InputError(fmt::format("--tiles lists {} twice", tile));
      cells |= only(homes[tile]);
    }
  }
  return cells;
}

std::vector<PatternView> chosen_views(const Arguments& arguments, const Board& goal) {
  arguments.forbid_together("tiles", "partition");
  const auto kind = arguments.choice<TableKind>("kind", kTableKindNames);
  require_table_shape(goal.shape());
  if (arguments.has("tiles"))
    return {view_of(goal, cells_of_tiles(arguments.list("tiles", ", "), goal), kind)};
  std::vector<PatternView> views;
  std::set<CellSet> seen;
  const std::string name = arguments.text("partition").value_or(default_partition(goal.shape()));
  for (const Partition& partition : find_partitions(name, goal.shape(), goal.blank())) {
    for (const CellSet cells : partition.patterns) {
      if (seen.insert(cells).second) views.push_back(view_of(goal, cells, kind));
    }
  }
  return views;
}

void report_table(Report& report, const NamedGoal& goal, const std::vector<Tile>& tiles, const Table& table,
                  const fs::path& path, double seconds, bool histogram) {
  report.text(fmt::format("{}, {:.2f} s\n", describe(goal, tiles, table), seconds));
  if (histogram) {
    add_histogram(report, goal, tiles, table);
  } else {
    const TableFigures figures(table);
    report.row({goal.board.shape().name(), goal.name, tile_list(tiles), kind_name(table.pattern),
                figures.entries, figures.mean, figures.maximum, table.bytes.size(), seconds, path.string()});
  }
  report.flush();
}

ExitCode build(const Arguments& arguments) {
  if (arguments.operands().size() != 2) throw InputError("usage: taquin pdb build SHAPE [OPTIONS]");
  const Limits limits = command_limits(arguments);
  const NamedGoal goal = goal_on(Shape::parse(arguments.operands()[1]), arguments);
  const std::vector<PatternView> views = chosen_views(arguments, goal.board);
  const bool histogram = arguments.has("histogram");
  Report report(
      destination_of(arguments),
      histogram ? kHistogramColumns : "shape,goal,tiles,kind,entries,mean,maximum,bytes,seconds,file");
  std::set<std::string> built;
  for (const PatternView& view : views) {
    TableCache cache = open_cache(arguments);  // a fresh one, so that only one table is in memory
    const Stopwatch stopwatch;
    const bool afresh = built.insert(view.pattern.name()).second && arguments.has("force");
    const auto table = afresh ? cache.rebuild(view.pattern, limits)
                              : cache.get(view.pattern, limits, TableCache::Saving::required);
    report_table(report, goal, view.tiles, *table, cache.path_of(view.pattern), stopwatch.seconds(),
                 histogram);
  }
  report.finish();
  return ExitCode::done;
}

/// Each operand is a table's file, its name in the cache, a shape, or "all".
std::vector<fs::path> chosen_files(std::span<const std::string> operands, const TableCache& cache) {
  std::vector<fs::path> cached = cache.files();
  if (operands.empty()) return cached;
  std::set<fs::path> files;
  for (const std::string& operand : operands) {
    std::string prefix = operand;
    const bool is_shape = !operand.empty() && operand.find_first_not_of("0123456789x") == std::string::npos;
    if (is_shape)
      prefix =
          view_of(Board::blank_last(Shape::parse(operand)), 0, TableKind::additive).pattern.shape.name() +
          "-";
    bool matched = is_shape || operand == "all";
    for (const fs::path& path : cached) {
      const std::string name = path.filename();
      if (operand != "all" && name != operand && path.stem() != operand &&
          !(is_shape && name.starts_with(prefix)))
        continue;
      files.insert(path);
      matched = true;
    }
    if (!matched) files.insert(operand);
  }
  return {files.begin(), files.end()};
}

void require_rightly_named(const TableReader& reader, const fs::path& path, const TableCache& cache) {
  if (path.parent_path() == cache.path_of(reader.pattern()).parent_path() &&
      path != cache.path_of(reader.pattern())) {
    reader.reject("holds another table, " + reader.pattern().name());
  }
}

ExitCode inspect(const Arguments& arguments, bool thoroughly) {
  const Limits limits = command_limits(arguments);
  const TableCache cache = open_cache(arguments);
  const auto files = chosen_files(std::span(arguments.operands()).subspan(1), cache);
  Report report(destination_of(arguments), "file,shape,cells,blank,kind,bytes,checksum,status");
  ExitCode code = ExitCode::done;
  for (const fs::path& path : files) {
    try {
      const TableReader reader(path);
      require_rightly_named(reader, path, cache);
      if (thoroughly) verify_table_file(path, limits);
      const Pattern& pattern = reader.pattern();
      std::vector<Cell> cells;
      for (const Cell cell : CellsOf(pattern.cells)) cells.push_back(cell);
      const std::string_view status = thoroughly ? "ok" : "present";
      report.row({path.string(), pattern.shape.name(), fmt::format("{}", fmt::join(cells, " ")),
                  pattern.blank, kind_name(pattern), reader.body_bytes(),
                  fmt::format("{:016x}", reader.checksum()), status});
      report.text(fmt::format("{:<8} {:>9}  {}\n", status,
                              format_bytes(static_cast<double>(reader.body_bytes())),
                              printable(path.string())));
    } catch (const FileError& error) {
      const std::string_view status = fs::exists(path) ? "damaged" : "missing";
      report.row({path.string(), {}, {}, {}, {}, {}, {}, status});
      report.text(fmt::format("{:<19} {}\n", status, printable(path.string())));
      console::complain(error.what());
      if (thoroughly) code = ExitCode::bad_file;
    }
    report.flush();
  }
  report.finish();
  if (files.empty()) console::notice(fmt::format("no tables in {}", printable(cache.folder().string())));
  return code;
}

ExitCode remove(const Arguments& arguments) {
  if (arguments.operands().size() < 2)
    throw InputError("say what to remove: all, a shape, or a table's name");
  const TableCache cache = open_cache(arguments);
  const auto files = chosen_files(std::span(arguments.operands()).subspan(1), cache);
  const auto cached = cache.files();
  for (const fs::path& path : files) {
    if (!std::ranges::binary_search(cached, path))
      throw InputError(fmt::format("{} is not a table in the cache", quote(path.string())));
  }
  Report report(destination_of(arguments), "file");
  for (const fs::path& path : files) {
    fs::remove(path);
    report.row({path.string()});
    report.text(fmt::format("removed {}\n", printable(path.string())));
  }
  report.finish();
  return ExitCode::done;
}

ExitCode run_pdb(const Arguments& arguments) {
  const std::string& action = arguments.operands().front();
  if (action == "build") return build(arguments);
  for (const std::string_view option : {"tiles", "partition", "kind", "goal", "force", "histogram"}) {
    if (arguments.has(option)) throw InputError(fmt::format("--{} is an option of pdb build", option));
  }
  if (action == "list" || action == "verify") return inspect(arguments, action == "verify");
  if (action == "remove") return remove(arguments);
  throw InputError(fmt::format("pdb takes build, list, verify or remove, not {}", quote(action)));
}

}  // namespace

Command pdb_command() {
  return {
      .name = "pdb",
      .operands = "build SHAPE | list|verify|remove [all|SHAPE|FILE...]",
      .summary = "build pattern databases, and look after their cache",
      .min_operands = 1,
      .max_operands = kAnyNumber,
      .options = {{"tiles", "LIST", "one table, of these tiles of the goal, such as 1,2,5-7"},
                  {"partition", "NAME|FILE", "the tables of a partition (default: the shape's strongest)"},
                  {"kind", "KIND", "zero-aware (the default) or additive"},
                  goal_option(),
                  {"force", "", "build even what the cache holds"},
                  {"histogram", "", "show how many entries have each value"}},
      .examples = {"pdb build 4x4 --partition 7-8",
                   "pdb build 5x5 --goal first --tiles 1,2,5,6,7,12 --histogram", "pdb verify",
                   "pdb remove 5x5"},
      .run = run_pdb};
}

}  // namespace taquin::cli
