#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "notation/board/assembly.hpp"
#include "notation/records/legend.hpp"
#include "support/io/json_reader.hpp"
#include "taquin/instances.hpp"
#include "taquin/notation.hpp"

// A file has one format, and each format has a reader that gives the same records.
namespace taquin {

struct Record {
  Board board;
  std::string id;
  std::string goal;  ///< as a Goal takes it; empty if the file states none
  std::optional<int> length;
  std::int64_t line = 0;
  std::optional<WrittenMoves> moves;  ///< if they were asked for, and the record has their field
  std::vector<Field> kept;
};

/// Of a board that is read as a goal.
[[nodiscard]] inline std::string goal_text(const Board& board) {
  return board.has_faces() ? format_board(board) : Goal(board).name;
}

/// What comments and titles say of all the boards after them.
struct FileSettings {
  ShapeHints hints;
  std::string goal;
  Legend legend;
};

class RecordSource {
 public:
  virtual ~RecordSource() = default;

  /// Throws InputError or LimitError, which `line` places.
  virtual std::optional<Record> next() = 0;
  /// What users may like to know, though it changes no answer.
  [[nodiscard]] virtual std::string notice() const = 0;

  static constexpr std::int64_t kNoLine = std::numeric_limits<std::int64_t>::max();

  std::int64_t line = 0;
  /// After an error, the records from this line on are in doubt, even those that were given.
  std::int64_t doubted_from = kNoLine;
};

/// Chooses the format by the first line that is no comment or title. Both arguments must outlive the reader.
[[nodiscard]] std::unique_ptr<RecordSource> open_records(LineReader& lines, const ReadOptions& options);

[[nodiscard]] std::unique_ptr<RecordSource> json_records(LineReader& lines, const ReadOptions& options,
                                                         const FileSettings& settings);

/// The separator, if the next line is the header of a table of boards. Throws InputError if that is in doubt.
[[nodiscard]] std::optional<char> starts_table(LineReader& lines, const ReadOptions& options);
[[nodiscard]] std::unique_ptr<RecordSource> csv_records(LineReader& lines, char separator,
                                                        const ReadOptions& options,
                                                        const FileSettings& settings);

/// An AmbiguityError that has its file and line.
class PlacedAmbiguity : public AmbiguityError {
 public:
  PlacedAmbiguity(const std::string& file, std::int64_t line, std::string_view cause, Missing missing)
      : AmbiguityError((file + ":" + std::to_string(line) + ": ").append(cause), missing) {}
};

/// Throws the error that is being handled again, with its file and line.
[[noreturn]] void rethrow_at(const std::string& file, std::int64_t line);

}  // namespace taquin
