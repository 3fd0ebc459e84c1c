#pragma once

#include "taquin/algorithm.hpp"

/// Korf's IDA* as in the textbook, with whatever heuristic the solver has.
class TextbookIda {
 public:
  explicit TextbookIda(taquin::SearchContext& search) : search_(search), expander_(search) {}

  void run() {
    const taquin::SearchNode root = expander_.root();
    search_.prove_at_least(root.estimate());
    while (!visit(root, search_.lower_bound())) search_.prove_at_least(search_.lower_bound() + 1);
    search_.offer(path_);
  }

 private:
  bool visit(const taquin::SearchNode& node, int bound) {
    if (expander_.is_target(node)) return true;
    for (const taquin::SearchNode& child : expander_.children(node)) {
      if (child.depth() + child.estimate() > bound) continue;
      path_.push_back(child.move());
      if (visit(child, bound)) return true;
      path_.pop_back();
    }
    return false;
  }

  taquin::SearchContext& search_;
  taquin::Expander expander_;
  taquin::Moves path_;
};

inline taquin::Algorithm textbook_ida() {
  return {"textbook-ida", [](taquin::SearchContext& search) { TextbookIda(search).run(); }};
}
