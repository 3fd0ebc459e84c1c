#pragma once

#include <memory>
#include <optional>
#include <string>

#include "notation/goal.hpp"
#include "support/line_reader.hpp"

namespace taquin {

/// A goal on one shape, with the name that answers give it.
struct NamedGoal {
  Board board;
  std::string name;
};

struct Instance {
  std::string id;
  Board board;
  std::shared_ptr<const NamedGoal> goal;
  std::optional<int> known_length;
};

/// Which columns stand round the board on each line.
struct Columns {
  bool id = false;
  bool length = false;

  /// Reads a list such as "id,board,length".
  static Columns parse(std::string_view text);
  [[nodiscard]] std::string text() const;
};

/// What the user has said about the boards. It overrides what a file says of itself.
struct ReadOptions {
  std::optional<Shape> shape;
  std::optional<Goal> goal;
  std::optional<Columns> columns;
};

/// Reads a file of boards one at a time. An error names the file, the line and the cause.
class InstanceReader {
 public:
  InstanceReader(const std::filesystem::path& path, ReadOptions options);

  std::optional<Instance> next();
  [[nodiscard]] bool is_drained() const { return lines_.is_drained(); }

 private:
  void read_comment(std::string_view comment);
  Instance read_instance(std::string_view line);
  [[nodiscard]] Instance read_as(std::string_view line, Columns columns) const;

  LineReader lines_;
  ReadOptions given_;
  std::optional<Shape> shape_;
  Goal goal_;
  std::shared_ptr<const NamedGoal> named_goal_;
  std::optional<Columns> columns_;  ///< those of the latest line
  std::int64_t count_ = 0;
};

/// The lines that start a file of boards, so that it keeps its meaning in a pipe.
[[nodiscard]] std::string file_header(const Shape& shape, std::string_view goal_name);

}  // namespace taquin
