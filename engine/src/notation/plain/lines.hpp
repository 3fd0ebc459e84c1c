#pragma once

#include <deque>
#include <string>

#include "notation/plain/caption.hpp"
#include "notation/records/legend.hpp"
#include "support/io/line_reader.hpp"

namespace taquin {

/// A line of plain text, cut into a title or a label, cells, and a comment.
struct PlainLine {
  int number = 0;
  std::string text;  ///< with spaces in place of the label, so that columns stay lined up
  std::string label;
  std::string
      uncut;  ///< the text, if what was taken for bold type or a label may be stars and letters of a board
  std::optional<std::string> comment;
  std::vector<Caption> captions;  ///< of its title or label, and of its comment
  Tokens cells;
  bool is_title = false;
  bool may_be_board = false;  ///< of a title such as "hard 1230"
  bool ends_in_brackets = false;
};

/// The lines that have cells or words. Others only leave a gap before the next cell.
class PlainLines {
 public:
  /// With `has_ids`, a word and a number such as 1230 are an id and a board.
  PlainLines(LineReader& source, bool has_ids) : source_(source), has_ids_(has_ids) {}

  /// Null past the end. It stays valid until it is dropped.
  PlainLine* peek(std::size_t ahead = 0);
  /// Reads one more line, whatever it holds. False at the end.
  bool read();
  void drop(std::size_t count = 1) {
    queue_.erase(queue_.begin(), queue_.begin() + static_cast<std::ptrdiff_t>(count));
  }

  [[nodiscard]] std::size_t waiting() const { return queue_.size(); }
  /// The line after those that are waiting, as it is written.
  [[nodiscard]] std::string_view next_text() { return source_.line_ahead(); }
  [[nodiscard]] const LineReader& source() const { return source_; }
  [[nodiscard]] const Legend& legend() const { return legend_; }
  [[nodiscard]] bool is_in_brackets() const { return scanner_.is_in_brackets(); }

 private:
  bool cut_as_before(std::string_view written, PlainLine& line) const;
  void remember_label(const PlainLine& line);
  void cut_comments(std::string_view written, PlainLine& line);

  LineReader& source_;
  bool has_ids_;
  Scanner scanner_;
  std::deque<PlainLine> queue_;
  std::deque<std::pair<std::string, Caption>> labels_;  ///< the latest, without their last digits
  bool in_block_comment_ = false;
  bool any_cells_ = false;
  Legend legend_;
};

}  // namespace taquin
