#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "common/testing.hpp"
#include "support/io/text_decoder.hpp"
#include "support/text/characters.hpp"
#include "support/text/csv.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/instances.hpp"
#include "taquin/notation.hpp"
#include "taquin/scramble.hpp"

namespace taquin::testing {
namespace {

template <typename Items>
auto pick(const Items& items, Random& random) {
  return items[random.below(items.size())];
}

std::vector<Board> read_all(const std::string& text, const ReadOptions& options = {}) {
  std::vector<Board> boards;
  auto reader = InstanceReader::of_text(text, options);
  while (const auto instance = reader.next()) boards.push_back(instance->board);
  return boards;
}

struct Style {
  const char* open;
  const char* row;
  const char* layer;
  const char* close;
};

/// Some boards of one shape, written in a style that is drawn at random.
std::string write_file(const std::vector<Board>& boards, Random& random) {
  constexpr std::array<Style, 6> kStyles{{{"", "\n", "\n\n", ""},
                                          {"", "/", "//", ""},
                                          {"[[[", "], [", "]],\n [[", "]]]"},
                                          {"{", "}\n{", "}\n\n{", "}"},
                                          {"", " # note\r\n", "\r\n---\r\n", ""},
                                          {"A title\n", "\r", "\r\r", ""}}};
  const Style style = pick(kStyles, random);
  const char* separator = pick(std::array{" ", ",", ", ", "\t", ";", " | ", "  "}, random);
  const std::string highest = std::to_string(boards.front().shape().cells());
  const std::string blank =
      pick(std::array<std::string, 8>{"0", "x", "_", "-1", "null", "*", "00", highest}, random);
  const char* between = pick(std::array{"\n", "\n\n", "\n# next\n"}, random);
  std::string text;
  for (const Board& board : boards) {
    const Shape& shape = board.shape();
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
      text += cell == 0                              ? style.open
              : cell % shape.stride(kLayerAxis) == 0 ? style.layer
              : cell % shape.columns() == 0          ? style.row
                                                     : separator;
      text += board[cell] == kBlank ? blank : std::to_string(board[cell]);
    }
    (text += style.close) += between;
  }
  return text;
}

std::vector<Board> any_boards(Random& random) {
  const auto side = [&](int least) { return least + static_cast<int>(random.below(3)); };
  const Shape shape = random.below(3) == 0 ? Shape{side(2), side(2), side(3)} : Shape{side(2), side(3)};
  std::vector<Board> boards;
  // Boards near the goal begin with rows that look like smaller boards.
  for (std::uint64_t left = 1 + random.below(4); left > 0; --left)
    boards.push_back(random.below(2) == 0 ? random_arrangement(shape, random)
                                          : random_walk(Board::in_order(shape, 0), 3, random));
  return boards;
}

TEST(Reader, ReadsBackBoardsInEveryStyle) {
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    const std::vector<Board> boards = any_boards(random);
    const std::string text = write_file(boards, random);
    std::vector<Board> read;
    ASSERT_NO_THROW(read = read_all(text)) << text;
    ASSERT_EQ(read, boards) << text;
  }
}

TEST(Reader, NeverTakesAFileWithAWrongTile) {
  Random random(2);
  for (int round = 0; round < 2000; ++round) {
    std::string text = write_file(any_boards(random), random);
    text[text.rfind('2')] = '5';
    EXPECT_TRUE(fails_with("text:", [&] { return read_all(text); })) << text;
  }
}

/// What a user sees of a text: its boards with their goals, or nothing after an error or a notice.
std::optional<std::string> read_in_silence(const std::string& text) {
  bool is_told = false;
  std::string seen;
  try {
    auto reader = InstanceReader::of_text(text, {.on_notice = [&](const std::string&) { is_told = true; }});
    while (const auto one = reader.next()) {
      seen += fmt::format("{} to {}: {}, {}\n", format_board(one->board), one->goal->name, one->id,
                          one->known_length.value_or(-1));
    }
  } catch (const Error&) {
    return std::nullopt;
  }
  return is_told ? std::nullopt : std::optional(seen);
}

/// A text whose numbers are all tiles or sizes.
std::string any_form(Random& random) {
  constexpr std::array kForms{"{0}",
                              "board = [{1}]",
                              "{2}x{2}:{1}",
                              "({2}x{2}) {0}",
                              "{2} {2}\n{0}",
                              "size: {2}x{2}\n{0}",
                              "# {2}x{2}\n{0}",
                              "{0}\n{0}\n{0}",
                              "[[{1}], [{1}], [{1}]]",
                              "start: {0}\nend: {0}",
                              "{0}\n{0} # goal",
                              "# goal: {0}\n{0}",
                              "board,goal\n{0},{0}",
                              R"({{"rows": {2}, "cols": {2}, "board": [{1}]}})"};
  if (random.below(2) == 0) return write_file(any_boards(random), random);
  const int side = 2 + static_cast<int>(random.below(3));
  const Board board = random_arrangement({side, side}, random);
  return fmt::format(fmt::runtime(pick(kForms, random)), fmt::to_string(fmt::join(board.tiles(), " ")),
                     fmt::to_string(fmt::join(board.tiles(), ",")), side);
}

