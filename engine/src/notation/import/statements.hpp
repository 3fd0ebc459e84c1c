#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "notation/import/caption.hpp"
#include "notation/import/scanner.hpp"
#include "support/io/line_reader.hpp"

namespace taquin {

/// The comment that a fence of Markdown reads as.
inline constexpr std::string_view kFence = "fence";

/// A line without its comments, or several lines that brackets or quotes hold together.
struct Statement {
  enum class Kind : std::uint8_t { empty, ruling, comment, title, json, cells };

  std::string text;
  std::string remark;                ///< the comments beside the text; not empty if there were any
  std::unique_ptr<Caption> caption;  ///< null if nothing is said, as on most lines
  std::int64_t line = 0;
  Kind kind = Kind::cells;  ///< `title` and `json` show only after `StatementReader::peek`

  // What `peek` finds among the cells.
  bool is_scanned = false;
  std::vector<int> values;
  std::vector<int> characters;  ///< of a lone token that could be a run
  int words = 0;
  int walls = 0;
  bool has_row_marks = false;
  bool has_label = false;  ///< whether it starts with what can be no cell

  [[nodiscard]] const Caption& says() const;
  [[nodiscard]] std::ptrdiff_t width() const { return std::ssize(values) + walls; }
};

/// Reads the statements of a file, as far ahead as is asked.
class StatementReader {
 public:
  explicit StatementReader(LineReader lines) : lines_(std::move(lines)) {}

  /// The statement `ahead` places from the front, or null past the end. It stays valid until it is dropped.
  const Statement* peek(std::size_t ahead = 0);
  /// The front statement, with its cells not yet looked at.
  const Statement* glance() { return fill(0); }
  void drop(std::size_t count = 1);

  /// From now on lines are records of a table: only quotes join them, and only whole lines are comments.
  void expect_records(char delimiter) { delimiter_ = delimiter; }

  [[nodiscard]] const LineReader& lines() const { return lines_; }
  [[nodiscard]] std::size_t waiting() const { return queue_.size(); }

 private:
  Statement* fill(std::size_t ahead);
  bool read();
  void append_without_comments(std::string_view line, Statement& statement);
  void read_lines(std::string_view line, Statement& statement);
  void count_brackets(std::string_view text, int& depth) const;
  std::string_view continuation(const Statement& statement, std::string_view unclosed);
  void examine(Statement& statement);

  LineReader lines_;
  std::deque<Statement> queue_;
  std::vector<Token> tokens_;
  char delimiter_ = 0;
  bool in_block_comment_ = false;
};

/// The boards of a list in brackets, each with the number of lines before it; or else the text itself.
[[nodiscard]] std::vector<std::pair<std::string_view, int>> split_list(std::string_view text);

}  // namespace taquin
