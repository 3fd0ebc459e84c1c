#include "taquin/labels.hpp"

#include <fmt/format.h>

#include <boost/container/small_vector.hpp>
#include <map>

#include "heuristics/choice/prices.hpp"
#include "support/parallel/stream.hpp"
#include "taquin/array_moves.hpp"
#include "taquin/field.hpp"
#include "taquin/parity.hpp"
#include "truth/labeller_state.hpp"
#include "truth/row_checker.hpp"

namespace taquin {
namespace {

SolveOptions for_labels(LabelOptions given) {
  return {.heuristic = std::move(given.heuristic),
          .custom_heuristic = std::move(given.custom_heuristic),
          .optimal = true,
          .cache = std::move(given.cache),
          .untimed_tables = given.untimed_tables,
          .metric = given.metric};
}

/// The distance and the best moves. The children are all found before any is read, so that memory is awaited
/// once.
std::pair<int, MoveSet> look_up(const ExactTable& table, TileArray tiles, bool wants_moves) {
  const Shape& shape = table.goal().shape();
  const Tiles view(tiles.data(), shape.cells());
  if (!wants_moves) return {table.distance(view), {}};
  const auto blank = static_cast<Cell>(std::ranges::find(view, kBlank) - view.begin());
  const TileArray before = tiles;
  const ExactTable::Entry own = table.find(view, true);
  boost::container::small_vector<std::pair<std::size_t, ExactTable::Entry>, 8> children;
  for (const Move move : shape.moves()) {
    Cell at = blank;
    for (int count = 1; const auto next = shape.neighbour(at, move); ++count) {
      std::swap(tiles[std::exchange(at, *next)], tiles[*next]);
      children.emplace_back(slide_index(move, count), table.find(view));
      if (!rules_of(table.metric()).joins_slides) break;
    }
    tiles = before;
  }
  const int distance = table.distance(view, own);
  MoveSet best;  // empty at a goal, whose children lie at 0 or 1
  for (const auto& [slide, entry] : children) best[slide] = table.residue(entry) == (distance + 3) % 4;
  return {distance, best};
}

/// A child that is on a cheapest way needs no less than the rest of the cost, so one iteration decides.
void search_best_moves(LabellerState& state, const Board& board, const Goal& goal, const Solution& found,
                       Label& label, const Limits& limits) {
  const Metric metric = found.metric;
  if (found.moves.empty()) return;
  const auto turn = std::ranges::adjacent_find(found.moves, std::not_equal_to());
  const auto first_run = turn == found.moves.end() ? std::ssize(found.moves) : turn - found.moves.begin() + 1;
  label.best_moves.set(slide_index(
      found.moves.front(), std::min(static_cast<int>(first_run), longest_slide(board.shape(), metric))));
  Board child = board;
  any_move(child, metric, [&](Move move, int count) {
    const std::size_t index = slide_index(move, count);
    if (label.best_moves[index]) return false;
    Moves by_parent(count, opposite(move));
    by_parent.insert(by_parent.end(), found.moves.begin(), found.moves.end());
    const auto rest = static_cast<int>(found.cost - cost_of(Moves(count, move), board, metric));
    const Solution its = state.search(child, goal, limits, {&by_parent, rest});
    label.best_moves[index] = its.cost == rest;
    if (its.status != Status::solved) label = {its.status, its.reason, label.distance};
    return its.status != Status::solved;
  });
}

/// Boards that a table labels go in batches.
template <typename Item, typename InstanceOf, typename Work, typename Take>
void stream_boards(const LabellerState& state, const std::function<std::optional<Item>()>& next,
                   const Limits& limits, const Streaming& streaming, InstanceOf instance_of, const Work& work,
                   const Take& take) {
  const auto next_sound = [&] {
    std::optional<Item> item = limits.stopped() ? std::nullopt : next();
    if (item) instance_of(*item).require_goal();
    return item;
  };
  const auto invites_next = [&](const Item& item) {
    return state.has_table(*instance_of(item).goal) && !(streaming.may_wait && streaming.may_wait());
  };
  stream<Item>(next_sound, work, take, limits,
               {.seconds_each = streaming.seconds_each,
                .progress = Progress{"labelling", "boards"},
                .invites_next = invites_next});
}

ReadAnswer reading_of(const Answer& answer) {
  if (!answer.listed)
    return read_answer(answer.moves, answer.instance.board, answer.notation, answer.pattern);
  const auto series = answer.moves ? read_series(*answer.moves, answer.instance.board) : std::nullopt;
  const auto merit = [&](const PlayedMoves& played) {
    Board end = answer.instance.board;
    end.apply(played.legal);
    return std::pair(played.is_legal(), played.is_legal() && answer.instance.goal->is_met_by(end));
  };
  return series && merit(series->played) >= merit(answer.listed->played) ? *series : *answer.listed;
}

Judgement judge_one(LabellerState& state, const Answer& answer, const Limits& limits) {
  const Goal& goal = *answer.instance.goal;
  Board board = answer.instance.board;
  Judgement judgement{reading_of(answer)};
  const Moves& moves = judgement.played.legal;
  board.apply(moves);
  const bool arrives = goal.is_met_by(board);
  judgement.solves = judgement.played.is_legal() && arrives;
  judgement.correct = judgement.kind == AnswerKind::unsolvable ? !is_solvable(board, goal) : judgement.solves;
  judgement.distance =
      state.label(answer.instance.board, goal, false, limits, arrives ? &moves : nullptr).distance;
  if (!judgement.played.is_readable) return judgement;
  judgement.remaining = arrives         ? 0
                        : moves.empty() ? judgement.distance
                                        : state.label(board, goal, false, limits).distance;
  return judgement;
}

}  // namespace

std::string format_move_set(const MoveSet& moves, const Board& board) {
  const Shape& shape = board.shape();
  // A graph has no slides, and its moves' values go on past those of the axes.
  const bool has_slides = !shape.is_graph() && (moves >> slide_index(Move{}, 2)).any();
  std::string letters;
  std::map<std::vector<Tile>, std::string> slides;
  for (const Move move : shape.has_directions() ? std::span<const Move>(kActions) : shape.moves()) {
    for (int count = 1; count <= (has_slides ? kMaxSearchCells : 1); ++count) {
      if (!moves[slide_index(move, count)]) continue;
      if (shape.has_directions()) {
        letters += format_slides(Moves(count, move), board);
        continue;
      }
      std::vector<Tile> tiles;
      for (Cell at = board.blank(); std::ssize(tiles) < count;)
        tiles.push_back(board[at = shape.neighbour(at, move).value()]);
      std::ranges::replace(slides[tiles] = format_moves(Moves(count, move), board), ' ', ',');
    }
  }
  for (const auto& [tiles, text] : slides) (letters += letters.empty() ? "" : " ") += text;
  return letters;
}

std::optional<std::int64_t> Judgement::first_illegal() const {
  return played.is_readable && !played.is_legal() ? std::optional(std::ssize(played.legal) + 1)
                                                  : std::nullopt;
}

std::optional<std::int64_t> Judgement::excess() const {
  return distance && remaining ? std::optional(std::ssize(played.legal) + *remaining - *distance)
                               : std::nullopt;
}

bool LabellerState::has_table(const Goal& goal) const {
  return !goal.shape().is_line() && solver.caches->heuristics.allows_exact(goal);
}

std::shared_ptr<const ExactTable> LabellerState::table_for(const Goal& goal, std::uint64_t boards,
                                                           const Limits& limits) {
  const Shape& shape = goal.shape();
  if (!has_table(goal)) return nullptr;
  const bool is_repaid =
      shape.cells() <= prices::kFewCellsForDeepTable ||
      prices::is_repaid(prices::kBoardsForDeepTable, static_cast<double>(lookups += boards));
  const bool is_deep = is_repaid && has_small_table(goal, solver.options.metric) && !lacks_deep_tables;
  std::string key = shape.name() + (is_deep ? '+' : '-');
  for (const Tile tile : goal.board.tiles()) key += static_cast<char>('a' + tile);
  if (!goal.is_plain()) key += goal.name + format_board(goal.board);
  try {
    return tables.get(key, [&] {
      TableView view = ExactTable::view_of(goal, solver.options.metric);
      view.key.is_deep = is_deep;
      Budget budget(limits, solver.options.untimed_tables);
      return std::make_shared<ExactTable>(
          goal, view,
          solver.caches_for(shape)->heuristics.tables().get(view.key, Budget::Pause(budget).limits(),
                                                            TableCache::Use::mapped));
    });
  } catch (const Stopped&) {
    throw;
  } catch (const LimitError&) {
    if (!is_deep) throw;
    lacks_deep_tables = true;
    return table_for(goal, boards, limits);
  }
}

Solution LabellerState::search(const Board& board, const Goal& goal, const Limits& limits,
                               const Hints& hints) {
  return attempt(solver, board, goal, limits.unwatched(), Communicator::alone(), hints);
}

Label LabellerState::label(const Board& board, const Goal& goal, bool wants_moves, const Limits& limits,
                           const Moves* known) {
  if (!is_solvable(board, goal)) return {Status::unsolvable};
  std::shared_ptr<const ExactTable> table;
  try {
    table = table_for(goal, 1, limits);
  } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch)
    // A search may do without it, or else meets the same limit and reports that.
  }
  if (table) {
    const auto [distance, best] = look_up(*table, tile_array(board), wants_moves);
    return {Status::solved, "", distance, best};
  }
  const Solution found = search(board, goal, limits, {known});
  Label label{found.status, found.reason};
  if (found.status != Status::solved) return label;
  label.distance = static_cast<int>(found.cost);
  Budget rest(limits, has_untimed_tables(solver.options));
  rest.book_tables(found.table_seconds);
  if (wants_moves) search_best_moves(*this, board, goal, found, label, rest.limits());
  return label;
}

