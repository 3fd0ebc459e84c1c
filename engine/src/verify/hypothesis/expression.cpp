#include "verify/hypothesis/expression.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace taquin {

bool Expression::uses(Term term) const {
  return std::ranges::any_of(nodes_,
                             [&](const Node& node) { return node.op == Op::term && node.value == term; });
}

std::string Expression::describe(const Terms& terms) const {
  std::string values;
  for (int term = 0; term < kTermCount; ++term) {
    if (uses(static_cast<Term>(term)))
      values += fmt::format("{}{} = {}", values.empty() ? "" : ", ", kTermNames[term], terms[term]);
  }
  return values;
}

std::int64_t Expression::arithmetic(const Node& node, std::int64_t a, std::int64_t b,
                                    const Terms& terms) const {
  const auto fail = [&](std::string_view cause) {
    const std::string values = describe(terms);
    reject_expression(text_, node.position,
                      fmt::format("{}{}{}", cause, values.empty() ? "" : " where ", values));
  };
  std::int64_t result = 0;
  bool overflows = false;
  if (node.op == Op::add) {
    overflows = __builtin_add_overflow(a, b, &result);
  } else if (node.op == Op::multiply) {
    overflows = __builtin_mul_overflow(a, b, &result);
  } else if (node.op != Op::divide && node.op != Op::remainder) {
    overflows = __builtin_sub_overflow(a, b, &result);
  } else if (b == 0) {
    fail("division by zero");
  } else if (b == -1) {
    overflows = node.op == Op::divide && __builtin_sub_overflow(0, a, &result);
  } else {
    // The remainder is never negative, and the quotient matches it.
    const std::int64_t correction = a % b >= 0 ? 0 : b > 0 ? 1 : -1;
    result = node.op == Op::divide ? a / b - correction : correction < 0 ? a % b - b : a % b + correction * b;
  }
  if (overflows) fail("the value passes 64 bits");
  return result;
}

std::int64_t Expression::value_of(const Node& node, const Terms& terms) const {
  if (node.op == Op::number) return node.value;
  if (node.op == Op::term) return terms[node.value];
  const std::int64_t a = value_of(nodes_[node.left], terms);
  const auto b = [&] { return value_of(nodes_[node.right], terms); };
  switch (node.op) {
    case Op::negate: return arithmetic(node, 0, a, terms);
    case Op::abs: return a < 0 ? arithmetic(node, 0, a, terms) : a;
    case Op::logical_not: return a == 0;
    case Op::even: return a % 2 == 0;
    case Op::odd: return a % 2 != 0;
    case Op::equal: return a == b();
    case Op::unequal: return a != b();
    case Op::less: return a < b();
    case Op::at_most: return a <= b();
    case Op::greater: return a > b();
    case Op::at_least: return a >= b();
    case Op::logical_and: return a != 0 && b() != 0;
    case Op::logical_or: return a != 0 || b() != 0;
    default: return arithmetic(node, a, b(), terms);
  }
}

}  // namespace taquin
