#include "taquin/instances.hpp"

#include "common/testing.hpp"
#include "taquin/front_end/files.hpp"
#include "taquin/front_end/report.hpp"
#include "taquin/notation.hpp"
#include "taquin/scramble.hpp"

namespace taquin::testing {
namespace {

TEST(Instances, AScrambleIsTheSuiteOfItsSeed) {
  const auto suite = read_suite("3x3", {"1-3"});
  const auto made = scramble({3, 3}, 3, 1);
  ASSERT_EQ(suite.size(), 3U);
  for (std::size_t at = 0; at < suite.size(); ++at) {
    EXPECT_EQ(made.at(at).id, suite[at].id);
    EXPECT_EQ(made.at(at).board, suite[at].board);
  }
  EXPECT_EQ(suite[0].known_length, 19);
  EXPECT_TRUE(fails_with("no board with the id '101'", [] { return read_suite("3x3", {"101"}); }));
}

TEST(Instances, AWrittenFileReadsBack) {
  std::vector<Instance> written = scramble({2, 2, 2}, 1, 5, "first");
  written[0].id = "=a, \"b\"\nc";
  written.push_back(read_suite("3x4").front());
  const Scratch folder;
  for (const char* name : {"boards.csv", "boards.json", "boards"}) {
    write_instances(folder.path() / name, written);
    const auto read = read_instances(folder.path() / name);
    ASSERT_EQ(read.size(), written.size()) << name;
    for (std::size_t at = 0; at < read.size(); ++at) {
      EXPECT_EQ(read[at].id, written[at].id);
      EXPECT_EQ(read[at].board, written[at].board);
      EXPECT_EQ(read[at].goal->board, written[at].goal->board);
      EXPECT_EQ(read[at].known_length, written[at].known_length);
    }
  }
}

TEST(Instances, DoubtSaysWhatIsMissingAndWhere) {
  const std::string text = R"({"board": "1 2 3 4 5 6 7 0"})";
  EXPECT_TRUE(
      fails_with<AmbiguityError>("text:1: 8 cells could be 2x4, 4x2 or 2x2x2; the shape must be given",
                                 [&] { return InstanceReader::of_text(text).only(); }));
  EXPECT_EQ(InstanceReader::of_text(text, {.shape = Shape{2, 4}}).only().board, Board::blank_last({2, 4}));
}

TEST(Reports, WarnOfAFileThatWasNotWritten) {
  const Scratch folder;
  const auto path = folder.write("old.csv", "a\n1\n");
  std::string warning;
  {
    Report report({path, Format::csv, [&](const std::string& text) { warning = text; }}, "a,b");
    EXPECT_TRUE(fails_with("1 field for 2 columns", [&] { report.row({1}); }));
  }
  EXPECT_NE(warning.find("was not written"), std::string::npos);
  EXPECT_EQ(read_csv(path).at(0).number("a"), 1);
}

}  // namespace
}  // namespace taquin::testing
