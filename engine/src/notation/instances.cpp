#include "taquin/instances.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

#include "notation/import/instance_parser.hpp"
#include "support/io/embedded.hpp"
#include "taquin/notation.hpp"
#include "taquin/parity.hpp"
#include "taquin/report.hpp"
#include "taquin/scramble.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

class NoBoardError : public InputError {
 public:
  using InputError::InputError;
};

std::string_view suite_name(const EmbeddedFile& file) { return file.path.substr(0, file.path.rfind('.')); }

bool selects(std::string_view selector, std::string_view id) {
  if (selector == id) return true;
  const auto range = parse_range(selector);
  const auto number = parse_integer<std::int64_t>(id);
  return range && number && range->low <= *number && *number <= range->high;
}

}  // namespace

struct InstanceReader::State {
  State(LineReader lines, ReadOptions given)
      : parser(std::move(lines), given),
        options(std::move(given)),
        unmatched(options.ids.begin(), options.ids.end()) {}

  bool is_selected(const std::string& id) {
    bool selected = options.ids.empty();
    for (const std::string& selector : options.ids) {
      if (!selects(selector, id)) continue;
      unmatched.erase(selector);
      selected = true;
    }
    return selected;
  }

  void consider_goals(const Instance& instance) {
    if (other_goals.empty()) return;
    const Board& board = instance.board;
    if (is_solvable(board, instance.goal->board)) other_goals.clear();
    std::erase_if(other_goals, [&](std::string_view name) {
      const Goal goal(name);
      return !goal.fits(board.shape()) || !is_solvable(board, goal.on(board.shape()));
    });
  }

  /// The notice comes once: at the end, or before an error, which it may explain.
  std::optional<Instance> read() {
    try {
      std::optional<Instance> instance = parser.next();
      any_board = any_board || instance;
      if (!instance) tell();
      return instance;
    } catch (const InputError&) {
      tell();
      throw;
    }
  }

  void tell() {
    const auto on_notice = std::exchange(options.on_notice, nullptr);
    if (const std::string notice = parser.notice(); on_notice && !notice.empty()) on_notice(notice);
  }

  void finish() const {
    if (!any_board) {
      throw NoBoardError(
          fmt::format("{} holds no board, only comments, titles or empty lines{}{}", parser.name(),
                      parser.first_title().empty() ? "" : ": tiles are numbers, but ", parser.first_title()));
    }
    if (!unmatched.empty())
      throw InputError(
          fmt::format("{} has no board with the id {}", parser.name(), quote(*unmatched.begin())));
  }

  InstanceParser parser;
  ReadOptions options;
  std::set<std::string> unmatched;
  bool any_board = false;
  std::vector<std::string_view> other_goals{kUsualGoals.begin(), kUsualGoals.end()};
};

InstanceReader::InstanceReader(std::unique_ptr<State> state) : state_(std::move(state)) {}
InstanceReader::InstanceReader(const std::filesystem::path& path, ReadOptions options)
    : state_(std::make_unique<State>(LineReader(path), std::move(options))) {}
InstanceReader::InstanceReader(InstanceReader&&) noexcept = default;
InstanceReader& InstanceReader::operator=(InstanceReader&&) noexcept = default;
InstanceReader::~InstanceReader() = default;

InstanceReader InstanceReader::of_text(std::string text, ReadOptions options, std::string name) {
  return InstanceReader(
      std::make_unique<State>(LineReader(std::move(name), std::move(text)), std::move(options)));
}

InstanceReader InstanceReader::of_suite(std::string_view name, ReadOptions options) {
  for (const EmbeddedFile& file : embedded_suites()) {
    if (suite_name(file) == name || file.path.starts_with(fmt::format("{}-", name)))
      return of_text(std::string(file.text), std::move(options), fmt::format("suite {}", name));
  }
  throw InputError(
      fmt::format("{} is not a suite: use one of {}", quote(name), fmt::join(suite_names(), ", ")));
}

std::optional<Instance> InstanceReader::next() {
  std::optional<Instance> instance = state_->read();
  for (; instance; instance = state_->read()) {
    state_->consider_goals(*instance);
    if (state_->is_selected(instance->id)) break;
  }
  if (!instance) state_->finish();
  return instance;
}

std::vector<Instance> InstanceReader::rest() {
  std::vector<Instance> instances;
  while (auto instance = next()) instances.push_back(*std::move(instance));
  return instances;
}

