#include "notation/marked_span.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "notation/board/scanner.hpp"
#include "notation/move_scanner.hpp"
#include "support/text/characters.hpp"

namespace taquin {
namespace {

using Span = std::optional<std::string_view>;

constexpr std::string_view kFenceMark = "```";
constexpr std::string_view kWideColon = "：";
constexpr std::size_t kGlance = 80;  // bounds each look round a mark, which keeps the search linear
constexpr std::string_view kThinkingTags =
    " think thinking thought reasoning scratchpad analysis explanation reflection ";
constexpr std::string_view kAnswerTags =
    " answer ans final final_answer solution moves actions path plan output result response ";
/// These hold one move each.
constexpr std::string_view kMoveTags = " action move step ";

bool matches(std::string_view text, const RE2& pattern) {
  return RE2::PartialMatch(re2::StringPiece(text.data(), text.size()), pattern);
}

std::string name_of_tag(std::string_view tag) {
  tag.remove_prefix(tag.starts_with("</") ? 2 : 1);
  return lower_case(tag.substr(0, tag.find_first_of(" >/")));
}

/// The length of a group in brackets that starts `text`, or of all of it if that is never closed.
std::size_t bracketed_length(std::string_view text, char closer) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    depth += text[at] == text.front() ? 1 : text[at] == closer ? -1 : 0;
    if (depth == 0) return at + 1;
  }
  return text.size();
}

/// As much of a text's first line as is looked at.
std::string_view first_line(std::string_view text) {
  return text.substr(0, std::min(kGlance, text.substr(0, kGlance).find('\n')));
}

/// A list of moves, up to the first later line or sentence that is prose, or that says it all again.
std::string_view without_remarks(std::string_view list) {
  static const RE2 kItem(R"(^\s*(?:\d+[.)]|[-*] |[a-z]))", RE2::Latin1);
  static const RE2 kFirstItem(R"((?i)^\W*(?:step |move )?#?1[.):]|^[-*] )", RE2::Latin1);
  static const RE2 kLaterItem(R"((?i)\n\W*(?:step |move )?#?(?:[2-9]|\d\d+)[.):])", RE2::Latin1);
  static const RE2 kLoneMove(R"((?im)^\W*(?:up|down|left|right|[udlr])\W*$)", RE2::Latin1);
  static const RE2 kLabelOfBoard(R"(^\W*\w+(?: \w+)?\W*:)", RE2::Latin1);
  static const RE2 kFurtherMove(
      R"((?i)^\W*(?:(?:(?:and|then|next|now|after that|finally)[ ,]+)+(?:(?:i|we|you) )?(?:move|slide|go|push)\b.*\b(?:up|down|left|right)\b|move .* again))",
      RE2::Latin1);
  const Glimpse head = glimpse(first_line(list).substr(0, first_line(list).find(". ", 3)));
  const bool is_itemised = matches(list.substr(0, kGlance), kFirstItem);
  int checks = 10'000;  // what is longer is all list
  for (std::size_t at = 0; at < list.size() && checks > 0; ++at) {
    const bool ends_sentence = list[at] == ' ' && at >= 2 && list[at - 1] == '.' && !is_digit(list[at - 2]);
    if (list[at] != '\n' && !ends_sentence) continue;
    --checks;
    const std::string_view next = first_line(list.substr(at + 1));
    // To cut a list at an item would score part of it.
    if (matches(next, kItem) && (is_letter(next.front()) ? list[at - 1] != '\n' : is_itemised)) continue;
    if (head.moves == 0 && matches(next, kLabelOfBoard) && !denies_solution(list.substr(0, at))) continue;
    if (matches(next, kFurtherMove)) continue;
    const Glimpse its = glimpse(next);
    const bool is_restyled = (its.has_words && !head.has_words) || (!is_itemised && next.starts_with("1. "));
    if (is_restyled && head.moves > 0) return list.substr(0, at);
    if (!its.is_prose) continue;
    // Prose between the moves is no end of them.
    const std::string_view later = list.substr(at, 5 * kGlance);
    const bool resumes = (is_itemised && matches(later, kLaterItem)) ||
                         (glimpse(list.substr(0, at)).moves == 1 && matches(later, kLoneMove));
    if (!resumes) return list.substr(0, at);
  }
  return list;
}

