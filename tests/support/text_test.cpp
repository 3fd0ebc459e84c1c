#include "taquin/front_end/text.hpp"

#include <utility>

#include "common/testing.hpp"
#include "support/text/csv.hpp"

namespace taquin::testing {
namespace {

TEST(Text, EscapesWhatSteersATerminal) {
  EXPECT_EQ(printable("é 中 😀 שלום \\"), "é 中 😀 שלום \\");
  EXPECT_EQ(printable("a\xc2\x9bm"), R"(a\xc2\x9bm)");
  // NOLINTNEXTLINE(misc-misleading-bidirectional)
  EXPECT_EQ(printable("\xe2\x80\xae\xe2\x81\xa6\xe2\x80\xa8"), R"(\xe2\x80\xae\xe2\x81\xa6\xe2\x80\xa8)");
  // A lone tail, an overlong form, a surrogate, and a character cut short before a whole one.
  EXPECT_EQ(printable("\x9b\xc0\x9b\xed\xa0\x80\xe2\x80z"), R"(\x9b\xc0\x9b\xed\xa0\x80\xe2\x80z)");
}

TEST(Text, QuotesAreCutBetweenCharacters) {
  const std::string start(58, 'a');
  EXPECT_EQ(quote(start + "😀"), "'" + start + "...'");
}

TEST(Csv, GivesBackEveryShortTextOfAwkwardPieces) {
  const std::vector<std::string> pieces{"",  " ", "\t", "\r", "\n",    {'\0'}, "\"",
                                        "'", "$", ",",  "=",  "\\x41", "\x9b"};
  std::vector<std::string> texts{""};
  for (int length = 0; length < 4; ++length) {
    for (const std::string& start : std::exchange(texts, {})) {
      for (const std::string& piece : pieces) texts.push_back(start + piece);
    }
  }
  for (const std::string& text : texts) {
    ASSERT_EQ(split_record(csv_field(text) + ',' + csv_field(text)), std::vector(2, text)) << printable(text);
  }
}

TEST(Text, EstimatesReadAsWords) {
  EXPECT_EQ(format_estimate(0), "0");
  EXPECT_EQ(format_estimate(594), "590");
  EXPECT_EQ(format_estimate(7449), "7,400");
  EXPECT_EQ(format_estimate(999'000), "1 million");
  EXPECT_EQ(format_estimate(6.81e8), "680 million");
  EXPECT_EQ(format_estimate(1.26e12), "1.3 trillion");
  EXPECT_EQ(format_estimate(3.14e25), "3.1 x 10^25");
}

}  // namespace
}  // namespace taquin::testing
