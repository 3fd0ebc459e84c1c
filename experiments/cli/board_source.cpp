#include "cli/board_source.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "taquin/errors.hpp"
#include "taquin/text.hpp"

namespace taquin::cli {

std::vector<Option> board_options(std::vector<Option> own) {
  own.insert(own.begin(),
             {{"file", "FILE", "read boards from a file; - is standard input"},
              {"suite", "NAME", fmt::format("boards with known lengths: {}", fmt::join(suite_names(), ", "))},
              {"ids", "LIST", "only these boards, such as 1,5,10-20"},
              {"columns", "LIST", "what each line holds, such as id,board,length"},
              pairs_option(),
              shape_option(),
              goal_option()});
  return own;
}

BoardSource::BoardSource(const Arguments& arguments) {
  const auto file = arguments.text("file");
  const auto suite = arguments.text("suite");
  if (arguments.operands().size() + (file ? 1 : 0) + (suite ? 1 : 0) != 1)
    throw InputError("give either a board or --file FILE or --suite NAME");
  if (!file && !suite) {
    if (arguments.has("ids")) throw InputError("--ids selects boards of a --file or --suite");
    single_ = single_board(arguments.operands().front(), arguments);
    return;
  }
  open(arguments);
}

Instance BoardSource::only(const Arguments& arguments) {
  arguments.forbid_together("file", "suite");
  BoardSource source;
  source.open(arguments);
  return source.reader_.value().only();
}

void BoardSource::open(const Arguments& arguments) {
  const auto file = arguments.text("file");
  const auto suite = arguments.text("suite");
  for (const std::string_view option : {"goal", "shape", "columns", "pairs"})
    arguments.forbid_together("suite", option);
  ReadOptions options = read_options(arguments);
  options.ids = arguments.list("ids", ", ");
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
              {"answers", "FIELD", "the field that holds the moves, if it has another name or a rival"},
              {"ids", "LIST", "only these boards, such as 1,5,10-20"},
              shape_option(),
              goal_option(),
              moves_option()});
  return own;
}

BoardSource BoardSource::with_moves(const Arguments& arguments) {
  const auto file = arguments.text("file");
  if (arguments.operands().size() != (file ? 0U : 2U))
    throw InputError("give either a board and its moves, or --file FILE");
  if (!file && arguments.has("ids")) throw InputError("--ids selects boards of a --file");
  arguments.require_with("answers", "file");
  BoardSource source;
  if (file) {
    ReadOptions options = read_options(arguments);
    options.ids = arguments.list("ids", ", ");
    options.moves_field = arguments.text("answers").value_or("");
    source.reader_.emplace(*file, options);
  } else {
    source.single_ = single_board(arguments.operands()[0], arguments);
    source.single_moves_.text = expand(arguments.operands()[1]);
  }
  return source;
}

MoveNotation notation_of(const WrittenMoves& moves, const Arguments& arguments) {
  const auto* const named = std::ranges::find(kNotationNames, moves.notation);
  if (arguments.has("moves") || named == kNotationNames.end())
    return arguments.choice<MoveNotation>("moves", kNotationNames);
  return static_cast<MoveNotation>(named - kNotationNames.begin());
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
