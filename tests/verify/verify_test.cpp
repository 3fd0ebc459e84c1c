#include "common/plain_search.hpp"
#include "common/testing.hpp"
#include "taquin/parity.hpp"
#include "taquin/scramble.hpp"
#include "verify/certificate/certificate.hpp"
#include "verify/certificate/certificate_checker.hpp"
#include "verify/exhaustive.hpp"

namespace taquin::testing {
namespace {

std::vector<Rule> every_rule() {
  std::vector<Rule> rules{{.keeps_order = true}};
  for (int axes = 0; axes < 8; ++axes)
    rules.push_back({.counts_axis = {(axes & 1) != 0, (axes & 2) != 0, (axes & 4) != 0}});
  return rules;
}

std::vector<Moves> loops_for(const Board& goal) {
  std::vector<Moves> loops;
  CertificateMaker maker(goal);
  while (auto loop = maker.next()) loops.push_back(*loop);
  return loops;
}

Evidence check(const Board& goal, const Rule& rule, const std::vector<Moves>& loops) {
  std::size_t next = 0;
  return check_certificate(
      goal, rule, [&] { return next < loops.size() ? std::optional(loops[next++]) : std::nullopt; }, {});
}

TEST(Verify, BothMethodsJudgeEveryRuleAsPlainSearchDoes) {
  Random random(7);
  for (const char* name : {"1x2", "1x3", "1x4", "4x1", "2x2", "2x3", "3x2", "2x1x3", "2x2x2"}) {
    const Board goal = random_arrangement(Shape::parse(name), random);
    const Distances reachable = plain_distances(goal);
    const auto boards = all_arrangements(goal.shape());
    for (const Rule& rule : every_rule()) {
      SCOPED_TRACE(std::string(name) + ": " + rule.text());
      std::uint64_t accepted = 0;
      std::uint64_t rejected = 0;
      for (const Board& board : boards) {
        const bool solvable = reachable.contains(key_of(board));
        if (rule.accepts(board, goal) != solvable) ++(solvable ? rejected : accepted);
      }
      const Evidence exhaustive = verify_exhaustively(goal, claim_of(rule), {});
      EXPECT_EQ(exhaustive.arrangements, std::to_string(boards.size()));
      EXPECT_EQ(exhaustive.reachable, std::to_string(reachable.size()));
      EXPECT_EQ(exhaustive.wrongly_accepted, accepted);
      EXPECT_EQ(exhaustive.wrongly_rejected, rejected);
      for (const Evidence& evidence : {exhaustive, check(goal, rule, loops_for(goal))}) {
        EXPECT_EQ(evidence.verdict, accepted + rejected == 0 ? Verdict::proved : Verdict::refuted);
        ASSERT_EQ(evidence.counterexample.has_value(), accepted + rejected > 0);
        if (!evidence.counterexample) continue;
        EXPECT_NE(rule.accepts(*evidence.counterexample, goal),
                  reachable.contains(key_of(*evidence.counterexample)));
      }
    }
  }
}

TEST(Verify, RefutesTheOddWidthRuleOnAnEvenWidth) {
  const Board goal = Board::blank_last({5, 2});
  const Evidence evidence = verify_exhaustively(goal, claim_of(Rule{}), {});
  EXPECT_EQ(evidence.verdict, Verdict::refuted);
  EXPECT_EQ(evidence.wrongly_rejected, 4 * factorial(9) / 2);  // the blank in one of two rows
  EXPECT_NE(Rule{}.accepts(*evidence.counterexample, goal), is_solvable(*evidence.counterexample, goal));
}

TEST(Certificate, ProvesTheRuleFromEveryBlankCell) {
  for (const char* name : {"1x9", "2x7", "5x5", "4x1x3", "3x4x2", "3x3x3"}) {
    const Shape shape = Shape::parse(name);
    for (Cell blank = 0; blank < shape.cells(); ++blank) {
      const Board goal = Board::in_order(shape, blank);
      const Evidence evidence = check(goal, Rule::of(shape), loops_for(goal));
      EXPECT_EQ(evidence.verdict, Verdict::proved) << name << " " << blank << ": " << evidence.summary;
    }
  }
}

TEST(Certificate, AnyDamageIsRefuted) {
  const Board goal = Board::blank_last({3, 4});
  const auto loops = loops_for(goal);
  const auto verdict = [&](const std::vector<Moves>& damaged) {
    return check(goal, Rule::of(goal.shape()), damaged).verdict;
  };
  for (std::size_t loop = 0; loop < loops.size(); ++loop) {
    for (std::size_t move = 0; move < loops[loop].size(); ++move) {
      auto damaged = loops;
      damaged[loop][move] = opposite(damaged[loop][move]);
      EXPECT_EQ(verdict(damaged), Verdict::refuted);
    }
  }
  EXPECT_EQ(verdict({loops.begin() + 1, loops.end()}), Verdict::refuted);
  EXPECT_EQ(verdict({}), Verdict::refuted);
  auto with_long_cycle = loops;
  with_long_cycle.push_back({Move::up, Move::left, Move::left, Move::down, Move::right, Move::right});
  EXPECT_EQ(verdict(with_long_cycle), Verdict::refuted);
}

}  // namespace
}  // namespace taquin::testing
