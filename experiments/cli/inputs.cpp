#include "cli/inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/console.hpp"
#include "cli/signals.hpp"
#include "support/text.hpp"
#include "taquin/errors.hpp"

namespace taquin::cli {
namespace {

namespace fs = std::filesystem;

ReadOptions read_options(const Arguments& arguments) {
  ReadOptions options{.goal = given_goal(arguments)};
  if (const auto shape = arguments.text("shape")) options.shape = Shape::parse(*shape);
  if (const auto columns = arguments.text("columns")) options.columns = Columns::parse(*columns);
  return options;
}

Instance only_board_of(const std::string& path, ReadOptions options) {
  InstanceReader reader(path, std::move(options));
  auto instance = reader.next();
  if (!instance) throw InputError(fmt::format("{} holds no board", printable(path)));
  if (reader.next())
    throw InputError(fmt::format("{} holds several boards, where @ takes one", printable(path)));
  return *std::move(instance);
}

bool selects(std::string_view selector, std::string_view id) {
  if (selector == id) return true;
  const auto ends = split(selector, '-');
  const auto number = parse_integer<std::int64_t>(id);
  const auto low = parse_integer<std::int64_t>(ends.front());
  const auto high = parse_integer<std::int64_t>(ends.back());
  return ends.size() <= 2 && number && low && high && *low <= *number && *number <= *high;
}

bool is_same_file(const fs::path& a, const fs::path& b) {
  std::error_code error;
  if (fs::exists(a, error)) return fs::is_regular_file(a, error) && fs::equivalent(a, b, error);
  return a != "-" && fs::absolute(a, error).lexically_normal() == fs::absolute(b, error).lexically_normal();
}

}  // namespace

Option goal_option() {
  return {"goal", "GOAL", "last (1 2 ... 0, the default), first (0 1 2 ...), snail, or a board"};
}
Option shape_option() { return {"shape", "SHAPE", "the board's shape, where its text does not show it"}; }
Option moves_option() {
  return {"moves", "NOTATION", "blank (where the blank goes, the default), tile, or numbers"};
}

std::vector<Option> board_options(std::vector<Option> own) {
  own.insert(own.begin(), {{"file", "FILE", "read boards from a file; - is standard input"},
                           {"ids", "LIST", "only these boards of the file, such as 1,5,10-20"},
                           {"columns", "LIST", "what each line holds, such as id,board,length"},
                           shape_option(),
                           goal_option()});
  return own;
}

Limits untimed_limits(const Arguments& arguments) {
  constexpr int kMaxThreads = 1024;
  return {.threads = arguments.integer("threads", 1, kMaxThreads).value_or(0),
          .memory = arguments.bytes("memory").value_or(0),
          .cancel = &stop_requested(),
          .on_progress = console::show_progress};
}

Limits command_limits(const Arguments& arguments) {
  const auto seconds = arguments.seconds("time-limit");
  return seconds ? untimed_limits(arguments).within(*seconds) : untimed_limits(arguments);
}

std::string expand(const std::string& argument) {
  return argument.starts_with('@') ? read_text(argument.substr(1)) : argument;
}

std::optional<Goal> given_goal(const Arguments& arguments) {
  const auto text = arguments.text("goal");
  if (!text) return std::nullopt;
  if (!text->starts_with('@')) return Goal(*text);
  ReadOptions options;
  if (const auto shape = arguments.text("shape")) options.shape = Shape::parse(*shape);
  return Goal(format_board(only_board_of(text->substr(1), options).board));
}

NamedGoal goal_on(const Shape& shape, const Arguments& arguments) {
  const Goal goal = given_goal(arguments).value_or(Goal());
  return {goal.on(shape), goal.name(shape)};
}

Instance single_board(const std::string& argument, const Arguments& arguments) {
  const ReadOptions options = read_options(arguments);
  if (argument.starts_with('@')) return only_board_of(argument.substr(1), options);
  const Goal goal = options.goal.value_or(Goal());
  const auto shape = options.shape ? options.shape : goal.shape();
  const bool names_goal = std::ranges::find(kUsualGoals, argument) != kUsualGoals.end();
  if (names_goal && !shape) throw InputError(fmt::format("the board '{}' needs --shape", argument));
  Board board = names_goal && shape ? Goal(argument).on(*shape) : parse_board(argument, shape);
  auto named_goal = std::make_shared<NamedGoal>(goal.on(board.shape()), goal.name(board.shape()));
  return {"1", std::move(board), std::move(named_goal)};
}

void require_distinct_files(const Arguments& arguments) {
  std::vector<std::string> used;
  for (const std::string_view option : {"file", "check-certificate"}) {
    if (const auto path = arguments.text(option)) used.push_back(*path);
  }
  std::vector<std::string> texts = arguments.operands();
  texts.push_back(arguments.text("goal").value_or(""));
  for (const std::string& text : texts) {
    if (text.starts_with('@')) used.push_back(text.substr(1));
  }
  for (const std::string_view option : {"output", "antipodes", "certificate"}) {
    const auto path = arguments.text(option);
    if (!path) continue;
    if (*path == "-" && option != "output" && arguments.text("output").value_or("-") == "-") {
      throw InputError(fmt::format("--{} - needs --output, or both would go to standard output", option));
    }
    if (std::ranges::any_of(used, [&](const std::string& other) { return is_same_file(*path, other); })) {
      throw InputError(
          fmt::format("--{} would write over {}, which this command also uses", option, quote(*path)));
    }
    used.push_back(*path);
  }
}

BoardSource::BoardSource(const Arguments& arguments) {
  const auto file = arguments.text("file");
  if (file.has_value() != arguments.operands().empty())
    throw InputError("give either a board or --file FILE");
  if (!file) {
    if (arguments.has("ids")) throw InputError("--ids selects boards of a --file");
    single_ = single_board(arguments.operands().front(), arguments);
    return;
  }
  file_name_ = *file == "-" ? "standard input" : printable(*file);
  reader_ = std::make_unique<InstanceReader>(*file, read_options(arguments));
  if (auto ids = arguments.text("ids")) {
    std::ranges::replace(*ids, ' ', ',');
    for (const std::string_view selector : split(*ids, ',')) {
      if (!selector.empty()) selectors_.emplace_back(selector);
    }
    if (selectors_.empty()) throw InputError("--ids lists no id");
    unmatched_.insert(selectors_.begin(), selectors_.end());
  }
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

std::optional<Instance> BoardSource::next() {
  if (!reader_) return std::exchange(single_, std::nullopt);
  while (auto instance = reader_->next()) {
    any_board_ = true;
    if (is_selected(instance->id)) return instance;
  }
  if (!any_board_) throw InputError(fmt::format("{} holds no board", file_name_));
  if (!unmatched_.empty())
    throw InputError(fmt::format("{} has no board with the id {}", file_name_, quote(*unmatched_.begin())));
  return std::nullopt;
}

}  // namespace taquin::cli