Labeller::Labeller(LabelOptions options)
    : state_(std::make_shared<LabellerState>(for_labels(std::move(options)))) {}

Label Labeller::label(const Board& board, const Goal& goal, const Limits& limits) const {
  Label label;
  run_on_threads(limits, [&] { label = state_->label(board, goal, true, limits); });
  return label;
}

void Labeller::label_all(const BoardRows& boards, const Goal& goal, bool wants_moves,
                         const std::function<void(std::size_t, int, const MoveSet&)>& take,
                         const Limits& limits, std::optional<double> seconds_each) const {
  const RowChecker checker(boards, goal);
  std::shared_ptr<const ExactTable> table;
  run_on_threads(limits, [&] {
    // As on the command line, the tables of a single board count against its time.
    table = state_->table_for(goal, boards.count, boards.count == 1 ? limits.within(seconds_each) : limits);
  });
  // No long search begins before all boards are known to be sound.
  if (!table) {
    for_each_row(boards, 1024, limits, [&](std::size_t index) {
      TileArray tiles;
      checker.is_solvable(index, tiles);
    });
  }
  for_each_row(boards, table ? 1024 : 1, limits, [&](std::size_t index) {
    TileArray tiles{};
    if (!checker.is_solvable(index, tiles)) return take(index, -1, {});
    if (table) {
      const auto [distance, best] = look_up(*table, tiles, wants_moves);
      return take(index, distance, best);
    }
    const Label label =
        state_->label(boards.board(index, goal), goal, wants_moves, limits.within(seconds_each));
    if (label.status == Status::solved) return take(index, label.distance.value(), label.best_moves);
    throw_if_stopped(limits);
    if (label.status == Status::unsupported) throw UnsupportedError(label.reason);
    throw LimitError(fmt::format("board {}: {}", index,
                                 label.reason.empty() ? name_of(label.status, kStatusNames) : label.reason));
  });
}

void Labeller::label_many(const std::function<std::optional<Instance>()>& next,
                          const std::function<void(const Instance&, const Label&)>& on_label,
                          const Limits& limits, const Streaming& streaming) const {
  stream_boards(
      *state_, next, limits, streaming, std::identity(),
      [&](const Instance& instance, const Limits& own) {
        return state_->label(instance.board, *instance.goal, true, own);
      },
      on_label);
}

void Labeller::judge_many(const std::function<std::optional<Answer>()>& next,
                          const std::function<void(const Answer&, const Judgement&)>& on_judgement,
                          const Limits& limits, const Streaming& streaming) const {
  if (!counts_moves(state_->solver.options.metric))
    throw InputError("answers are judged in the metric single");
  stream_boards(
      *state_, next, limits, streaming, std::mem_fn(&Answer::instance),
      [&](const Answer& answer, const Limits& own) { return judge_one(*state_, answer, own); }, on_judgement);
}

}  // namespace taquin
