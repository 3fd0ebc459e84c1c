#include "taquin/notation.hpp"

#include <rapidcheck.h>

#include "common/testing.hpp"
#include "taquin/instances.hpp"
#include "taquin/scramble.hpp"

namespace taquin::testing {
namespace {

Board any_board(Random& random) {
  const auto side = [] { return *rc::gen::inRange(1, 6); };
  return random_arrangement({side(), side(), side()}, random);
}

TEST(Notation, WritingThenReadingGivesItBack) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const Board board = any_board(random);
    RC_ASSERT(parse_board(format_board(board), board.shape()) == board);
    Moves moves;
    Board end = board;
    for (int step = 0; step < 40; ++step) {
      const Move move = kMoves[random.below(kMoves.size())];
      if (end.try_move(move)) moves.push_back(move);
    }
    for (const auto notation : {MoveNotation::blank, MoveNotation::tile, MoveNotation::numbers}) {
      RC_ASSERT(parse_moves(format_moves(moves, board, notation), board, notation) == moves);
    }
  }));
}

TEST(Notation, NamesWhatIsWrongWithABoard) {
  const auto rejects = [](const char* text, const char* words) {
    return fails_with(words, [&] { return parse_board(text); });
  };
  EXPECT_TRUE(rejects("1 2 3 4 5 6 7 0", "the shape must be given"));
  EXPECT_TRUE(rejects("1 2/2 0", "tile 2 appears twice, and tile 3 is missing"));
  EXPECT_TRUE(rejects("1 2/7 0", "tile 7 is out of range"));
  EXPECT_TRUE(rejects("1 2 3/4 0", "row 2 has 2 cells"));
  EXPECT_TRUE(rejects("1 2/three 0", "'three'"));
  EXPECT_TRUE(rejects(" ", "empty"));
}

TEST(Notation, ReadsRunsAndRefusesIllegalMoves) {
  const Board board = Board::blank_first({3, 3});
  EXPECT_EQ(format_moves(parse_moves("r2 D", board), board), "RRD");
  EXPECT_EQ(format_moves(parse_moves("RD", board), board, MoveNotation::numbers), "1 4");
  EXPECT_TRUE(fails_with("move 3 (R)", [&] { return parse_moves("R99999999999999", board); }));
  EXPECT_TRUE(fails_with("not next to", [&] { return parse_moves("8", board, MoveNotation::numbers); }));
}

TEST(InstanceReader, TakesHeadersIdsAndLengths) {
  const Scratch folder;
  InstanceReader reader(
      folder.write("a.txt", "# shape: 2x3\n# goal: first\nb7 1 0 2 3 4 5 1\nb8 1 1 2 3 4 5 1\n"), {});
  const auto first = reader.next();
  ASSERT_TRUE(first);
  EXPECT_EQ(first->id, "b7");
  EXPECT_EQ(first->known_length, 1);
  EXPECT_EQ(first->goal->board, Board::blank_first({2, 3}));
  EXPECT_TRUE(fails_with("a.txt:4: tile 1 appears twice", [&] { return reader.next(); }));
}

TEST(InstanceReader, GivesTheLineOfAShapeThatIsTooLarge) {
  const Scratch folder;
  const auto path = folder.write("a.txt", "\n# shape: 9999x9999\n1 2 3 0\n");
  EXPECT_TRUE(
      fails_with<LimitError>("a.txt:2: the shape passes", [&] { return InstanceReader(path, {}).next(); }));
}

TEST(InstanceReader, NeverGuessesBetweenIdAndLength) {
  const Scratch folder;
  const auto path = folder.write("a.txt", "1 2 3 0 1\n");
  EXPECT_TRUE(fails_with("the columns must be given",
                         [&] { return InstanceReader(path, {.shape = Shape{2, 2}}).next(); }));
  EXPECT_EQ(InstanceReader(path, {.columns = Columns::parse("board,length")}).next()->board[0], 1);
}

}  // namespace
}  // namespace taquin::testing
