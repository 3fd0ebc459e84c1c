#pragma once

#include <gmock/gmock.h>

#include "common/plain_search.hpp"
#include "common/testing.hpp"
#include "taquin/algorithm.hpp"
#include "taquin/notation.hpp"

// For the tests of users' own algorithms and heuristics, which see the public headers alone.
namespace taquin::testing {

class OwnCode : public ::testing::Test {
 protected:
  Solution solve_with(std::function<void(SearchContext&)> run, const Limits& limits = {},
                      bool optimal = false) {
    return Solver(
               {.heuristic = "manhattan", .optimal = optimal, .custom_algorithm = {{"mine", std::move(run)}}})
        .solve(board_, goal_, limits);
  }

  /// Some boards of 2x4 with their distances.
  static std::vector<std::pair<Board, int>> sample(const Board& goal) {
    std::vector<std::pair<Board, int>> boards{{goal, 0}};
    for (int count = 0; const auto& [key, distance] : plain_distances(goal)) {
      if (++count % 1000 == 0) boards.emplace_back(board_of(goal.shape(), key), distance);
    }
    return boards;
  }

  Scratch folder_;
  Board board_ = parse_board("8 6 7/2 5 4/3 0 1");
  Board goal_ = Board::blank_last({3, 3});
  Moves shortest_ = Solver({.heuristic = "manhattan"}).solve(board_, goal_).moves;
};

/// A multiple of the Manhattan distance, which it keeps in its memo.
class Multiple : public IncrementalHeuristic {
 public:
  Multiple(const Board& goal, int factor, bool claims_admissible)
      : inner_(Solver({.heuristic = "manhattan"}).incremental_heuristic(goal)),
        factor_(factor),
        claims_admissible_(claims_admissible) {}

  static HeuristicFactory of(int factor, bool claims_admissible) {
    return [=](const Board& goal) { return std::make_shared<Multiple>(goal, factor, claims_admissible); };
  }

  [[nodiscard]] bool is_admissible() const override { return claims_admissible_; }
  [[nodiscard]] bool is_consistent() const override { return claims_admissible_; }
  [[nodiscard]] std::size_t memo_bytes() const override { return kMaxMemoBytes; }
  int start(Tiles tiles, std::uint8_t* memo) const override {
    return factor_ * (memo[kMaxMemoBytes - 1] = inner_->estimate(tiles));
  }
  int follow(Tiles tiles, Cell from, Cell to, int /*before*/, std::uint8_t* memo) const override {
    std::uint8_t& distance = memo[kMaxMemoBytes - 1];
    return factor_ * (distance = inner_->follow(tiles, from, to, distance, nullptr));
  }

 private:
  std::shared_ptr<const IncrementalHeuristic> inner_;
  int factor_;
  bool claims_admissible_;
};

}  // namespace taquin::testing
