#pragma once

#include <optional>

#include "cli/arguments.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/instances.hpp"

namespace taquin::cli {

/// The options that choose boards, followed by a command's `own`.
[[nodiscard]] std::vector<Option> board_options(std::vector<Option> own);

/// The boards that a command is to work on: its BOARD, or those of --file or --suite that --ids selects.
class BoardSource {
 public:
  explicit BoardSource(const Arguments& arguments);
  /// Boards that each have moves: two operands, or the records of --file.
  static BoardSource with_moves(const Arguments& arguments);
  /// The one board that --file or --suite has, or that --ids chooses.
  static std::pair<Instance, WrittenMoves> only(const Arguments& arguments, MovesWanted moves);

  [[nodiscard]] bool is_file() const { return reader_.has_value(); }
  /// What goes before the text about a board: its id, if it is one of a file.
  [[nodiscard]] std::string prefix(const Instance& instance) const {
    return is_file() ? printable(instance.id) + ": " : "";
  }
  /// Whether the next board may be long in coming, so that answers should go out first.
  [[nodiscard]] bool may_wait() const { return reader_ && reader_->may_wait(); }
  /// At the end, throws if the file held no board or lacked a selected id, and says so if all its boards
  /// seem meant for another goal.
  std::optional<Instance> next();
  /// Of the latest board.
  [[nodiscard]] const WrittenMoves& moves() const { return reader_ ? reader_->moves() : single_moves_; }

 private:
  BoardSource() = default;
  void open(const Arguments& arguments, MovesWanted moves);

  WrittenMoves single_moves_;
  std::optional<Instance> single_;
  std::optional<InstanceReader> reader_;
};

/// The options of `BoardSource::with_moves`, and a command's own.
[[nodiscard]] std::vector<Option> moves_options(std::vector<Option> own);

inline const Option kKeepOption{"keep", "LIST", "copy these fields of each record into its row"};
/// A command's own columns or fields, and then those that --keep names.
[[nodiscard]] std::string with_kept_columns(std::string columns, const Arguments& arguments);
[[nodiscard]] std::vector<Field> with_kept_fields(std::vector<Field> row, const Instance& instance);

}  // namespace taquin::cli
