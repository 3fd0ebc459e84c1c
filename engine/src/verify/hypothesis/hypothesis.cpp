#include "board/rule/disorder.hpp"
#include "taquin/verify.hpp"
#include "verify/hypothesis/expression.hpp"

namespace taquin {

Hypothesis::Hypothesis(std::string text)
    : text_(std::move(text)), expression_(std::make_shared<Expression>(text_)) {}

Hypothesis::Hypothesis(std::string name, Predicate predicate)
    : text_(std::move(name)), predicate_(std::move(predicate)) {
  if (!predicate_) throw InputError("the predicate of a hypothesis is empty");
}

bool Hypothesis::accepts(const Board& board, const Board& goal, const Limits& limits) const {
  require_same_shape(board, goal);
  return expression_ ? expression_->accepts(terms_of(board, goal, limits)) : predicate_(board, goal);
}

std::string Hypothesis::describe(const Board& board, const Board& goal) const {
  return expression_ ? expression_->describe(terms_of(board, goal)) : "";
}

}  // namespace taquin