Instance InstanceReader::only() {
  std::optional<Instance> found;
  while (auto instance = state_->read()) {
    if (!state_->is_selected(instance->id)) continue;
    if (found) throw InputError(fmt::format("{} holds several boards, where one is wanted", name()));
    found = std::move(instance);
  }
  if (!state_->any_board) state_->finish();
  if (!found) throw InputError(fmt::format("{} holds no board", name()));
  return *std::move(found);
}

const WrittenMoves& InstanceReader::moves() const { return state_->parser.moves(); }

const std::string& InstanceReader::name() const { return state_->parser.name(); }
bool InstanceReader::may_wait() const { return state_->parser.is_drained(); }

std::span<const std::string_view> InstanceReader::likelier_goals() const {
  return std::span(state_->other_goals).first(state_->any_board ? state_->other_goals.size() : 0);
}

std::vector<Instance> read_instances(const std::filesystem::path& path, ReadOptions options) {
  return InstanceReader(path, std::move(options)).rest();
}

Instance read_board(std::string text, ReadOptions options, std::string name) {
  // Under Taquin's own header, an id or a length cannot be taken for a tile.
  if (!options.columns && text.find("# shape:") == std::string::npos) options.columns = Columns();
  if (trim(text).find_first_of("\r\n") != std::string::npos || options.pairs)
    return InstanceReader::of_text(std::move(text), std::move(options), std::move(name)).only();

  const Goal goal = options.goal.value_or(Goal());
  std::optional<Board> board;
  std::exception_ptr fault;
  try {
    board = parse_board(text, options.shape ? options.shape : goal.shape());
  } catch (const InputError&) {
    fault = std::current_exception();
  }
  if (board)
    return {"1", *board, std::make_shared<NamedGoal>(goal.on(board->shape()), goal.name(board->shape()))};
  // The line is more than a board. Its faults need no place.
  const auto cause_of = [&](std::string_view message) {
    return std::string(message.substr(message.starts_with(name + ":1: ") ? name.size() + 4 : 0));
  };
  try {
    return InstanceReader::of_text(std::move(text), std::move(options), name).only();
  } catch (const NoBoardError&) {
    std::rethrow_exception(fault);
  } catch (const AmbiguityError& error) {
    throw AmbiguityError(cause_of(error.cause()), error.missing());
  } catch (const InputError& error) {
    throw InputError(cause_of(error.what()));
  }
}

std::vector<std::string_view> suite_names() {
  std::vector<std::string_view> names;
  for (const EmbeddedFile& file : embedded_suites()) names.push_back(suite_name(file));
  return names;
}

std::vector<Instance> read_suite(std::string_view name, std::vector<std::string> ids) {
  return InstanceReader::of_suite(name, {.ids = std::move(ids)}).rest();
}

Instance Instance::of(std::string id, Board board, const Board& goal) {
  const auto* const usual = std::ranges::find_if(
      kUsualGoals, [&](std::string_view name) { return NamedGoal{goal, std::string(name)}.text() == name; });
  NamedGoal named{goal, usual != kUsualGoals.end() ? std::string(*usual) : format_board(goal)};
  Instance instance{std::move(id), std::move(board), std::make_shared<const NamedGoal>(std::move(named))};
  instance.require_goal();
  return instance;
}

void Instance::require_goal() const {
  if (!goal || goal->board.shape() != board.shape())
    throw InputError(fmt::format("board {} has no goal of its shape", quote(id)));
}

void write_instances(const std::filesystem::path& path, std::span<const Instance> instances) {
  for (const Instance& instance : instances) instance.require_goal();
  Report file({path, format_of_file(path) == Format::json ? Format::json : Format::csv},
              "id,shape,goal,board,known_length");
  for (const auto& [id, board, goal, known_length] : instances)
    file.row({id, board.shape().name(), goal->text(), format_board(board), known_length});
  file.finish();
}

std::vector<Instance> scramble(const Shape& shape, std::size_t count, std::uint64_t seed, const Goal& goal,
                               std::optional<std::uint64_t> walk) {
  const auto named = std::make_shared<const NamedGoal>(NamedGoal{goal.on(shape), goal.name(shape)});
  Random random(seed);
  std::vector<Instance> instances;
  for (std::size_t id = 1; id <= count; ++id) {
    instances.push_back(
        {std::to_string(id),
         walk ? random_walk(named->board, *walk, random) : random_solvable(named->board, random), named});
  }
  return instances;
}

std::string file_header(const Shape& shape, std::string_view goal_name) {
  return fmt::format("# shape: {}\n# goal: {}\n", shape.name(), goal_name);
}

}  // namespace taquin