/// The DR of "DR (down, right)" and of "DR (optimal)". Other moves or a count in the brackets may add to it.
std::string_view without_gloss(std::string_view list) {
  static const RE2 kGloss(R"((?s)^([^\n(]+) \(([a-zA-Z]{2}[^()]*)\)\W*$)", RE2::Latin1);
  static const RE2 kMove(R"(\b(?:[UDLRFB]+|(?i:up|down|left|right))\b)", RE2::Latin1);
  static const RE2 kMore(R"((?i)\b(?:then|followed|twice|thrice|times|repeat\w*|again)\b)", RE2::Latin1);
  std::string bare;
  std::string gloss;
  if (list.size() >= 4 * kGlance || !RE2::FullMatch(std::string(list), kGloss, &bare, &gloss)) return list;
  const int moves = glimpse(bare).moves;
  const bool adds = matches(gloss, kMore) || (matches(gloss, kMove) && glimpse(gloss).moves != moves);
  return moves > 0 && !adds ? list.substr(0, bare.size()) : list;
}

class MarkFinder {
 public:
  explicit MarkFinder(std::string_view text) : text_(text) {}

  Span find() {
    static constexpr CharacterSet kMarks("<\\`#");
    // The first two letters of a label's name, so that few letters of prose need a second look.
    static constexpr CharacterSet kFirsts("asmpASMP");
    static constexpr CharacterSet kSeconds("notecaNOTECA");
    for (at_ = text_.size(); at_-- > 0;) {
      const char c = text_[at_];
      const bool may_be_label =
          int{kFirsts.has(c)} + int{kSeconds.has(text_[std::min(at_ + 1, text_.size() - 1)])} == 2;
      if (!kMarks.has(c) && !may_be_label) continue;
      const Span span = c == '<'    ? at_tag()
                        : c == '\\' ? at_box()
                        : c == '`'  ? at_fence()
                        : c == '#'  ? at_hashes()
                                    : at_label();
      if (span) return span;
    }
    if (faint_) return faint_;
    return is_cut_ && !trim(text_).empty() ? Span(text_) : std::nullopt;
  }

