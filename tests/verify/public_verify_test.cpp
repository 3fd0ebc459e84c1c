#include <algorithm>

#include "common/plain_search.hpp"
#include "common/testing.hpp"
#include "taquin/notation.hpp"
#include "taquin/parity.hpp"
#include "taquin/verify.hpp"

namespace taquin::testing {
namespace {

TEST(PublicVerify, ChoosesAMethodThatSuitsTheShape) {
  const Finding small = verify(Board::blank_first({2, 3}));
  EXPECT_EQ(small.method, Method::exhaustive);
  EXPECT_EQ(small.verdict, Verdict::proved);
  EXPECT_EQ(small.reachable, "360");
  EXPECT_EQ(small.goal.name, "first");
  const Finding large = verify(Board::in_order({4, 4}, 5));
  EXPECT_EQ(large.method, Method::certificate);
  EXPECT_EQ(large.goal.board, Board::in_order({4, 4}, 5));
  EXPECT_EQ(large.claim, "even(inversions + row_distance)");
  EXPECT_EQ(trials_of({3, 3}, "last", {.method = Method::all}).size(), 4U);
}

TEST(PublicVerify, RefutesTextWithACounterexample) {
  for (const Shape& shape : {Shape{2, 4}, Shape{4, 4}}) {
    const Board goal = Board::blank_last(shape);
    const Finding finding = verify(goal, {.hypothesis = "even(inversions)", .samples = 10});
    EXPECT_EQ(finding.verdict, Verdict::refuted);
    const Board& board = finding.counterexample.value();
    EXPECT_NE(count_inversions(board, goal) % 2 == 0, is_solvable(board, goal));
  }
}

TEST(PublicVerify, CountsAPredicateAsPlainSearchDoes) {
  const Hypothesis guess("a guess", [](const Board& board, const Board& goal) {
    return (board[0] + 2 * board[board.shape().cells() / 2] + goal[0]) % 3 == 0;
  });
  for (const char* text : {"0", "2 0/1 3", "3 1 0/5 2 4", "4 1 7 2/0 6 3 5"}) {
    const Board goal = parse_board(text, text[1] == '\0' ? std::optional(Shape{1, 1}) : std::nullopt);
    const Distances reachable = plain_distances(goal);
    std::uint64_t accepted = 0;
    std::uint64_t rejected = 0;
    for (const Board& board : all_arrangements(goal.shape())) {
      const bool solvable = reachable.contains(key_of(board));
      if (guess.accepts(board, goal) != solvable) ++(solvable ? rejected : accepted);
    }
    const Finding finding = verify(goal, {.hypothesis = guess});
    EXPECT_EQ(finding.wrongly_accepted, accepted) << text;
    EXPECT_EQ(finding.wrongly_rejected, rejected) << text;
  }
}

TEST(PublicVerify, FindsTheOneBoardThatAPredicateMisjudges) {
  // With ten cells a tile is outside the chunks.
  const Board odd_one = parse_board("5 9 1 0 3/8 2 7 4 6");
  const Hypothesis almost("almost", [&](const Board& board, const Board& goal) {
    return is_solvable(board, goal) != (board == odd_one);
  });
  const Finding finding = verify(Board::blank_last({2, 5}), {.hypothesis = almost});
  EXPECT_EQ(finding.counterexample, odd_one);
  EXPECT_EQ(finding.wrongly_accepted.value() + finding.wrongly_rejected.value(), 1U);
  EXPECT_EQ(verify(Board::blank_last({4, 4}), {.hypothesis = almost, .samples = 10}).verdict,
            Verdict::supported);
}

TEST(PublicVerify, ChecksTheCertificatesThatItWrites) {
  std::string text;
  for (const Shape& shape : {Shape{3, 3}, Shape{2, 2, 3}}) {
    static_cast<void>(verify(Board::in_order(shape, 1),
                             {.write_certificate = [&](std::string_view piece) { text += piece; }}));
  }
  text.erase(text.rfind('\n', text.size() - 2));  // the last loop
  const Scratch folder;
  const std::vector<Finding> findings = check_certificates(folder.write("loops", text));
  ASSERT_EQ(findings.size(), 2U);
  EXPECT_EQ(findings[0].verdict, Verdict::proved);
  EXPECT_EQ(findings[1].verdict, Verdict::refuted);
  EXPECT_TRUE(fails_with("no certificate", [&] { return check_certificates(folder.write("empty", "")); }));
}

TEST(PublicVerify, ResumesItsCheckpoint) {
  const Scratch folder;
  std::string notices;
  const VerifyOptions options{.checkpoint = Checkpointing{.folder = folder.path()}};
  const Limits told{.on_notice = [&](auto& text) { notices += text; }};
  const Board goal = Board::blank_last({2, 3});
  EXPECT_EQ(verify(goal, options, Limits().within(1e-9)).stop, Stop::timeout);
  EXPECT_TRUE(has_checkpoint(folder.path()));
  EXPECT_EQ(verify(goal, options, told).verdict, Verdict::proved);
  EXPECT_TRUE(notices.ends_with("resumed at depth 1")) << notices;
  remove_checkpoint(folder.path());
  EXPECT_FALSE(has_checkpoint(folder.path()));
}

TEST(PublicVerify, RefusesOptionsThatDoNotSuitTheMethod) {
  const auto refuses = [](const VerifyOptions& options, const char* words) {
    return fails_with(words, [&] { return verify(Board::blank_last({2, 2}), options); });
  };
  EXPECT_TRUE(refuses({.hypothesis = "1", .method = Method::certificate}, "exhaustive or the sampled"));
  EXPECT_TRUE(refuses({.method = Method::all}, "one method"));
  EXPECT_TRUE(
      refuses({.method = Method::sampled, .checkpoint = Checkpointing{"unused"}}, "only the exhaustive"));
  EXPECT_TRUE(refuses({.method = Method::sampled, .write_certificate = [](auto) {}}, "only the certificate"));
}

}  // namespace
}  // namespace taquin::testing
