#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <span>

namespace taquin {

/// Gives each of `rows` its own of `columns`, which are at least as many and at most kMost, at the least sum
/// of `cost(row, column)`. It adds a row at a time by a shortest augmenting path (Kuhn, 1955), and returns
/// the sum. `row_of` gets each column's row, or -1.
template <std::size_t kMost, typename Cost>
int least_cost_matching(int rows, int columns, const Cost& cost, std::array<int, kMost + 1>& row_of) {
  using Row = std::array<int, kMost + 1>;
  Row of_row;  // the potentials, and likewise the next
  Row of_column;
  Row slack;
  Row before;
  std::array<bool, kMost + 1> is_seen;
  const int root = columns;  // a further column, from which each path starts
  std::fill_n(of_row.begin(), rows, 0);
  std::fill_n(of_column.begin(), columns + 1, 0);
  std::fill_n(row_of.begin(), columns + 1, -1);
  for (int added = 0; added < rows; ++added) {
    std::fill_n(slack.begin(), columns + 1, INT_MAX);
    std::fill_n(is_seen.begin(), columns + 1, false);
    int at = root;
    for (row_of[root] = added; row_of[at] >= 0;) {
      is_seen[at] = true;
      const int row = row_of[at];
      int next = root;
      for (int column = 0; column < columns; ++column) {
        if (is_seen[column]) continue;
        if (const int reduced = cost(row, column) - of_row[row] - of_column[column];
            reduced < slack[column]) {
          slack[column] = reduced;
          before[column] = at;
        }
        if (slack[column] < slack[next]) next = column;
      }
      const int step = slack[next];
      for (int column = 0; column <= columns; ++column) {
        (is_seen[column] ? of_column : slack)[column] -= step;
        if (is_seen[column]) of_row[row_of[column]] += step;
      }
      at = next;
    }
    for (; at != root; at = before[at]) row_of[at] = row_of[before[at]];
  }
  return -of_column[root];
}

}  // namespace taquin
