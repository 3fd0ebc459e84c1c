#include "cli/board_source.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "taquin/errors.hpp"

namespace taquin::cli {

std::vector<Option> board_options(std::vector<Option> own) {
  own.insert(own.begin(),
             {{"file", "FILE", "read boards from a file; - is standard input"},
              {"suite", "NAME", fmt::format("boards with known lengths: {}", fmt::join(suite_names(), ", "))},
              {"ids", "LIST", "only these boards, such as 1,5,10-20"},
              {"columns", "LIST", "what each line holds, such as id,board,length"},
              kFieldOption,
              kPairsOption,
              kShapeOption,
              kGoalOption});
  return own;
}

BoardSource::BoardSource(const Arguments& arguments) {
  const auto file = arguments.text("file");
  const auto suite = arguments.text("suite");
  if (arguments.operands().size() + (file ? 1 : 0) + (suite ? 1 : 0) != 1)
    throw InputError("give either a board or --file FILE or --suite NAME");
  if (!file && !suite) {
    if (arguments.has("ids")) throw InputError("--ids selects boards of a --file or --suite");
    arguments.require_with("keep", "file");
    single_ = single_board(arguments.operands().front(), arguments);
    return;
  }
  open(arguments, MovesWanted::no);
}

std::pair<Instance, WrittenMoves> BoardSource::only(const Arguments& arguments, MovesWanted moves) {
  arguments.forbid_together("file", {"suite"});
  BoardSource source;
  source.open(arguments, moves);
  Instance instance = source.reader_.value().only();
  return {std::move(instance), source.moves()};
}

void BoardSource::open(const Arguments& arguments, MovesWanted moves) {
  const auto file = arguments.text("file");
  const auto suite = arguments.text("suite");
  arguments.forbid_together("suite", {"goal", "shape", "columns", "field", "keep", "pairs"});
  ReadOptions options = read_options(arguments);
  options.moves = moves;
  if (file) reader_.emplace(*file, options);
  try {
    if (suite) reader_ = InstanceReader::of_suite(*suite, options);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}, or --file", error.what()));
  }
}

std::vector<Option> moves_options(std::vector<Option> own) {
  own.insert(own.begin(),
             {{"file", "FILE", "CSV or JSON with the fields board and moves; - is standard input"},
              kFieldOption,
              {"answers", "FIELD", "short for --field moves=FIELD"},
              {"ids", "LIST", "only these boards, such as 1,5,10-20"},
              kShapeOption,
              kGoalOption,
              kMovesOption,
              kActionsOption});
  return own;
}

BoardSource BoardSource::with_moves(const Arguments& arguments) {
  const auto file = arguments.text("file");
  if (arguments.operands().size() != (file ? 0U : 2U))
    throw InputError("give either a board and its moves, or --file FILE");
  if (!file && arguments.has("ids")) throw InputError("--ids selects boards of a --file");
  for (const std::string_view option : {"answers", "keep"}) arguments.require_with(option, "file");
  BoardSource source;
  if (file) {
    source.open(arguments, MovesWanted::always);
  } else {
    source.single_ = single_board(arguments.operands()[0], arguments);
    source.single_moves_.text = expand(arguments.operands()[1]);
  }
  return source;
}

std::string with_kept_columns(std::string columns, const Arguments& arguments) {
  for (std::string name : arguments.list("keep", ",")) {
    // Columns are read by name, so no two may share one.
    while (std::ranges::count(split(columns, ','), name) > 0) name.insert(0, "input_");
    (columns += ',') += name;
  }
  return columns;
}

std::vector<Field> with_kept_fields(std::vector<Field> row, const Instance& instance) {
  row.insert(row.end(), instance.kept.begin(), instance.kept.end());
  return row;
}

std::optional<Instance> BoardSource::next() {
  if (!reader_) return std::exchange(single_, std::nullopt);
  auto instance = reader_->next();
  if (!instance && !reader_->likelier_goals().empty()) {
    console::complain(fmt::format("no board of {} reaches its goal, but all are solvable with --goal {}",
                                  reader_->name(), fmt::join(reader_->likelier_goals(), " or --goal ")));
  }
  return instance;
}

}  // namespace taquin::cli
