#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taquin/errors.hpp"
#include "taquin/field.hpp"
#include "taquin/goal.hpp"

namespace taquin {

/// A board to solve.
struct Instance {
  std::string id;
  Board board;
  std::shared_ptr<const Goal> goal;
  std::optional<int> known_length;
  std::vector<Field> kept;  ///< the fields of its record that `ReadOptions::keep` names

  /// Throws InputError if the shapes differ.
  static Instance of(std::string id, Board board, const Goal& goal);
  /// Throws InputError unless it has a goal of its board's shape.
  void require_goal() const;
};

/// Moves as a record has them, for `parse_moves`.
struct WrittenMoves {
  std::string text;
  std::string notation;     ///< empty unless the record names it
  bool is_missing = false;  ///< the field is absent or null, or empty beside an empty length
};

/// Which columns stand round the board on each line.
struct Columns {
  bool id = false;
  bool length = false;

  /// Reads a list such as "id,board,length".
  static Columns parse(std::string_view text);
  [[nodiscard]] std::string text() const;

  friend bool operator==(const Columns&, const Columns&) = default;
};

/// What a field of a CSV row or a JSON object can hold.
enum class FieldRole : std::uint8_t { id, board, goal, shape, length, moves, metric };
inline constexpr std::array<std::string_view, 7> kFieldRoleNames{"id",     "board", "goal",  "shape",
                                                                 "length", "moves", "metric"};

enum class MovesWanted : std::uint8_t { no, if_any, always };

/// What is known about the boards. It overrides what a file says of itself.
struct ReadOptions {
  std::optional<Shape> shape;
  std::optional<std::string> goal;  ///< as goal.hpp has it
  std::optional<Columns> columns;
  std::vector<std::string> ids;  ///< only these, and those in ranges such as "10-20"; all if it is empty
  /// Called at most once, at the end: with the fields that were ignored, or a hint at `pairs`.
  OnNotice on_notice;
  bool pairs = false;  ///< every second board is the goal of the one before
  /// The field that has a role, in place of the usual names. An empty name says that none has it.
  std::map<FieldRole, std::string> fields;
  std::vector<std::string> keep;
  MovesWanted moves = MovesWanted::no;  ///< `always` refuses a file that has no field for them
};

/// Reads boards one at a time, in constant memory. An InputError names the file, the line and the cause.
/// What could be read in two ways is an AmbiguityError.
class InstanceReader {
 public:
  /// "-" is standard input.
  explicit InstanceReader(const std::filesystem::path& path, ReadOptions options = {});
  /// Messages call the text `name`.
  static InstanceReader of_text(std::string text, ReadOptions options = {}, std::string name = "text");
  /// One of `suite_names`. A shape alone names its only suite.
  static InstanceReader of_suite(std::string_view name, ReadOptions options = {});
  InstanceReader(InstanceReader&&) noexcept;
  InstanceReader& operator=(InstanceReader&&) noexcept;
  ~InstanceReader();

  /// At the end, throws InputError if there was no board at all, or none for one of the `ids`.
  std::optional<Instance> next();
  /// If moves are wanted, those of the board that `next` gave last.
  [[nodiscard]] const WrittenMoves& moves() const;
  /// All that are left.
  std::vector<Instance> rest();
  /// Throws InputError unless there is exactly one board.
  Instance only();

  [[nodiscard]] const std::string& name() const;
  /// Whether the next board may be long in coming, so that answers should go out first.
  [[nodiscard]] bool may_wait() const;
  /// The usual goals that every board so far reaches, if none reaches its own.
  [[nodiscard]] std::span<const std::string_view> likelier_goals() const;

 private:
  struct State;
  explicit InstanceReader(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

[[nodiscard]] std::vector<Instance> read_instances(const std::filesystem::path& path,
                                                   ReadOptions options = {});

/// One board, typed or pasted. It reads as a file does, but no number beside it is an id or a length.
[[nodiscard]] Instance read_board(std::string text, ReadOptions options = {}, std::string name = "text");

/// The one board of a file, as the text of a goal. It may have stars, alike tiles or letters.
[[nodiscard]] std::string read_goal(const std::filesystem::path& path, ReadOptions options = {});

/// The sets of boards with known lengths that are built in.
[[nodiscard]] std::vector<std::string_view> suite_names();
[[nodiscard]] std::vector<Instance> read_suite(std::string_view name, std::vector<std::string> ids = {});

/// Writes a file that reads back as the same instances: JSON if its extension says so, and else CSV.
void write_instances(const std::filesystem::path& path, std::span<const Instance> instances);
/// The lines that start a plain file of a board a line, so that it keeps its meaning in a pipe.
[[nodiscard]] std::string file_header(const Shape& shape, std::string_view goal_name);

}  // namespace taquin