TEST(Reader, NeverHidesANumberThatIsAddedOrChanged) {
  constexpr std::string_view kDigits = "0123456789";
  Random random(5);
  int tried = 0;
  for (int round = 0; round < 6000; ++round) {
    const std::string text = any_form(random);
    const auto before = read_in_silence(text);
    const std::size_t digit = text.find_first_of(kDigits, random.below(text.size()));
    if (!before || digit == std::string::npos) continue;
    const std::size_t start = text.find_last_not_of("-0123456789", digit) + 1;
    const std::size_t end = std::min(text.find_first_not_of(kDigits, digit), text.size());
    const std::string old = text.substr(start, end - start);
    const std::string number = std::to_string(random.below(20));
    const char* gap = pick(std::array{" ", ",", "\n"}, random);
    const std::string fresh =
        pick(std::array{number, (number + gap).append(old), (old + gap).append(number)}, random);
    const std::string changed = std::string(text).replace(start, end - start, fresh);
    // The blank has several spellings, among them the number of cells.
    const Shape shape = parse_board(before->substr(0, before->find(" to "))).shape();
    const int cells = shape.cells();
    const auto is_blank = [&](const std::string& tile) {
      return tile == "0" || tile == "00" || tile == "-1" || tile == std::to_string(cells);
    };
    if (fresh == old || (is_blank(old) && is_blank(fresh))) continue;
    // On a line of its own, a true size or count says nothing new. Nor does a board's number, or a closing 0.
    const int added = std::stoi(number);
    const bool may_be_true = added <= std::ranges::count(*before, '\n') + (text.ends_with("goal") ? 1 : 0) ||
                             added == shape.columns() || added == cells || added == cells - 1 ||
                             changed.starts_with("# " + number + '\n');
    if (*gap == '\n' && fresh != number && may_be_true) continue;
    // A title may have a number. One before a board is its id, which may be the one that it would get.
    const std::string_view line = std::string_view(changed).substr(changed.rfind('\n', start) + 1);
    if ((is_letter(line.front()) && *gap == '\n') || line.starts_with("size") || line.starts_with("# ") ||
        (line.starts_with(number + gap) && added <= std::ranges::count(*before, '\n')))
      continue;
    ++tried;
    EXPECT_NE(read_in_silence(changed), before) << changed;
  }
  EXPECT_GT(tried, 3000);
}

TEST(Reader, SurvivesRandomDamage) {
  constexpr std::array kPieces{
      "\n",       " ",           ",",          "/",       "[",     "]",  "\"",           "-",
      "0",        "7",           "x",          "b",       "#",     "/*", "\xE2\x94",     "|",
      "(",        "99999999999", "id,board\n", "goal:\n", "3 3\n", "0x", "{\"board\": ", "# shape: 2x2\n",
      "732140586"};
  Random random(3);
  int accepted = 0;
  for (int round = 0; round < 10'000; ++round) {
    std::string text = write_file(any_boards(random), random);
    for (std::uint64_t changes = 1 + random.below(4); changes > 0; --changes) {
      // Drawn in turn, since compilers differ in the order of a call's arguments.
      const std::size_t start = random.below(text.size());
      const std::size_t length = random.below(4);
      text.replace(start, length, pick(kPieces, random));
    }
    try {
      for (const Board& board : read_all(text))
        ASSERT_EQ(parse_board(format_board(board), board.shape()), board);
      ++accepted;
    } catch (const Error& error) {
      ASSERT_TRUE(std::string_view(error.what()).starts_with("text")) << error.what();
    }
  }
  EXPECT_GT(accepted, 100);
}

TEST(Reader, TakesAMillionCellsAsLayers) {
  Random random(4);
  const Board board = random_arrangement({100, 100, 100}, random);
  std::string text = format_board(board);
  std::ranges::replace(text, '/', '\n');
  EXPECT_TRUE(read_all(text) == std::vector{board});
}

TEST(TextDecoder, TakesBlocksThatSplitCharacters) {
  using namespace std::string_view_literals;
  TextDecoder decoder;
  std::string text;
  for (const char byte :
       "\xFF\xFE"
       "1\0\xE9\0\x3D\xD8\x00\xDE"sv)
    decoder.decode({&byte, 1}, text);
  EXPECT_EQ(text, "\uFEFF1é😀");
}

TEST(Csv, GivesBackAnyText) {
  const std::vector<std::string> fields{"=1+1", "'quoted'", "a,b", "two\nlines", "\"", "", "-", "plain"};
  std::vector<std::string> written(fields.size());
  std::ranges::transform(fields, written.begin(), csv_field);
  EXPECT_EQ(written.front(), "'=1+1");
  EXPECT_EQ(split_record(fmt::format("{}", fmt::join(written, ","))), fields);
}

}  // namespace
}  // namespace taquin::testing
