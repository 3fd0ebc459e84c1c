#pragma once

#include <string>
#include <string_view>
#include <vector>

// Pieces of a page that needs no other file. All text that they are given is escaped.
namespace taquin::cli::html {

[[nodiscard]] std::string escape(std::string_view text);

/// The first row is the heading. A column of numbers is set to the right.
[[nodiscard]] std::string table(const std::vector<std::vector<std::string>>& rows);

struct Series {
  std::string name;
  std::vector<std::pair<double, double>> points;
};

struct Chart {
  std::string caption;
  std::string x_title;
  std::string y_title;
  bool log_x = false;
  bool log_y = false;
  std::vector<Series> series;
};

/// A figure with a line for each series, as inline SVG.
[[nodiscard]] std::string figure(const Chart& chart);

struct Term {
  std::string word;
  std::string meaning;
};

[[nodiscard]] std::string glossary(const std::vector<Term>& terms);

/// `body` is HTML.
[[nodiscard]] std::string page(std::string_view title, std::string_view body);

}  // namespace taquin::cli::html