 private:
  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }

  Span at_tag() {
    const std::size_t length = tag_length(rest());
    if (length == 0) return std::nullopt;
    const std::string name = name_of_tag(rest().substr(0, length));
    const bool is_closer = rest().starts_with("</");
    if (is_listed(name, kThinkingTags)) return is_closer ? after_thinking(name, length) : std::nullopt;
    const bool is_whole = is_listed(name, kAnswerTags);
    if (!is_whole && (!is_listed(name, kMoveTags) || is_in_answer_)) return std::nullopt;
    if (is_closer) closers_[name] = at_;
    is_in_answer_ = is_in_answer_ || (is_closer && is_whole);
    const auto closer = closers_.find(name);
    if (is_closer || (closer == closers_.end() && (!is_whole || trim(rest().substr(length)).empty())))
      return std::nullopt;
    // A stop sequence may have cut the closing tag off.
    if (closer == closers_.end()) return list_from(at_ + length);
    if (!name.starts_with("ans") && closer->second == at_ + length) return std::nullopt;
    const std::size_t start =
        is_whole ? at_ + length : start_of_row(rest().substr(0, length), "</" + name + '>', "");
    return text_.substr(start, closer->second - start);
  }

  /// Marks that hold a move each are one answer, if only layout with a `joint` in it stands between them.
  [[nodiscard]] std::size_t start_of_row(std::string_view opener, std::string_view closer,
                                         std::string_view joint) const {
    for (std::size_t start = at_;;) {
      const std::string_view before = text_.substr(0, start).substr(start - std::min(start, kGlance));
      const std::size_t open = before.rfind(opener);
      const std::size_t close = before.find(closer, open);
      if (open == kNowhere || close == kNowhere) return start + opener.size();
      const std::string_view between = before.substr(close + closer.size());
      const Glimpse layout = glimpse(between);
      const Glimpse inside = glimpse(before.substr(open + opener.size(), close - open - opener.size()));
      if (layout.is_prose || layout.moves > 0 || between.find(joint) == kNowhere ||
          (!joint.empty() && inside.moves != 1))
        return start + opener.size();
      start -= before.size() - open;
    }
  }

  /// What follows the thinking is the answer. If nothing does, the answer came before it.
  Span after_thinking(const std::string& name, std::size_t length) {
    const std::string_view after = trim(rest().substr(length));
    const bool is_prose = glimpse(after).is_prose;
    if (is_prose && faint_) return faint_;
    const bool is_afterword = !name.starts_with("think") && is_prose;
    if (!after.empty() && !is_afterword && !after.starts_with("</")) return list_from(at_ + length);
    const std::size_t opener = text_.rfind('<' + name, at_);
    at_ = opener == kNowhere ? 0 : opener;
    if (after.empty()) text_ = text_.substr(0, at_);
    is_cut_ = is_cut_ || after.empty();
    return std::nullopt;
  }

  [[nodiscard]] Span at_box() const {
    constexpr std::string_view kBox = "\\boxed{";
    if (!rest().starts_with(kBox)) return std::nullopt;
    const std::size_t brace = at_ + kBox.size() - 1;
    const std::size_t end = brace + bracketed_length(text_.substr(brace), '}');
    const std::string_view inside = text_.substr(brace + 1, end - brace - (text_[end - 1] == '}' ? 2 : 1));
    const std::size_t start = glimpse(inside).moves == 1 ? start_of_row(kBox, "}", ",") : brace + 1;
    return text_.substr(start, brace + 1 - start + inside.size());
  }

  Span at_fence() {
    if (!rest().starts_with(kFenceMark) || (at_ > 0 && text_[at_ - 1] == '`')) return std::nullopt;
    const std::size_t end = std::exchange(fence_, at_);
    if (!std::exchange(is_in_fence_, !is_in_fence_)) return std::nullopt;
    std::string_view inside = text_.substr(at_, end - at_);
    inside.remove_prefix(std::min(inside.find_first_not_of('`'), inside.size()));
    // The first line may name a language.
    const std::string_view first = inside.substr(0, inside.find('\n'));
    const bool is_language = first.size() < inside.size() && trim(first).find(' ') == kNowhere &&
                             !trim(inside.substr(first.size())).empty() && glimpse(first).is_prose;
    inside.remove_prefix(is_language ? first.size() : 0);
    // The picture of one board is no answer.
    const bool is_picture =
        inside.size() < 4 * kGlance && trim(inside).find('\n') != kNowhere && is_whole_board(inside);
    if (is_picture) afterword_ = at_;
    return is_picture ? std::nullopt : Span(inside);
  }

  /// Words with text below them are a heading.
  [[nodiscard]] Span at_hashes() const {
    if (!rest().starts_with("####")) return std::nullopt;
    const std::string_view line = rest().substr(4, kGlance);
    const bool is_heading =
        trim(line).find('\n') != kNowhere && glimpse(line).is_prose && !denies_solution(first_line(line));
    return is_heading ? std::nullopt : list_from(at_ + 4);
  }

  enum class Strength : std::uint8_t { none, faint, sure };

  /// "Answer:" is a label anywhere. Other names are common in prose, so inside a sentence they are faint
  /// marks. The `link` is what joins the name to the text that is `next`: a colon, "is", or the end of a
  /// heading.
  Strength strength_of_label(bool is_answer, std::string_view link, std::string_view next) {
    static const RE2 kStart(R"((?i)(?:(?:^|\n|[.!?] )[ \t#*_>"'{-]*|, *["']|\[))"
                            R"((?:(?:final|move|optimal|shortest|corrected|revised)[ _])*$)",
                            RE2::Latin1);
    static const RE2 kOfOthers(R"((?i)(?:of|total|num|possible|legal|valid|available|other)[ _]$)",
                               RE2::Latin1);
    static const RE2 kPraise(R"((?i)^right *(?:[.!]|$))", RE2::Latin1);
    const std::string_view before = text_.substr(0, at_).substr(at_ - std::min(at_, kGlance));
    if (!is_answer && matches(before, kOfOthers)) return Strength::none;
    const bool is_first = matches(before, kStart);
    const bool has_moves = !next.empty() && !glimpse(first_line(next)).is_prose;
    if (link.ends_with('\n')) return is_first && (is_answer || has_moves) ? Strength::sure : Strength::none;
    if (link.ends_with(':') || link.ends_with(kWideColon)) {
      if (is_first ? is_answer || !next.empty() : is_answer && !before.ends_with('_')) return Strength::sure;
      return has_moves ? Strength::faint : Strength::none;
    }
    const bool is_claim = is_answer && denies_solution(next.substr(0, next.find_first_of(".\n")));
    if (!is_claim && (!has_moves || matches(next, kPraise))) return Strength::none;
    return is_answer ? Strength::sure : Strength::faint;
  }

  Span at_label() {
    static const RE2 kLabel(R"((?i)[a-z]+(?: \([^()\n]{0,30}\))?)"
                            R"(([*_\]"'} ]*(?:is|are)?(?::|\xEF\xBC\x9A)|[* ]+is\b[* ]*|[*\] ]*\r?\n))",
                            RE2::Latin1);
    static const RE2 kCount(R"(^[* ]*(?:\d{1,4}(?: moves)?|\[\]|""|null)[*. ]*(?:[\r\n}]|, *["']|$))",
                            RE2::Latin1);
    const auto may_be_label = [&](std::string_view word) {
      if (!std::ranges::equal(rest().substr(0, word.size()), word, {}, to_lower)) return false;
      const std::string_view after = rest().substr(word.size(), kGlance);
      const std::string_view link = after.substr(std::min(after.find_first_not_of(" *_]\"'}"), after.size()));
      return link.substr(0, 1).find_first_of(":(iIa\r\n") == 0 || link.starts_with(kWideColon);
    };
    constexpr auto kNames = std::to_array<std::string_view>(
        {"answer", "solution", "moves", "sequence", "steps", "actions", "path"});
    const auto* const name = std::ranges::find_if(kNames, may_be_label);
    std::string mark;
    const std::string_view label = rest().substr(0, kGlance);
    re2::StringPiece after(label.data(), label.size());
    if (name == kNames.end() || --labels_left_ < 0 || !RE2::Consume(&after, kLabel, &mark))
      return std::nullopt;
    const std::size_t end = after.data() - text_.data();
    const std::string_view next = trim(text_.substr(end, kGlance));
    // "Moves: 12" only remarks on an answer.
    if (name != kNames.begin() && matches(next, kCount)) afterword_ = at_;
    const Strength strength =
        afterword_ == at_ ? Strength::none : strength_of_label(name == kNames.begin(), mark, next);
    if (strength == Strength::faint && !faint_) faint_ = list_from(end);
    if (strength != Strength::sure) return std::nullopt;
    // The field of an object, in JSON or Python, ends with its value.
    if ((mark.starts_with('"') || mark.starts_with('\'')) && next.find_first_of("[\"'") == 0) {
      const std::string_view value = text_.substr(next.data() - text_.data());
      return value.substr(
          0, value.front() == '[' ? bracketed_length(value, ']') : value.find(value.front(), 1) + 1);
    }
    return list_from(end);
  }

  /// Up to the end of what encloses it, or to a remark.
  [[nodiscard]] Span list_from(std::size_t start) const {
    const std::size_t first = std::min(text_.find_first_not_of(" \t\r\n*`", start), text_.size());
    const auto bound = [&](std::size_t end) { return end > first ? end : kNowhere; };
    const std::size_t end = std::min(is_in_fence_ ? bound(fence_) : kNowhere, bound(afterword_));
    return without_gloss(without_remarks(text_.substr(0, end).substr(first)));
  }

  std::string_view text_;
  std::size_t at_ = 0;
  // What stands after `at_`, the nearest of each.
  std::size_t fence_ = kNowhere;
  std::size_t afterword_ = kNowhere;
  std::unordered_map<std::string, std::size_t> closers_;
  Span faint_;                ///< counts only if there is no other mark
  int labels_left_ = 10'000;  ///< to be weighed, which takes microseconds each
  bool is_in_fence_ = false;
  bool is_in_answer_ = false;
  bool is_cut_ = false;  ///< whether thinking was taken off the end
};

}  // namespace

