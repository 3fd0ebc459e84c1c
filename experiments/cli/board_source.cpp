#include "cli/board_source.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "support/io/embedded.hpp"
#include "taquin/errors.hpp"
#include "taquin/parity.hpp"
#include "taquin/text.hpp"

namespace taquin::cli {
namespace {

std::string_view suite_name(const EmbeddedFile& file) { return file.path.substr(0, file.path.rfind('.')); }

LineReader open_suite(const std::string& name) {
  for (const EmbeddedFile& file : embedded_suites()) {
    // A shape alone names its only suite: 5x5 is 5x5-easy.
    if (suite_name(file) == name || file.path.starts_with(name + "-"))
      return {"suite " + name, std::string(file.text)};
  }
  throw InputError(fmt::format("{} is not a suite: use one of {}, or --file", quote(name),
                               fmt::join(suite_names(), ", ")));
}

bool selects(std::string_view selector, std::string_view id) {
  if (selector == id) return true;
  const auto range = parse_range(selector);
  const auto number = parse_integer<std::int64_t>(id);
  return range && number && range->low <= *number && *number <= range->high;
}

}  // namespace

std::vector<std::string_view> suite_names() {
  std::vector<std::string_view> names;
  for (const EmbeddedFile& file : embedded_suites()) names.push_back(suite_name(file));
  return names;
}

std::vector<Option> board_options(std::vector<Option> own) {
  own.insert(own.begin(),
             {{"file", "FILE", "read boards from a file; - is standard input"},
              {"suite", "NAME", fmt::format("boards with known lengths: {}", fmt::join(suite_names(), ", "))},
              {"ids", "LIST", "only these boards, such as 1,5,10-20"},
              {"columns", "LIST", "what each line holds, such as id,board,length"},
              shape_option(),
              goal_option()});
  return own;
}

Field board_field(const Board& board) {
  constexpr int kMostCells = 10'000;
  return board.shape().cells() <= kMostCells ? Field(format_board(board)) : Field();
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
  for (const std::string_view option : {"goal", "shape", "columns"})
    arguments.forbid_together("suite", option);
  reader_ = std::make_unique<InstanceParser>(file ? LineReader(*file) : open_suite(*suite),
                                             read_options(arguments));
  selectors_ = arguments.list("ids", ", ");
  unmatched_.insert(selectors_.begin(), selectors_.end());
}

bool BoardSource::is_selected(const std::string& id) {
  bool selected = selectors_.empty();
  for (const std::string& selector : selectors_) {
    if (!selects(selector, id)) continue;
    unmatched_.erase(selector);
    selected = true;
  }
  return selected;
}

void BoardSource::consider_goals(const Instance& instance) {
  if (other_goals_.empty()) return;
  const Board& board = instance.board;
  if (is_solvable(board, instance.goal->board)) other_goals_.clear();
  std::erase_if(other_goals_, [&](std::string_view name) {
    const Goal goal(name);
    return !goal.fits(board.shape()) || !is_solvable(board, goal.on(board.shape()));
  });
}

void BoardSource::finish() {
  if (const auto& lines = reader_->skipped_lines(); !lines.empty()) {
    console::notice(fmt::format("{}: lines with words were skipped as titles, among them {}", reader_->name(),
                                fmt::join(lines, ", ")));
  }
  if (!any_board_)
    throw InputError(fmt::format("{} holds no board, only comments, titles or empty lines", reader_->name()));
  if (!unmatched_.empty())
    throw InputError(
        fmt::format("{} has no board with the id {}", reader_->name(), quote(*unmatched_.begin())));
  if (other_goals_.empty()) return;
  console::complain(fmt::format("no board of {} reaches its goal, but all are solvable with --goal {}",
                                reader_->name(), fmt::join(other_goals_, " or --goal ")));
  other_goals_.clear();
}

std::optional<Instance> BoardSource::next() {
  if (!reader_) return std::exchange(single_, std::nullopt);
  while (auto instance = reader_->next()) {
    any_board_ = true;
    consider_goals(*instance);
    if (is_selected(instance->id)) return instance;
  }
  finish();
  return std::nullopt;
}

}  // namespace taquin::cli
