#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"
#include "verify/hypothesis/expression.hpp"

namespace taquin {
namespace {

using Op = Expression::Op;
using Node = Expression::Node;

/// From the loosest binding to the tightest.
enum Level : std::uint8_t { kOr, kAnd, kNot, kComparison, kSum, kProduct, kUnary };

struct Operator {
  std::string_view spelling;
  Level level;
  Op op;
};
constexpr std::array<Operator, 15> kBinary{{
    {"or", kOr, Op::logical_or},
    {"||", kOr, Op::logical_or},
    {"and", kAnd, Op::logical_and},
    {"&&", kAnd, Op::logical_and},
    {"==", kComparison, Op::equal},
    {"!=", kComparison, Op::unequal},
    {"<", kComparison, Op::less},
    {"<=", kComparison, Op::at_most},
    {">", kComparison, Op::greater},
    {">=", kComparison, Op::at_least},
    {"+", kSum, Op::add},
    {"-", kSum, Op::subtract},
    {"*", kProduct, Op::multiply},
    {"/", kProduct, Op::divide},
    {"%", kProduct, Op::remainder},
}};
constexpr std::array<Operator, 3> kFunctions{
    {{"even", kUnary, Op::even}, {"odd", kUnary, Op::odd}, {"abs", kUnary, Op::abs}}};

bool is_word_part(char c) { return is_digit(c) || c == '_' || to_lower(c) != to_upper(c); }

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text) { advance(); }

  std::vector<Node> parse() && {
    expression(kOr);
    if (!token_.empty()) expected("an operator");
    return std::move(nodes_);
  }

 private:
  void advance() {
    position_ += token_.size();
    while (position_ < text_.size() && is_space(text_[position_])) ++position_;
    const std::string_view rest = text_.substr(position_);
    const std::size_t word = std::ranges::find_if_not(rest, is_word_part) - rest.begin();
    const bool is_pair = std::ranges::find(kBinary, rest.substr(0, 2), &Operator::spelling) != kBinary.end();
    token_ = rest.substr(0, word > 0 ? word : is_pair ? 2 : 1);
  }

  [[noreturn]] void expected(std::string_view what) const {
    reject_expression(text_, position_,
                      fmt::format("expected {}{}{}", what, token_.empty() ? " at the end" : "",
                                  token_ == "=" ? "; equality is ==" : ""));
  }

  void take(std::string_view token) {
    if (token_ != token) expected(quote(token));
    advance();
  }

  int add(Node node) {
    nodes_.push_back(node);
    return static_cast<int>(nodes_.size()) - 1;
  }

  int nested(Level level) {
    if (++nesting_ > Expression::kMaxNesting) {
      reject_expression(text_, position_,
                        fmt::format("the nesting passes the limit of {}", Expression::kMaxNesting));
    }
    const int inner = expression(level);
    --nesting_;
    return inner;
  }

  int prefixed(Op op, Level level) {
    const std::size_t position = position_;
    advance();
    return add({op, position, 0, nested(level)});
  }

  int expression(Level level) {
    if (level == kUnary) return token_ == "-" ? prefixed(Op::negate, kUnary) : operand();
    if (level == kNot && (token_ == "not" || token_ == "!")) return prefixed(Op::logical_not, kNot);
    const auto tighter = static_cast<Level>(level + 1);
    int left = expression(tighter);
    for (int count = 0;; ++count) {
      const auto* const found = std::ranges::find(kBinary, token_, &Operator::spelling);
      if (found == kBinary.end() || found->level != level) return left;
      if (level == kComparison && count > 0)
        reject_expression(text_, position_, "comparisons do not chain: join them with 'and'");
      const std::size_t position = position_;
      advance();
      left = add({found->op, position, 0, left, expression(tighter)});
    }
  }

  int bracketed() {
    take("(");
    const int inner = nested(kOr);
    take(")");
    return inner;
  }

  int operand() {
    if (token_ == "(") return bracketed();
    if (token_.empty() || !is_word_part(token_.front()) || token_ == "and" || token_ == "or" ||
        token_ == "not") {
      expected("a number, a name or '('");
    }
    const std::string_view word = token_;
    const std::size_t position = position_;
    advance();
    if (std::ranges::all_of(word, is_digit)) {
      const auto value = parse_integer<std::int64_t>(word);
      if (!value) reject_expression(text_, position, "the number passes 64 bits");
      return add({Op::number, position, *value});
    }
    if (const auto* const term = std::ranges::find(kTermNames, word); term != kTermNames.end()) {
      return add({Op::term, position, term - kTermNames.begin()});
    }
    if (const auto* const function = std::ranges::find(kFunctions, word, &Operator::spelling);
        function != kFunctions.end()) {
      return add({function->op, position, 0, bracketed()});
    }
    std::vector<std::string_view> names(kTermNames.begin(), kTermNames.end());
    for (const Operator& function : kFunctions) names.push_back(function.spelling);
    const auto nearest = nearest_name(word, names);
    reject_expression(text_, position,
                      fmt::format("{} is not a known name; {}", quote(word),
                                  nearest ? fmt::format("did you mean {}?", *nearest)
                                          : fmt::format("the names are {}", fmt::join(names, ", "))));
  }

  std::string_view text_;
  std::string_view token_;
  std::size_t position_ = 0;
  int nesting_ = 0;
  std::vector<Node> nodes_;
};

}  // namespace

void reject_expression(std::string_view text, std::size_t position, std::string_view cause) {
  std::string line(text);
  std::ranges::replace_if(line, is_space, ' ');
  throw InputError(
      fmt::format("in the hypothesis, {}\n  {}\n  {}^", cause, printable(line), std::string(position, ' ')));
}

Expression::Expression(std::string text) : text_(std::move(text)) {
  if (text_.size() > kMaxLength)
    throw InputError(fmt::format("the hypothesis passes the limit of {} characters", kMaxLength));
  nodes_ = Parser(text_).parse();
}

}  // namespace taquin
