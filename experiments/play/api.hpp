#pragma once

#include <semaphore>
#include <string>

#include "taquin/errors.hpp"
#include "taquin/solver.hpp"

namespace taquin::cli {

/// A request that is refused with a status of its own. An InputError is a 400.
class Refusal : public Error {
 public:
  Refusal(int status, const std::string& cause) : Error(cause), status_(status) {}
  [[nodiscard]] int status() const { return status_; }

 private:
  int status_;
};

/// What the game asks of the engine, as JSON. Threads may share it.
class GameApi {
 public:
  /// No search runs longer than `search_seconds`.
  GameApi(SolveOptions options, Limits limits, double search_seconds);

  /// Throws Error for a request that cannot be answered. A search ends once `abandoned` turns true.
  [[nodiscard]] std::string answer(std::string_view question, const std::string& body,
                                   const std::atomic<bool>& abandoned);

 private:
  Solution solve(const Board& board, const std::atomic<bool>& abandoned);

  Solver solver_;
  Limits limits_;
  double search_seconds_;
  std::counting_semaphore<> searches_{2};
};

}  // namespace taquin::cli
