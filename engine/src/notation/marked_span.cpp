#include "notation/marked_span.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <unordered_map>

#include "notation/move_scanner.hpp"
#include "support/text/characters.hpp"

namespace taquin {
namespace {

using Span = std::optional<std::string_view>;
using TagNames = std::initializer_list<std::string_view>;

constexpr std::string_view kFenceMark = "```";
constexpr std::size_t kGlance = 80;  // bounds each look round a mark, which keeps the search linear

bool has_part(std::string_view name, TagNames parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return name.find(part) != kNowhere; });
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

class MarkFinder {
 public:
  MarkFinder(std::string_view text, const MoveFormat& format) : text_(text), format_(format) {}

  Span find() {
    static constexpr CharacterSet kMarkStarts("<\\`#aAsSmMpP");
    for (at_ = text_.size(); at_-- > 0;) {
      const char c = text_[at_];
      if (!kMarkStarts.has(c)) continue;
      const Span span = c == '<'    ? at_tag()
                        : c == '\\' ? at_box()
                        : c == '`'  ? at_fence()
                        : c == '#'  ? at_hashes()
                                    : at_label();
      if (span) return span;
    }
    return is_cut_ && !trim(text_).empty() ? Span(text_) : std::nullopt;
  }

 private:
  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }

  Span at_tag() {
    const std::size_t length = tag_length(rest());
    if (length == 0) return std::nullopt;
    const std::string name = name_of_tag(rest().substr(0, length));
    const bool is_closer = rest().starts_with("</");
    if (has_part(name, {"think", "thought", "reason", "scratch", "analysis", "explanation", "reflect",
                        "confidence"}))
      return is_closer ? after_thinking(name, length) : std::nullopt;
    if (name.size() <= 2 || name == "strong" || name == "span" || name.starts_with('|')) return std::nullopt;
    if (is_closer) closers_[name] = at_;
    const bool is_whole =
        has_part(name, {"ans", "solution", "final", "moves", "actions", "output", "result"});
    const auto closer = closers_.find(name);
    if (is_closer || (closer == closers_.end() && !is_whole)) return std::nullopt;
    // A stop sequence may have cut the closing tag off.
    if (closer == closers_.end()) return list_from(at_ + length);
    std::size_t start = at_ + length;
    // Tags such as <action> hold one move each, and a row of them is one answer.
    for (std::string_view before = text_.substr(0, at_); !is_whole;) {
      before = before.substr(0, before.find_last_not_of(" \t\r\n,;") + 1);
      if (before.size() < name.size() + 3 ||
          lower_case(before.substr(before.size() - name.size() - 3)) != "</" + name + '>')
        break;
      before = before.substr(0, before.rfind('<', before.size() - name.size() - 4) + 1);
      const std::string_view opener = text_.substr(before.size() - (before.empty() ? 0 : 1));
      if (before.empty() || name_of_tag(opener.substr(0, kGlance)) != name || opener.starts_with("</")) break;
      before.remove_suffix(1);
      start = before.size() + tag_length(opener);
    }
    return text_.substr(start, closer->second - start);
  }

  /// What follows the thinking is the answer. If nothing does, the answer came before it.
  Span after_thinking(const std::string& name, std::size_t length) {
    const std::string_view after = trim(rest().substr(length));
    const bool is_afterword = !has_part(name, {"think"}) && starts_as_prose(after);
    if (!after.empty() && !is_afterword && !after.starts_with("</")) return after;
    const std::size_t opener = text_.rfind('<' + name, at_);
    at_ = opener == kNowhere ? 0 : opener;
    if (after.empty()) text_ = text_.substr(0, at_);
    is_cut_ = is_cut_ || after.empty();
    return std::nullopt;
  }

  [[nodiscard]] Span at_box() const {
    constexpr std::string_view kBox = "\\boxed{";
    if (!rest().starts_with(kBox)) return std::nullopt;
    const std::string_view group = rest().substr(kBox.size() - 1);
    const std::size_t length = bracketed_length(group, '}');
    return group.substr(1, length - (length > 1 && group[length - 1] == '}' ? 2 : 1));
  }

  Span at_fence() {
    if (!rest().starts_with(kFenceMark) || (at_ > 0 && text_[at_ - 1] == '`')) return std::nullopt;
    const std::size_t end = std::exchange(fence_, at_);
    if (end == kNowhere) return std::nullopt;
    std::string_view inside = text_.substr(at_, end - at_);
    inside.remove_prefix(std::min(inside.find_first_not_of('`'), inside.size()));
    // The first line may name a language.
    const std::string_view first = inside.substr(0, inside.find('\n'));
    const bool is_language = first.size() < inside.size() && trim(first).find(' ') == kNowhere &&
                             !trim(inside.substr(first.size())).empty() && starts_as_prose(first);
    return inside.substr(is_language ? first.size() : 0);
  }

  [[nodiscard]] Span at_hashes() const {
    return rest().starts_with("####") ? list_from(at_ + 4) : std::nullopt;
  }

