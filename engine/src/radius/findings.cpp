#include "radius/findings.hpp"

#include <fmt/format.h>

#include <utility>

#include "taquin/front_end/text.hpp"

namespace taquin {

void Findings::prove_at_least(int distance) {
  const std::scoped_lock lock(mutex_);
  lower_ = std::max(lower(), distance);
}

void Findings::add(const Moves& solution) {
  const auto length = static_cast<int>(solution.size());
  prove_at_least(length);
  if (length <= kept_bound()) return;
  const std::scoped_lock lock(mutex_);
  if (options_.bound && length > *options_.bound) refute_bound_ = true;
  const std::size_t known = solutions_.size();
  for (const Symmetry& mirror : split_.mirrors()) {
    const Moves away = split_.image(reversed(solution), mirror);
    Board board = split_.goal();
    board.apply(away);
    solutions_.try_emplace({-length, {board.tiles().begin(), board.tiles().end()}}, reversed(away));
  }
  if (solutions_.size() > known) news_.push_back(solution);
  if (solutions_.size() > kMaxFarBoards)
    throw LimitError(fmt::format("over {} boards lie that far", format_count(kMaxFarBoards)));
}

bool Findings::has(const Board& board) const {
  const std::scoped_lock lock(mutex_);
  return solutions_.contains({-lower(), {board.tiles().begin(), board.tiles().end()}});
}

std::vector<Moves> Findings::take_news() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(news_, {});
}

std::vector<FarBoard> Findings::boards_beyond(int bound) const {
  const std::scoped_lock lock(mutex_);
  std::vector<FarBoard> boards;
  for (const auto& [key, solution] : solutions_) {
    if (-key.first > bound) boards.push_back({split_.goal().rearranged(key.second), solution});
  }
  return boards;
}

}  // namespace taquin
