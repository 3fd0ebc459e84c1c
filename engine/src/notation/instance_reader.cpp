// Makes instances of a file's records: gives each its goal and its id, and selects among them.
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "notation/records/record.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/instances.hpp"
#include "taquin/notation.hpp"
#include "taquin/parity.hpp"

namespace taquin {
namespace {

bool selects(std::string_view selector, std::string_view id) {
  if (selector == id) return true;
  const auto range = parse_range(selector);
  const auto number = parse_integer<std::int64_t>(id);
  return range && number && range->low <= *number && *number <= range->high;
}

}  // namespace

struct InstanceReader::State {
  State(LineReader source, ReadOptions given)
      : lines(std::move(source)),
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
    if (board.has_faces() || is_solvable(board, *instance.goal)) other_goals.clear();
    std::erase_if(other_goals, [&](std::string_view name) {
      const auto goal = Goal::if_fits(name, board.shape());
      return !goal || !is_solvable(board, goal->board);
    });
  }

  std::shared_ptr<const Goal> goal_of(const Record& record) {
    const Shape& shape = record.board.shape();
    if (!last_goal || last_goal->shape() != shape || !last_goal->board.has_faces_of(record.board) ||
        (!options.goal && record.goal != last_goal_text)) {
      last_goal = std::make_shared<Goal>(options.goal.value_or(record.goal.empty() ? "last" : record.goal),
                                         record.board);
      last_goal_text = record.goal;
    }
    return last_goal;
  }

  void read_paired_goal(Record& record) const {
    const std::optional<Record> goal = records->next();
    if (!goal)
      throw LineError(lines.name(), record.line, "this board has no goal after it, as --pairs needs");
    if (goal->board.shape() != record.board.shape()) {
      throw LineError(lines.name(), goal->line,
                      fmt::format("with --pairs this is a goal, but it is {} and its board is {}",
                                  goal->board.shape().name(), record.board.shape().name()));
    }
    record.goal = goal_text(goal->board);
  }

  /// Adds an instance to those that are held, or else says that there are no more.
  bool hold_next() {
    std::int64_t line = 0;
    try {
      std::optional<Record> record = records->next();
      if (!record) return false;
      if (options.pairs && record->goal.empty()) read_paired_goal(*record);
      line = record->line;
      if (options.moves == MovesWanted::always && !record->moves)
        throw InputError("this board has no moves: give CSV or JSON with the fields board and moves");
      ++count;
      auto goal = goal_of(*record);
      held.push_back({{record->id.empty() ? std::to_string(count) : std::move(record->id),
                       std::move(record->board), std::move(goal), record->length, std::move(record->kept)},
                      std::move(record->moves).value_or(WrittenMoves{.is_missing = true}),
                      line});
      return true;
    } catch (const Error&) {
      rethrow_at(lines.name(), line != 0 ? line : records->line);
    }
  }

  /// The first boards are held back, since a later line may put them in doubt. A pipe's writer may be
  /// waiting.
  void read_ahead() {
    constexpr int kMostCellsHeld = 1 << 14;
    const bool is_first = !records;
    try {
      if (is_first) records = open_records(lines, options);
      is_over = !hold_next();
      for (int cells = 0;
           is_first && !is_over && cells < kMostCellsHeld && (cells > 0 || lines.is_all_here());) {
        cells += held.back().instance.board.shape().cells();
        is_over = cells < kMostCellsHeld && !hold_next();
      }
    } catch (const Error& error) {
      // A goal that is in doubt may be that of any board.
      const auto* const doubt = dynamic_cast<const AmbiguityError*>(&error);
      if (doubt != nullptr && doubt->missing() == AmbiguityError::Missing::goal) held.clear();
      failure = std::current_exception();
      is_over = true;
      std::erase_if(held, [&](const Held& one) { return one.line >= records->doubted_from; });
    }
    std::ranges::reverse(held);
  }

  std::optional<Instance> read() {
    if (held.empty() && !is_over) read_ahead();
    if (held.empty()) {
      const auto on_notice = std::exchange(options.on_notice, nullptr);
      if (const std::string notice = records ? records->notice() : ""; on_notice && !notice.empty())
        on_notice(fmt::format("{}: {}", lines.name(), notice));
      if (failure) std::rethrow_exception(failure);
      if (count == 0) throw InputError(fmt::format("{} holds no board", lines.name()));
      return std::nullopt;
    }
    std::optional<Instance> instance = std::move(held.back().instance);
    moves = std::move(held.back().moves);
    held.pop_back();
    return instance;
  }