  /// "answer" is a label anywhere. The other names, being common in prose, only start a line or a sentence.
  Span at_label() {
    static const RE2 kLabel(
        R"((?i)(answer|solution|moves|move sequence|actions|path)(?: \([^()\n]{0,30}\))?([*_\]"'} ]*:|[* ]+is\b[*: ]*|[*\] ]*\r?\n))",
        RE2::Latin1);
    static const RE2 kLead(
        R"((?i)(?:^|[\n.!?>{,"'])[ \t#*_\[>"'-]*(?:(?:the|my|final|optimal|shortest|solution|best|here (?:is|are))[ _])*$)",
        RE2::Latin1);
    const auto may_be_label = [&](std::string_view word) {
      if (!std::ranges::equal(rest().substr(0, word.size()), word, {}, to_lower)) return false;
      const std::string_view after = rest().substr(word.size(), kGlance);
      return after.find_first_not_of(" *_]\"'}") == after.find_first_of(":(iI\r\n");
    };
    if (std::ranges::none_of(TagNames{"answer", "solution", "moves", "move sequence", "actions", "path"},
                             may_be_label))
      return std::nullopt;
    std::string name;
    std::string mark;
    re2::StringPiece after(rest().data(), std::min(rest().size(), kGlance));
    if (!RE2::Consume(&after, kLabel, &name, &mark)) return std::nullopt;
    const std::size_t end = after.data() - text_.data();
    const std::string_view before = text_.substr(0, at_).substr(at_ - std::min(at_, kGlance));
    const bool is_answer = lower_case(name) == "answer";
    const bool has_colon = mark.find(':') != kNowhere;
    if (!(is_answer && !mark.ends_with('\n')) &&
        !RE2::PartialMatch(re2::StringPiece(before.data(), before.size()), kLead))
      return std::nullopt;
    const std::string_view next = trim(text_.substr(end, kGlance));
    // "The answer is unique" and "Moves: 12" only remark on an answer.
    const bool denies =
        lower_case(next).find("solvable") != kNowhere || lower_case(next).find("no solution") != kNowhere;
    if (!has_colon && !(is_answer && mark.ends_with('\n')) && !denies && starts_as_prose(next))
      return std::nullopt;
    const bool takes_numbers = format_.notation == MoveNotation::numbers || !format_.actions.empty();
    const std::size_t digits = std::min(next.find_first_not_of("0123456789* "), next.size());
    if (!is_answer && !takes_numbers && digits > 0 && digits < 7 &&
        std::ranges::any_of(next.substr(0, digits), is_digit) &&
        (digits == next.size() || next[digits] == '\n' || next[digits] == '\r')) {
      remark_ = at_;
      return std::nullopt;
    }
    // The field of an object, in JSON or Python, ends with its value.
    if ((mark.starts_with('"') || mark.starts_with('\'')) && next.find_first_of("[\"'") == 0) {
      const std::string_view value = text_.substr(next.data() - text_.data());
      return value.substr(
          0, value.front() == '[' ? bracketed_length(value, ']') : value.find(value.front(), 1) + 1);
    }
    return list_from(end);
  }

  /// Up to the end of what encloses it, or to the first later line or sentence that is prose.
  [[nodiscard]] Span list_from(std::size_t start) const {
    std::string_view list = text_.substr(0, std::max(start, std::min(fence_, remark_))).substr(start);
    list.remove_prefix(std::min(list.find_first_not_of(" \t\r\n*"), list.size()));
    for (std::size_t at = 0; at < list.size(); ++at) {
      const bool is_break =
          list[at] == '\n' || (at > 1 && list[at] == ' ' && list[at - 1] == '.' && !is_digit(list[at - 2]));
      const std::string_view next = list.substr(at + 1, kGlance);
      if (is_break && starts_as_prose(next.substr(0, next.find('\n')))) return list.substr(0, at);
    }
    return list;
  }

  std::string_view text_;
  const MoveFormat& format_;
  std::size_t at_ = 0;
  std::size_t fence_ = kNowhere;                          ///< the nearest after `at_`, and likewise the next
  std::unordered_map<std::string, std::size_t> closers_;  ///< by name
  std::size_t remark_ = kNowhere;
  bool is_cut_ = false;
};

}  // namespace

bool starts_as_prose(std::string_view text) {
  const MoveFormat any;
  for (MoveScanner scanner(text.substr(0, kGlance), any, false); scanner.advance();) {
    if (!scanner.take_digits().empty()) continue;
    const std::string_view rest = scanner.rest();
    const std::string word =
        lower_case(rest.substr(0, std::ranges::find_if_not(rest, is_letter) - rest.begin()));
    if (word.empty() || word == "x" || word == "tile") return false;
    MoveScanner letters(word, any, false);
    while (letters.advance() && letters.take_direction()) {
    }
    return !letters.rest().empty();
  }
  return false;
}

Span marked_span(std::string_view response, const MoveFormat& format) {
  return MarkFinder(response, format).find();
}

}  // namespace taquin
