#include "play/api.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <memory>

#include "output/block_explanation.hpp"
#include "taquin/front_end/report.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/instances.hpp"
#include "taquin/notation.hpp"
#include "taquin/parity.hpp"
#include "taquin/scramble.hpp"

namespace taquin::cli {
namespace {

using Json = nlohmann::json;

Json parse_request(const std::string& body) {
  const auto refuse_nesting = [](int depth, Json::parse_event_t, const Json&) {
    if (depth > 1) throw InputError("the request's fields must be plain values");
    return true;
  };
  Json request = Json::parse(body, refuse_nesting, false);
  if (!request.is_object()) throw InputError("the request is not a JSON object");
  return request;
}

std::string text_of(const Json& request, const char* field) {
  if (!request.contains(field) || !request[field].is_string())
    throw InputError(fmt::format("the request needs the field \"{}\", as text", field));
  return request[field];
}

Shape playable(const Shape& shape) {
  const int most = shape.layers() > 1 ? 3 : 8;
  if (!shape.has_directions() || shape.cells() < 4 || shape.rows() < 2 || shape.columns() < 2 ||
      std::max({shape.layers(), shape.rows(), shape.columns()}) > most)
    throw InputError(fmt::format(
        "the game takes boards of at least 4 cells, from 2x2 to 8x8 and from 2x2x2 to 3x3x3, not {}",
        shape.name()));
  return shape.layers() > 1 || !shape.is_box() ? shape : Shape{shape.rows(), shape.columns()};
}

Shape shape_of(const Json& request) { return playable(Shape::of_name(text_of(request, "shape"))); }

/// Adds to `answer` the reader's notice, if it has one.
Board board_of(const Json& request, Json& answer) {
  ReadOptions options{.on_notice = [&](const std::string& notice) { answer["notice"] = printable(notice); }};
  if (request.contains("shape")) options.shape = shape_of(request);
  const Instance instance = read_board(text_of(request, "board"), options);
  const Board& board = instance.board;
  if (instance.goal->name != "last")
    throw InputError("the game's goal is the tiles in order, with the blank last");
  return {playable(board.shape()), {board.tiles().begin(), board.tiles().end()}};
}

Json json_of(const Board& board) {
  const Shape& shape = board.shape();
  const Board goal = Board::blank_last(shape);
  const Rule rule = Rule::of(shape);
  std::vector<Tile> tiles(shape.places(), Shape::kWall);
  for (Cell cell = 0; cell < shape.cells(); ++cell) tiles[shape.place(cell)] = board[cell];
  Json answer{{"shape", shape.name()},
              {"sides", {shape.layers(), shape.rows(), shape.columns()}},
              {"tiles", tiles},
              {"board", format_board(board)},
              {"solvable", is_solvable(board, goal)},
              {"inversions", count_inversions(board, goal)},
              {"distances", axis_distances(shape, board.blank(), goal.blank())},
              {"counted", std::vector(rule.counts_axis.begin(), rule.counts_axis.begin() + kAxes.size())},
              {"rule", rule.text()},
              {"one_in", std::round(std::tgamma(shape.cells() + 1) / count_solvable(shape))}};
  if (rule.by_blocks) {
    const BlockRule blocks(goal);
    answer["blocks"] = explain_blocks(blocks);
    answer["block_kinds"] = Json::array();
    for (const Block& block : blocks.blocks())
      answer["block_kinds"].push_back(name_of(block.kind, kBlockKindNames));
    answer["homed"] = format_board(blocks.with_blank_home(board));
    answer["reason"] = explain_verdict(blocks, board);
  }
  return answer;
}

Random fresh_random() {
  std::random_device device;
  return Random(std::uint64_t{device()} << 32 | device());
}

Json shuffle(const Json& request) {
  const Board goal = Board::blank_last(shape_of(request));
  Random random = fresh_random();
  Board board = goal;
  while (board == goal) board = random_solvable(goal, random);
  return json_of(board);
}

Json count_naive(const Json& request) {
  constexpr int kMostShuffles = 100'000;
  const Board goal = Board::blank_last(shape_of(request));
  const Json count = request.value("count", Json(1000));
  if (!count.is_number_integer() || count < 1 || count > kMostShuffles)
    throw InputError(fmt::format("\"count\" takes a whole number from 1 to {}", kMostShuffles));
  Random random = fresh_random();
  int unsolvable = 0;
  for (int left = count; left > 0; --left)
    unsolvable += is_solvable(random_arrangement(goal.shape(), random), goal) ? 0 : 1;
  return {{"shape", goal.shape().name()}, {"count", count}, {"unsolvable", unsolvable}};
}

Json json_of(const Solution& solution, const Board& board) {
  const bool solved = solution.status == Status::solved;
  return {{"status", name_of(solution.status, kStatusNames)},
          {"moves", solved ? Json(format_moves(solution.moves, board)) : Json()},
          {"length", solved ? Json(solution.moves.size()) : Json()},
          {"optimal", solution.optimal},
          {"lower_bound", solution.lower_bound}};
}

}  // namespace

GameApi::GameApi(SolveOptions options, Limits limits, double search_seconds)
    : solver_(std::move(options)), limits_(std::move(limits)), search_seconds_(search_seconds) {}

Solution GameApi::solve(const Board& board, const std::atomic<bool>& abandoned) {
  constexpr std::chrono::seconds kLongestWait(5);
  constexpr double kTableSeconds = 20;
  if (!searches_.try_acquire_for(kLongestWait)) throw Refusal(429, "the solver is busy with other boards");
  const auto release = [](std::counting_semaphore<>* searches) { searches->release(); };
  const std::unique_ptr<std::counting_semaphore<>, decltype(release)> turn(&searches_, release);
  const Board goal = Board::blank_last(board.shape());
  try {
    // With their strongest tables these sizes are proved at once, but one short search would never build
    // them.
    if (goal.shape().cells() > 12 && goal.shape().cells() <= 16)
      static_cast<void>(solver_.incremental_heuristic(goal, limits_.within(kTableSeconds)));
  } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch)
    // The search goes on with a weaker heuristic.
  }
  Limits limits = limits_.within(search_seconds_);
  limits.is_cancelled = [&] { return abandoned.load(); };
  return solver_.solve(board, goal, limits);
}

std::string GameApi::answer(std::string_view question, const std::string& body,
                            const std::atomic<bool>& abandoned) {
  if (question == "shuffle") return shuffle(parse_request(body)).dump();
  if (question == "naive") return count_naive(parse_request(body)).dump();
  if (question != "check" && question != "solve")
    throw Refusal(404, fmt::format("{} is none of shuffle, check, solve and naive", quote(question)));
  Json reply = Json::object();
  const Board board = board_of(parse_request(body), reply);
  reply.update(question == "check" ? json_of(board) : json_of(solve(board, abandoned), board));
  return reply.dump();
}

}  // namespace taquin::cli
