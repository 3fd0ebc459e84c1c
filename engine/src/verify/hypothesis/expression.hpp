#pragma once

#include <string>
#include <vector>

#include "verify/hypothesis/terms.hpp"

namespace taquin {

/// The text of a hypothesis, parsed. It claims to be true, which is to say not 0, of exactly the solvable
/// boards.
class Expression {
 public:
  static constexpr std::size_t kMaxLength = 2000;
  static constexpr int kMaxNesting = 100;

  enum class Op : std::uint8_t {
    number,
    term,
    negate,
    logical_not,
    even,
    odd,
    abs,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    equal,
    unequal,
    less,
    at_most,
    greater,
    at_least,
    logical_and,
    logical_or
  };
  struct Node {
    Op op;
    std::size_t position;    ///< in the text
    std::int64_t value = 0;  ///< a number, or a Term
    int left = -1;
    int right = -1;
  };

  /// Throws InputError, with a caret under the fault.
  explicit Expression(std::string text);

  [[nodiscard]] bool uses(Term term) const;

  /// Throws InputError for a division by zero or an overflow.
  [[nodiscard]] std::int64_t value(const Terms& terms) const { return value_of(nodes_.back(), terms); }
  [[nodiscard]] bool accepts(const Terms& terms) const { return value(terms) != 0; }

  /// "inversions = 3, row_distance = 1", for the terms that it uses.
  [[nodiscard]] std::string describe(const Terms& terms) const;

 private:
  [[nodiscard]] std::int64_t value_of(const Node& node, const Terms& terms) const;
  [[nodiscard]] std::int64_t arithmetic(const Node& node, std::int64_t a, std::int64_t b,
                                        const Terms& terms) const;

  std::string text_;
  std::vector<Node> nodes_;  ///< operands come before their operator
};

/// Throws an InputError that shows the text, with a caret under `position`.
[[noreturn]] void reject_expression(std::string_view text, std::size_t position, std::string_view cause);

}  // namespace taquin