Glimpse glimpse(std::string_view text) {
  const MoveFormat any;
  Glimpse seen;
  for (MoveScanner scanner(text.substr(0, kGlance), any, false); scanner.advance();) {
    if (!scanner.take_digits().empty()) continue;
    const std::string_view word = leading_letters(scanner.rest());
    // "Full" and "bud" are no moves, though their letters are.
    const bool is_word = word.size() > 2 && word.find_first_of("bfBF") != kNowhere && word.back() >= 'a' &&
                         word.find_first_not_of("udlrfbUDLRFB") == kNowhere;
    const int before = seen.moves;
    while (!is_word && scanner.take_direction() && ++seen.moves > 0 && scanner.rest().data() < word.end()) {
    }
    seen.has_words = scanner.has_words();
    if (seen.moves > before && scanner.rest().data() >= word.end()) continue;
    seen.moves = before;
    seen.is_prose = before == 0 && !word.empty() && !is_listed(lower_case(word), " x tile ");
    break;
  }
  return seen;
}

bool denies_solution(std::string_view text) {
  static const RE2 kClaim(
      R"((?is)(?:\W|_|\\[a-z]+)*(?:no\W+)?(?:(?:it|there|(?:the|this|that) (?:[\w-]+ ){0,2}?(?:puzzle|board|state|configuration|instance|position))(?: is| has|'s)? \**)?)"
      R"((?:unsolvable|insolvable|insoluble|not[ _]solvable|isn't solvable|impossible(?: to solve(?: th\w+ \w+)?)?|no[ _](?:valid )?solution(?: exists| is possible)?|(?:cannot|can't|can not) be solved|solvable"?: false))"
      R"((?:[^\w?]|_)*(?:(?:\b(?:because|since|as|due to)\b|[.(:-].*(?:inversion|parity)).*|moves\W*)?)",
      RE2::Latin1);
  return text.size() <= 5 * kGlance && RE2::FullMatch(re2::StringPiece(text.data(), text.size()), kClaim);
}

Span marked_span(std::string_view response) { return MarkFinder(response).find(); }

}  // namespace taquin
