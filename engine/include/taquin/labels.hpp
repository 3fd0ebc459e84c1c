#pragma once

#include <bitset>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "taquin/answers.hpp"
#include "taquin/bulk.hpp"
#include "taquin/solver.hpp"

namespace taquin {

// Ground truth in bulk: distances, best moves, boards at a distance, and verdicts on answers.

/// By a Move's value, or in the metric multi by `slide_index`.
using MoveSet = std::bitset<2 * kAllAxes.size() * kMaxSearchCells>;

/// The place in a MoveSet of a slide of so many tiles. For one tile it is the Move's value.
[[nodiscard]] constexpr std::size_t slide_index(Move move, int tiles) {
  return static_cast<std::size_t>(move) + 2 * kAllAxes.size() * (tiles - 1);
}

struct Label {
  Status status = Status::unsupported;  ///< `solved` if all that was asked for is here
  std::string reason;
  std::optional<int> distance;  ///< the least cost
  MoveSet best_moves;           ///< every first move, or slide, of a cheapest solution
};

/// As "UL" or "D2LL2", in the order U D L R F B; or on a shape with no directions as tiles' numbers, with
/// commas within a slide.
[[nodiscard]] std::string format_move_set(const MoveSet& moves, const Board& board);

struct Answer {
  Instance instance;
  std::optional<std::string> moves;  ///< a whole response; with none it is unreadable
  MoveFormat notation;
  std::optional<AnswerPattern> pattern;
  /// A response that came as a list and is read already, as by `ArrayMoves::play`. With `moves` too it may be
  /// either: it is then their series of boards, unless only the list is legal, or only it solves the board.
  /// An unreadable one says what is wrong with `moves` if they are no series.
  std::optional<ReadAnswer> listed;
};

/// A distance that the limits did not allow, or of an unsolvable board, is empty.
struct Judgement : ReadAnswer {
  bool solves = false;
  bool correct = false;  ///< it solves the board, or truly says that nothing does
  std::optional<int> distance;
  std::optional<int> remaining;  ///< that of the board after the legal moves

  /// A claim that there is no solution makes no move, and so no illegal one.
  [[nodiscard]] bool is_legal() const { return played.is_legal() || kind == AnswerKind::unsolvable; }
  /// Counted from 1.
  [[nodiscard]] std::optional<std::int64_t> first_illegal() const;
  /// The legal moves, plus `remaining`, less `distance`.
  [[nodiscard]] std::optional<std::int64_t> excess() const;
};

struct Streaming {
  std::optional<double> seconds_each;
  /// Whether the next item may be long in coming, so that those before it should not wait for it.
  std::function<bool()> may_wait;
};

struct GradeOptions {
  int nearest = 0;
  int farthest = 0;  ///< the distances from one to the other are covered evenly
  std::size_t count = 1;
  std::uint64_t seed = 1;
  bool unique = false;
};

struct GradedBoard {
  Board board;
  int distance;
  bool is_uniform;  ///< whether each board at that distance was as likely
};

struct GradedBoards {
  std::vector<GradedBoard> boards;  ///< the nearest first
  Stop stop = Stop::none;           ///< if they are too few
};

/// Each as in SolveOptions.
struct LabelOptions {
  std::string heuristic = "auto";
  HeuristicFactory custom_heuristic;
  std::optional<std::filesystem::path> cache;
  bool untimed_tables = false;
  Metric metric = Metric::single;
};

struct LabellerState;

/// Reads an exact table on up to 12 cells, or 14 with the heuristic "exact", and else searches. It keeps its
/// tables, and threads may share it.
class Labeller {
 public:
  /// Throws InputError.
  explicit Labeller(LabelOptions options = {});

  [[nodiscard]] Label label(const Board& board, const Goal& goal, const Limits& limits = {}) const;
  /// `take` gets each board's index, its distance or -1, and if they are wanted its best moves. It is called
  /// from many threads. Throws InputError, and LimitError if some board gets no label.
  void label_all(const BoardRows& boards, const Goal& goal, bool wants_moves,
                 const std::function<void(std::size_t index, int distance, const MoveSet& best_moves)>& take,
                 const Limits& limits = {}, std::optional<double> seconds_each = {}) const;

  // These two take what `next` gives until it gives none, side by side and in constant memory. Results come
  // in order, one call at a time. If `next` throws, the items before it are finished first.
  void label_many(const std::function<std::optional<Instance>()>& next,
                  const std::function<void(const Instance&, const Label&)>& on_label,
                  const Limits& limits = {}, const Streaming& streaming = {}) const;
  /// In the metric single. Throws InputError in any other.
  void judge_many(const std::function<std::optional<Answer>()>& next,
                  const std::function<void(const Answer&, const Judgement&)>& on_judgement,
                  const Limits& limits = {}, const Streaming& streaming = {}) const;

  /// Boards at exact distances in single moves. With no deadline, it stops once one takes 30 seconds. Throws
  /// InputError where it knows that there are too few.
  [[nodiscard]] GradedBoards scramble(const Goal& goal, const GradeOptions& options,
                                      const Limits& limits = {}) const;

 private:
  std::shared_ptr<LabellerState> state_;
};

}  // namespace taquin
