#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "taquin/instances.hpp"

// Boards that come with named fields: the rows of a table under its header, and JSON objects.
namespace taquin {

/// As in ReadOptions.
using MovesField = std::optional<std::string>;

/// The fields that matter to a board, as text. One that is absent is empty.
struct Record {
  std::string id;
  std::string board;
  std::string shape;
  std::string goal;
  std::string length;                 ///< only one that is known to be optimal
  std::string size;                   ///< a shape, or a number that `is_size_of` it
  std::string unread;                 ///< what was set aside, for a notice
  Coordinates sides{};                ///< those that have fields of their own
  std::optional<WrittenMoves> moves;  ///< if they were asked for
  bool is_object = false;
};

class TableHeader {
 public:
  /// The header that `line` is, if it names a column of boards among others.
  static std::optional<TableHeader> find(std::string_view line);

  [[nodiscard]] char delimiter() const { return delimiter_; }
  /// Nothing for a repeat of the header. Throws InputError.
  [[nodiscard]] std::optional<Record> read(std::string_view row, const MovesField& moves_field);

 private:
  char delimiter_ = ',';
  std::shared_ptr<const std::vector<std::string>> names_;
  std::size_t board_column_ = 0;
  bool is_first_row_ = true;
};

/// The objects that have a board, at any depth. Throws InputError.
[[nodiscard]] std::vector<Record> read_json_records(std::string_view text, const MovesField& moves_field);

}  // namespace taquin
