#include "taquin/answers.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "notation/board/assembly.hpp"
#include "notation/marked_span.hpp"
#include "support/text/characters.hpp"
#include "taquin/limits.hpp"

namespace taquin {
namespace {

/// Leaves the cells of a series of boards, without its arrows and its labels such as "Step 2:".
std::string cells_of_series(std::string text) {
  static const RE2 kLayout(
      R"((?im)(?:step|move|state|board) *#?\d+ *:|\b(?:start|initial|goal|final)(?: state)? *:|^ *\d+[.):] |[-=]*>|\xE2\x86\x92|\\(?:to|rightarrow))",
      RE2::Latin1);
  RE2::GlobalReplace(&text, kLayout, "\n");
  return text;
}

/// Empty unless they are all letters or marks. One board may be written as CAT, and the next as C A T.
Tokens letters_of(const Tokens& tokens) {
  Tokens letters = spell_letters(tokens);
  if (!letters.empty()) return letters;
  for (const Token& token : tokens) {
    const Tokens own = spell_letters({&token, 1});
    if (own.empty()) return {};
    letters.insert(letters.end(), own.begin(), own.end());
  }
  return letters;
}

/// Empty unless the text is only boards of this shape.
std::vector<Board> series_in(std::string_view text, const Board& start) {
  const Shape& shape = start.shape();
  const auto digits = std::ranges::count_if(text, is_digit);
  if (!start.has_faces() &&
      (digits < shape.cells() - 1 || 2 * digits < std::ranges::count_if(text, is_letter)))
    return {};
  std::vector<Board> boards;
  try {
    const std::string cells = cells_of_series(std::string(text));
    Tokens board;
    const Tokens tokens = scan(cells, start.has_faces());
    const Tokens letters = start.has_faces() ? letters_of(tokens) : Tokens();
    const Tokens& all = letters.empty() ? tokens : letters;
    const bool shows_walls = std::ranges::count(all, Token::Kind::wall, &Token::kind) > 0;
    for (const Token& token : all) {
      const bool is_run = shape.cells() <= 16 && token.text.size() > 2 && token.text.find('.') == kNowhere &&
                          token.kind != Token::Kind::blank;
      const Tokens spelt = is_run ? spell_out(token) : Tokens();
      for (const Token& cell : spelt.empty() ? std::span(&token, 1) : std::span(spelt)) {
        board.push_back({cell.text, cell.value, 0, cell.kind});
        if (std::ssize(board) == (shows_walls ? shape.places() : shape.cells()))
          boards.push_back(assemble(std::exchange(board, {}), {shape, {}, start.has_faces()}));
      }
    }
    // Sentences such as "Move down." are boards too, of other letters.
    const auto is_of_puzzle = [&](const Board& one) { return one.has_faces_of(start); };
    if (board.empty() && std::ranges::any_of(boards, is_of_puzzle)) return boards;
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
    // It may be a list of numbers.
  }
  return {};
}

/// The first board may be the start, or the one after the first move.
PlayedMoves play_series(std::span<const Board> series, Board board) {
  if (series.front().faces() == board.faces()) series = series.subspan(1);
  PlayedMoves played{true, std::ssize(series)};
  for (const Board& next : series) {
    const auto moves = board.shape().moves();
    const auto move = std::ranges::find(
        moves, next.blank(), [&](Move one) { return board.shape().neighbour(board.blank(), one); });
    if (move == moves.end() || !board.try_move(*move) || board.faces() != next.faces()) {
      played.reason =
          fmt::format("move {}: the board is not one move from the one before", played.legal.size() + 1);
      break;
    }
    played.legal.push_back(*move);
  }
  return played;
}

/// Of a text that reads both ways. Four actions often make a board of 2x2 one move away. Other moves may make
/// one of alike tiles or of letters, but hardly ever a near one.
bool are_moves(const ReadAnswer& series, const PlayedMoves& moves, const Shape& shape,
               const MoveFormat& format) {
  if (series.text.find('_') != kNowhere) return false;
  const bool has_actions = !format.actions.empty() && shape.has_directions();
  if (series.played.is_legal() && !(has_actions && std::cmp_less_equal(shape.cells(), format.actions.size())))
    return false;
  return has_actions ? moves.is_readable : moves.is_legal() && moves.length > 0;
}

}  // namespace

struct AnswerPattern::Compiled {
  RE2 expression;
};

AnswerPattern::AnswerPattern(const std::string& expression)
    : compiled_(new Compiled{RE2(expression, RE2::Quiet)}) {
  if (!compiled_->expression.ok()) {
    throw InputError(
        fmt::format("the pattern {} is not in RE2's syntax, which has no lookaround or backreference: {}",
                    quote(expression), printable(compiled_->expression.error())));
  }
}

std::optional<std::string_view> AnswerPattern::find(std::string_view response) const {
  // Each search takes linear time, but some patterns read on to the end for every short match.
  constexpr double kMostSeconds = 2;
  const RE2& expression = compiled_->expression;
  const re2::StringPiece text(response.data(), response.size());
  const Stopwatch watch;
  std::optional<std::size_t> last;
  std::array<re2::StringPiece, 2> match;
  for (std::size_t at = 0;
       at <= text.size() && expression.Match(text, at, text.size(), RE2::UNANCHORED, match.data(), 1);) {
    const std::size_t start = match[0].data() - text.data();
    if (!match[0].empty() || !last) last = start;
    at = start + std::max<std::size_t>(match[0].size(), 1);
    if (watch.seconds() > kMostSeconds) {
      throw LimitError(fmt::format(
          "the pattern {} takes over {} s on a response of {}: make it match less often",
          quote(expression.pattern()), kMostSeconds, format_bytes(static_cast<double>(text.size()))));
    }
  }
  if (!last) return std::nullopt;
  const int group = std::min(expression.NumberOfCapturingGroups(), 1);
  expression.Match(text, *last, text.size(), RE2::ANCHOR_START, match.data(), group + 1);
  if (match[group].data() == nullptr) return std::nullopt;  // the group took no part
  return std::string_view(match[group].data(), match[group].size());
}

std::string_view explain(AnswerKind kind) {
  switch (kind) {
    case AnswerKind::missing: return "the record has no answer";
    case AnswerKind::unmatched: return "the pattern matches nothing";
    case AnswerKind::unmarked:
      return "no answer is marked, and the text is no list of moves; --extract can pick one out";
    case AnswerKind::numbers: return "numbers are moves only with --actions or --moves numbers";
    case AnswerKind::garbled: return "the answer is no list of moves";
    default: return "";
  }
}

std::optional<ReadAnswer> read_series(std::string_view text, const Board& board) {
  const std::vector<Board> series = series_in(text, board);
  if (series.empty()) return std::nullopt;
  return ReadAnswer{AnswerKind::boards, std::string(text), play_series(series, board)};
}

ReadAnswer read_answer(std::optional<std::string_view> response, const Board& board, const MoveFormat& format,
                       const std::optional<AnswerPattern>& pattern) {
  const auto unreadable = [](AnswerKind kind, std::string_view text = "") {
    return ReadAnswer{kind, std::string(text), {.reason = std::string(explain(kind))}};
  };
  if (!response) return unreadable(AnswerKind::missing);
  const std::optional<std::string_view> span = pattern ? pattern->find(*response) : marked_span(*response);
  if (pattern && !span) return unreadable(AnswerKind::unmatched);
  const std::string_view text = span ? trim(*span) : *response;
  PlayedMoves played = play_moves(text, board, format);
  if (auto series = read_series(text, board); series && !are_moves(*series, played, board.shape(), format))
    return *std::move(series);
  // What is only tags may have its moves inside them.
  if (played.is_readable && played.length == 0 && text.find_first_of("<123456789") != kNowhere)
    played = {.reason = "it has only tags or a count"};
  if (played.is_readable) return {AnswerKind::moves, std::string(text), std::move(played)};
  if (denies_solution(text)) return {AnswerKind::unsolvable, std::string(text)};
  const bool has_letters = text.find_first_of("UDLRudlr") != kNowhere;
  const bool is_prose = glimpse(text).is_prose;
  const bool is_numbers = format.actions.empty() && format.notation != MoveNotation::numbers &&
                          board.shape().has_directions() && !is_prose && !has_letters &&
                          std::ranges::any_of(text, is_digit) && text.find('/') == kNowhere;
  ReadAnswer answer = unreadable(is_numbers          ? AnswerKind::numbers
                                 : is_prose && !span ? AnswerKind::unmarked
                                                     : AnswerKind::garbled,
                                 text);
  if (answer.kind == AnswerKind::garbled) (answer.played.reason += "; ") += played.reason;
  if (answer.kind == AnswerKind::garbled && !span) answer.played.reason += "; --extract can pick one out";
  return answer;
}

}  // namespace taquin