  struct Held {
    Instance instance;
    WrittenMoves moves;
    std::int64_t line;
  };

  LineReader lines;
  ReadOptions options;
  std::unique_ptr<RecordSource> records;
  std::vector<Held> held;      ///< the last comes first
  std::exception_ptr failure;  ///< comes after those that are held
  bool is_over = false;
  std::int64_t count = 0;
  WrittenMoves moves;
  std::shared_ptr<const Goal> last_goal;
  std::string last_goal_text;
  std::set<std::string> unmatched;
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

std::optional<Instance> InstanceReader::next() {
  std::optional<Instance> instance = state_->read();
  for (; instance; instance = state_->read()) {
    state_->consider_goals(*instance);
    if (state_->is_selected(instance->id)) break;
  }
  if (!instance && !state_->unmatched.empty())
    throw InputError(
        fmt::format("{} has no board with the id {}", name(), quote(*state_->unmatched.begin())));
  return instance;
}

std::vector<Instance> InstanceReader::rest() {
  std::vector<Instance> instances;
  while (auto instance = next()) instances.push_back(*std::move(instance));
  return instances;
}

Instance InstanceReader::only() {
  std::optional<Instance> found;
  WrittenMoves moves;
  while (auto instance = state_->read()) {
    if (!state_->is_selected(instance->id)) continue;
    if (found) throw InputError(fmt::format("{} holds several boards, where one is wanted", name()));
    found = std::move(instance);
    moves = state_->moves;
  }
  state_->moves = std::move(moves);
  if (!found) throw InputError(fmt::format("{} holds no board", name()));
  return *std::move(found);
}

const WrittenMoves& InstanceReader::moves() const { return state_->moves; }

const std::string& InstanceReader::name() const { return state_->lines.name(); }
bool InstanceReader::may_wait() const { return state_->held.empty() && state_->lines.is_drained(); }

std::span<const std::string_view> InstanceReader::likelier_goals() const {
  return std::span(state_->other_goals).first(state_->count > 0 ? state_->other_goals.size() : 0);
}

std::vector<Instance> read_instances(const std::filesystem::path& path, ReadOptions options) {
  return InstanceReader(path, std::move(options)).rest();
}

std::string read_goal(const std::filesystem::path& path, ReadOptions options) {
  LineReader lines(path);
  options.goal = "tiles:0";  // any set, so that faces are read
  const auto records = open_records(lines, options);
  try {
    const std::optional<Record> record = records->next();
    if (record && !records->next()) return format_board(record->board);
    records->line = 0;
    throw InputError(fmt::format("{} holds {}", lines.name(),
                                 record ? "several boards, where one is wanted" : "no board"));
  } catch (const Error&) {
    if (records->line == 0) throw;
    rethrow_at(lines.name(), records->line);
  }
}

Instance read_board(std::string text, ReadOptions options, std::string name) {
  // Under Taquin's own header, an id or a length cannot be taken for a tile.
  if (!options.columns && text.find("# shape:") == std::string::npos) options.columns = Columns();
  if (trim(text).find_first_of("\r\n") != std::string::npos || options.pairs)
    return InstanceReader::of_text(std::move(text), std::move(options), std::move(name)).only();

  const std::string goal = checked_goal(options.goal.value_or("last"));
  std::optional<Board> board;
  try {
    board = (allows_faces(goal) ? parse_faces : parse_board)(
        text, options.shape ? options.shape : shape_for_boards(goal));
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
    // It may have a label, or be a record.
  }
  if (board) return {"1", *board, std::make_shared<Goal>(goal, *board)};
  // The line is more than a board. Its faults need no place.
  const auto cause_of = [&](std::string_view message) {
    return std::string(message.substr(message.starts_with(name + ":1: ") ? name.size() + 4 : 0));
  };
  try {
    return InstanceReader::of_text(std::move(text), std::move(options), name).only();
  } catch (const AmbiguityError& error) {
    throw AmbiguityError(cause_of(error.cause()), error.missing());
  } catch (const InputError& error) {
    throw InputError(cause_of(error.what()));
  }
}

}  // namespace taquin
