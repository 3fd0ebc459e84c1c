#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "output/table_rows.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/limits.hpp"
#include "taquin/partition_search.hpp"

namespace taquin::cli {
namespace {

namespace fs = std::filesystem;

TableStore open_store(const Arguments& arguments) {
  return TableStore(arguments.text("cache").value_or(default_cache_folder().string()));
}

std::vector<Tile> listed_tiles(const std::vector<std::string>& list, const Shape& shape) {
  std::vector<Tile> tiles;
  for (const std::string_view item : list) {
    const auto [low, high] = parse_range(item).value_or(Range{});
    if (low < 1 || high >= shape.cells()) {
      throw InputError(fmt::format("--tiles takes tiles from 1 to {}, as in 1,2,5-7, not {}",
                                   shape.cells() - 1, quote(item)));
    }
    for (auto tile = static_cast<Tile>(low); tile <= high; ++tile) {
      if (std::ranges::count(tiles, tile) > 0) throw InputError(fmt::format("--tiles lists {} twice", tile));
      tiles.push_back(tile);
    }
  }
  return tiles;
}

std::vector<std::vector<Tile>> chosen_patterns(const Arguments& arguments, const Board& goal) {
  arguments.forbid_together("tiles", {"partition"});
  require_table_shape(goal.shape());
  if (arguments.has("tiles")) return {listed_tiles(arguments.list("tiles", ", "), goal.shape())};
  return partition_tiles(goal, arguments.text("partition"));
}

void report_table(Report& report, const Goal& goal, const PatternDatabase& table, const fs::path& path,
                  double seconds, bool histogram) {
  report.text(fmt::format("{}, {:.2f} s\n", describe(goal, table), seconds));
  if (histogram) {
    add_histogram(report, goal, table);
  } else {
    report.row({goal.board.shape().name(), goal.name, number_list(table.tiles()),
                name_of(table.kind(), kTableKindNames), table.entries(), table.mean(), table.maximum(),
                table.bytes(), seconds, path.string()});
  }
  report.flush();
}

ExitCode build(const Arguments& arguments) {
  if (arguments.operands().size() != 2) throw InputError("usage: taquin pdb build SHAPE [OPTIONS]");
  const Limits limits = command_limits(arguments);
  const Goal goal = plain_goal_on(Shape::parse(arguments.operands()[1]), arguments);
  const auto kind = arguments.choice<TableKind>("kind", std::span(kTableKindNames).first(2));
  const TableStore store = open_store(arguments);
  std::vector<std::pair<std::vector<Tile>, fs::path>> patterns;
  for (const std::vector<Tile>& tiles : chosen_patterns(arguments, goal.board))
    patterns.emplace_back(tiles, store.file_of(goal.board, tiles, kind));
  if (store.folder().empty()) throw FileError("there is no cache folder: give --cache or set TAQUIN_CACHE");
  const bool histogram = arguments.has("histogram");
  Report report(
      destination_of(arguments),
      histogram ? kHistogramColumns : "shape,goal,tiles,kind,entries,mean,maximum,bytes,seconds,file");
  std::set<fs::path> built;
  for (const auto& [tiles, file] : patterns) {
    const Stopwatch stopwatch;
    const bool afresh = built.insert(file).second && arguments.has("force");
    const PatternDatabase table =
        store.get(goal.board, tiles, {.kind = kind, .must_save = true, .rebuild = afresh}, limits);
    report_table(report, goal, table, file, stopwatch.seconds(), histogram);
  }
  report.finish();
  return ExitCode::done;
}

ExitCode search(const Arguments& arguments) {
  if (arguments.operands().size() != 2) throw InputError("usage: taquin pdb search SHAPE [OPTIONS]");
  if (arguments.text("format").value_or("text") != "text")
    throw InputError("pdb search writes a partition file, which is text");
  const Goal goal = plain_goal_on(Shape::parse(arguments.operands()[1]), arguments);
  PartitionSearch options{.cache = arguments.text("cache")};
  options.pictures = arguments.integer("pictures", 1, kMaxPictures).value_or(options.pictures);
  options.seed = arguments.count("seed").value_or(options.seed);
  Output output(console::destination(arguments.text("output")));
  const FoundPartitions found = search_partitions(goal.board, options, command_limits(arguments));
  output.write(fmt::format(
      "# From `taquin pdb search {} --goal '{}' --pictures {} --seed {}`: {} of {}, which share {}.\n{}",
      goal.board.shape().name(), goal.name, options.pictures, options.seed, found.pictures,
      count_of(found.candidates, "candidate"), count_of(found.tables, "table"), found.text));
  output.finish();
  console::notice(
      fmt::format("by a forecast, proofs are {:.2f} times as fast as with the default", found.gain));
  return ExitCode::done;
}

std::vector<fs::path> chosen_files(const Arguments& arguments, const TableStore& store) {
  const auto names = std::span(arguments.operands()).subspan(1);
  return names.empty() ? store.files() : store.files(names);
}

ExitCode inspect(const Arguments& arguments, bool thoroughly) {
  const Limits limits = command_limits(arguments);
  const TableStore store = open_store(arguments);
  const auto files = chosen_files(arguments, store);
  Report report(destination_of(arguments), "file,shape,cells,blank,kind,bytes,checksum,status");
  ExitCode code = ExitCode::done;
  for (const fs::path& path : files) {
    try {
      const TableFile file = thoroughly ? store.verify(path, limits) : store.inspect(path);
      const std::string_view status = thoroughly ? "ok" : "present";
      report.row({path.string(), file.shape.name(), number_list(file.cells), file.blank,
                  name_of(file.kind, kTableKindNames), file.bytes, fmt::format("{:016x}", file.checksum),
                  status});
      report.text(fmt::format("{:<8} {:>9}  {}\n", status, format_bytes(static_cast<double>(file.bytes)),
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
  if (files.empty()) console::notice(fmt::format("no tables in {}", printable(store.folder().string())));
  return code;
}

ExitCode remove(const Arguments& arguments) {
  if (arguments.operands().size() < 2)
    throw InputError("say what to remove: all, a shape, or a table's name");
  const TableStore store = open_store(arguments);
  const auto files = chosen_files(arguments, store);
  Report report(destination_of(arguments), "file");
  store.remove(files, [&](const fs::path& path) {
    report.row({path.string()});
    report.text(fmt::format("removed {}\n", printable(path.string())));
  });
  report.finish();
  return ExitCode::done;
}

ExitCode run_pdb(const Arguments& arguments) {
  const std::string& action = arguments.operands().front();
  const auto allow = [&](std::initializer_list<std::string_view> options, bool is_allowed,
                         std::string_view owner) {
    for (const std::string_view option : options) {
      if (arguments.has(option) && !is_allowed)
        throw InputError(fmt::format("--{} is an option of pdb {}", option, owner));
    }
  };
  allow({"tiles", "partition", "kind", "force", "histogram"}, action == "build", "build");
  allow({"pictures", "seed"}, action == "search", "search");
  allow({"goal"}, action == "build" || action == "search", "build and pdb search");
  if (action == "build") return build(arguments);
  if (action == "search") return search(arguments);
  if (action == "list" || action == "verify") return inspect(arguments, action == "verify");
  if (action == "remove") return remove(arguments);
  throw InputError(fmt::format("pdb takes build, search, list, verify or remove, not {}", quote(action)));
}

}  // namespace

Command pdb_command() {
  return {
      .name = "pdb",
      .operands = "build|search SHAPE | list|verify|remove [all|SHAPE|FILE...]",
      .summary = "build pattern databases, find partitions, and look after the cache",
      .min_operands = 1,
      .options = {{"tiles", "LIST", "one table, of these tiles of the goal, such as 1,2,5-7"},
                  {"partition", "NAME|FILE", "the tables of a partition (default: the shape's strongest)"},
                  {"kind", "KIND", "zero-aware (the default) or additive"},
                  kGoalOption,
                  {"force", "", "build even what the cache holds"},
                  {"histogram", "", "show how many entries have each value"},
                  {"pictures", "N", "for search: the most partitions to pick (default: 8)"},
                  {"seed", "N", "for search: of its random boards (default: 1)"}},
      .examples = {"pdb build 4x4 --partition 7-8",
                   "pdb build 5x5 --goal first --tiles 1,2,5,6,7,12 --histogram",
                   "pdb search 4x5 --output 4x5.txt", "pdb verify", "pdb remove 5x5"},
      .run = run_pdb};
}

}  // namespace taquin::cli
