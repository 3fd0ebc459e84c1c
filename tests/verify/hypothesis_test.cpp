#include "verify/hypothesis/expression.hpp"

#include <fmt/format.h>

#include "common/plain_search.hpp"
#include "common/testing.hpp"
#include "taquin/notation.hpp"
#include "taquin/scramble.hpp"
#include "verify/exhaustive.hpp"

namespace taquin::testing {
namespace {

std::int64_t value(const std::string& text) { return Expression(text).value({}); }

TEST(Hypothesis, FollowsPrecedence) {
  EXPECT_EQ(value("1 + 2 * 3 - 4 - 1"), 2);
  EXPECT_EQ(value("not 1 == 2 and 0 or 1"), 1);
  EXPECT_EQ(value("!(1 || 0) && 1"), 0);
  EXPECT_EQ(value("abs(-7) + even(-2) + odd(-3)"), 9);
  EXPECT_EQ(value("0 and 1 / 0"), 0);
}

TEST(Hypothesis, RemaindersAreNeverNegative) {
  Random random(16);
  for (int count = 0; count < 2000; ++count) {
    const auto a = static_cast<std::int64_t>(random.below(201)) - 100;
    const auto b = static_cast<std::int64_t>(random.below(10) + 1) * (count % 2 == 0 ? 1 : -1);
    const std::int64_t remainder = value(fmt::format("{} % {}", a, b));
    ASSERT_TRUE(remainder >= 0 && remainder < std::abs(b));
    ASSERT_EQ(value(fmt::format("{} / {}", a, b)) * b + remainder, a);
  }
}

TEST(Hypothesis, PointsAtTheFault) {
  const auto rejects = [](const std::string& text, const char* words) {
    return fails_with(words, [&] { return value(text); });
  };
  EXPECT_TRUE(rejects("even(inversion)", "did you mean inversions?\n  even(inversion)\n       ^"));
  EXPECT_TRUE(rejects("rows = 3", "equality is =="));
  EXPECT_TRUE(rejects("even(rows", "expected ')' at the end"));
  EXPECT_TRUE(rejects("1 < 2 < 3", "do not chain"));
  EXPECT_TRUE(rejects("1 % swaps", "division by zero where swaps = 0"));
  EXPECT_TRUE(rejects("9223372036854775807 + 1", "64 bits"));
  EXPECT_TRUE(rejects("(-9223372036854775807 - 1) / -1", "64 bits"));
  EXPECT_TRUE(rejects(std::string(200, '(') + "1", "nesting"));
  EXPECT_TRUE(rejects(std::string(3000, '1'), "characters"));
}

TEST(Hypothesis, AnyTextGivesAValueOrACleanError) {
  const std::vector<std::string> pieces{"(",
                                        ")",
                                        "even(",
                                        "abs(",
                                        "not ",
                                        "-",
                                        "+",
                                        "*",
                                        "/",
                                        "%",
                                        "==",
                                        "<",
                                        " and ",
                                        "||",
                                        "!",
                                        "0",
                                        "1",
                                        "2",
                                        "9223372036854775807",
                                        "swaps",
                                        "rows",
                                        " ",
                                        "\xff",
                                        "=",
                                        std::string(1, '\0')};
  Random random(17);
  int valid = 0;
  for (int count = 0; count < 30000; ++count) {
    std::string text;
    for (auto length = random.below(9); length > 0; --length) text += pieces[random.below(pieces.size())];
    try {
      const std::int64_t plain = value(text);
      ASSERT_EQ(value(" (" + text + ") "), plain);
      ++valid;
    } catch (const InputError& error) {
      ASSERT_TRUE(std::string_view(error.what()).ends_with("^"));
    }
  }
  EXPECT_GT(valid, 500);
}

TEST(Hypothesis, TermsOfTheWorkedExample) {
  const Terms terms = terms_of(parse_board("3 0 2/5 8 1/6 4 7"), Board::blank_last({3, 3}));
  EXPECT_EQ(terms, (Terms{10, 7, 15, 8, 0, 0, 1, 0, 2, 1, 3, 1, 3, 3, 9}));
}

TEST(SlowHypothesis, ChunksAreJudgedAsSingleBoardsAre) {
  const Expression mixed("(inversions + 2 * swaps + 3 * manhattan + 5 * misplaced + blank_column) % 7 < 3");
  Random random(18);
  for (const char* name : {"1x1", "1x4", "2x3", "2x2x2", "2x5"}) {
    const Board goal = random_arrangement(Shape::parse(name), random);
    const Stage boards(goal);
    const ChunkSpace space(CohortIndex(Topology(goal.shape()), goal.shape().cells() - 1), false);
    const ChunkClaim claim = claim_of(mixed)(space, boards);
    for (int count = 0; count < 500; ++count) {
      const Board board = random_arrangement(goal.shape(), random);
      const auto [chunk, rank] = space.address(boards.arrangement(board));
      ChunkBuffer accepted;
      claim(chunk, std::span(accepted.words).first(space.words()));
      ASSERT_EQ(accepted.words[rank.word].test(rank.bit), mixed.accepts(terms_of(board, goal)))
          << format_board(board);
    }
  }
}

}  // namespace
}  // namespace taquin::testing
