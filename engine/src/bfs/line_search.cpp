#include <algorithm>

#include "bfs/layer_search.hpp"

#include "board/move_costs.hpp"

namespace taquin {
namespace {

/// The cells that the blank has reached are an interval, which each layer widens.
class LineSearch final : public LayerSearch {
 public:
  LineSearch(const Board& start, Metric metric)
      : start_(start),
        reach_(longest_slide(start.shape(), metric)),
        low_(start.blank()),
        high_(start.blank()),
        layer_{start.blank()} {}

  std::optional<std::uint64_t> advance(const Limits& limits) override {
    if (limits.stopped()) return std::nullopt;
    std::vector<Cell> next;
    for (int step = 0; step < reach_; ++step) {
      if (low_ > 0) next.push_back(--low_);
      if (high_ < start_.shape().cells() - 1) next.push_back(++high_);
    }
    if (!next.empty()) layer_ = next;
    return next.size();
  }

  [[nodiscard]] std::vector<Board> antipodes() const override {
    std::vector<Board> boards;
    for (const Cell blank : layer_) {
      Board& board = boards.emplace_back(start_);
      while (board.blank() != blank)
        board.exchange(board.blank(), board.blank() + (blank > board.blank() ? 1 : -1));
    }
    return boards;
  }

 private:
  Board start_;
  int reach_;
  Cell low_;
  Cell high_;
  std::vector<Cell> layer_;
};

}  // namespace

std::unique_ptr<LayerSearch> make_line_search(const Board& start, Metric metric) {
  return std::make_unique<LineSearch>(start, metric);
}

}  // namespace taquin
