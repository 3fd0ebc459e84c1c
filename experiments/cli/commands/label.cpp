#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "cli/board_source.hpp"
#include "cli/inputs.hpp"
#include "cli/solving.hpp"
#include "output/judgement.hpp"
#include "output/signals.hpp"
#include "taquin/front_end/solution_row.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/labels.hpp"
#include "taquin/parity.hpp"

namespace taquin::cli {
namespace {

/// In the order of their tiles.
std::function<std::optional<Instance>()> every_solvable_board(const Arguments& arguments) {
  constexpr int kMostCells = 12;
  arguments.forbid_together("all", {"file", "suite", "ids", "columns", "field", "keep", "pairs"});
  arguments.require_with("all", "shape");
  if (!arguments.operands().empty()) throw InputError("give either a board or --all");
  const Shape shape = Shape::parse(arguments.text("shape").value_or(""));
  if (shape.cells() > kMostCells) throw LimitError(fmt::format("--all takes at most {} cells", kMostCells));
  const auto goal = std::make_shared<const Goal>(goal_on(shape, arguments));
  std::vector<Face> first = goal->board.faces();
  std::ranges::sort(first);
  return
      [goal, faces = first, has_more = true, count = std::uint64_t{0}]() mutable -> std::optional<Instance> {
        while (has_more && !stop_requested()) {
          Board board =
              (goal->board.has_faces() ? Board::of_faces(goal->shape(), faces) : Board(goal->shape(), faces));
          has_more = std::ranges::next_permutation(faces).found;
          if (is_solvable(board, *goal)) return Instance{std::to_string(++count), std::move(board), goal};
        }
        return std::nullopt;
      };
}

ExitCode run_label(const Arguments& arguments) {
  const LabelOptions options = label_options(arguments);
  const Labeller labeller(options);
  std::optional<BoardSource> boards;
  if (!arguments.has("all")) boards.emplace(arguments);
  const auto next = boards ? [&] { return boards->next(); } : every_solvable_board(arguments);
  Report report(destination_of(arguments),
                with_kept_columns("id,shape,goal,status,distance,best_moves,board,metric", arguments));
  ExitCode code = ExitCode::done;
  std::atomic<bool> is_drained = false;
  const auto write = [&](const Instance& instance, const Label& label) {
    const std::string_view status = name_of(label.status, kStatusNames);
    const std::string moves = format_move_set(label.best_moves, instance.board);
    if (report.is_text()) {
      std::string found = label.status == Status::solved
                              ? fmt::format("distance {}", label.distance.value_or(0))
                              : std::string(status);
      if (!moves.empty())
        found += fmt::format(", best first move {}{}", label.best_moves.count() > 1 ? "any of " : "", moves);
      report.text(fmt::format("{}: {} ({}, goal {})  {}\n", printable(instance.id), found,
                              instance.board.shape().name(), instance.goal->name,
                              board_field(instance.board).text()));
    } else {
      report.row(with_kept_fields({instance.id, instance.board.shape().name(), instance.goal->name, status,
                                   label.distance, label.status == Status::solved ? Field(moves) : Field(),
                                   board_field(instance.board), name_of(options.metric, kMetricNames)},
                                  instance));
    }
    if (is_drained || instance.board.shape().cells() > 16) report.flush();
    code = worst(code, judge(instance, label, options.metric));
  };
  labeller.label_many(
      next, write, untimed_limits(arguments),
      {arguments.seconds("time-limit"), [&] { return is_drained = boards && boards->may_wait(); }});
  report.finish();
  return code;
}

}  // namespace

Command label_command() {
  return {
      .name = "label",
      .operands = "[BOARD]",
      .summary = "give exact distances and best moves, in bulk",
      .options = board_options(
          {{"all", "", "every solvable board of --shape"}, metric_option(), heuristic_option(), kKeepOption}),
      .examples = {"label --all --shape 3x3 --output 3x3.csv",
                   "label --file boards.txt --metric multi --format json"},
      .run = run_label};
}

}  // namespace taquin::cli
