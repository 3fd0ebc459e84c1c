#include "study/html.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace taquin::cli::html {
namespace {

constexpr std::string_view kStyle = R"(
:root { color-scheme: light dark; --ink: #1f2430; --soft: #5d6575; --rule: #dde0e6; --paper: #fff; }
@media (prefers-color-scheme: dark) { :root { --ink: #e6e8ee; --soft: #a2a9b8; --rule: #363c4a; --paper: #171a21; } }
body { font: 16px/1.55 system-ui, sans-serif; color: var(--ink); background: var(--paper);
       max-width: 58rem; margin: 2.5rem auto; padding: 0 1rem; }
h2 { margin-top: 2.8rem; }
.scroll { overflow-x: auto; margin: 1rem 0; }
table { border-collapse: collapse; font-size: .875rem; font-variant-numeric: tabular-nums; }
th, td { text-align: left; padding: .25rem 1.2rem .25rem 0; border-bottom: 1px solid var(--rule); }
.number { text-align: right; }
figure { margin: 1.5rem 0; }
figcaption, .source { color: var(--soft); font-size: .875rem; }
svg { width: 100%; font-size: 13px; }
svg text { fill: var(--ink); }
svg .grid { stroke: var(--rule); }
summary { cursor: pointer; }
)";

/// Okabe and Ito's colours, which colour-blind readers can tell apart. Later series are also dashed.
constexpr std::array kColours{"#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"};
constexpr double kLeft = 70;
constexpr double kRight = 650;
constexpr double kTop = 12;
constexpr double kBottom = 310;

/// Maps the values of one axis to the picture, between round numbers.
class Scale {
 public:
  Scale(const std::vector<double>& values, bool logarithmic, double from, double to)
      : logarithmic_(logarithmic), from_(from), to_(to) {
    const auto [least, most] = values.empty() ? std::ranges::minmax({1.0, 1.0}) : std::ranges::minmax(values);
    low_ = logarithmic ? std::floor(std::log10(least)) : 0;
    const double top = logarithmic ? std::log10(most) : most;
    const double rough = std::max(top - low_, 1.0) / 8;
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    step_ = logarithmic ? 1 : decade * (rough > 5 * decade ? 10 : rough > 2 * decade ? 5 : 2);
    steps_ = std::max(static_cast<int>(std::ceil((top - low_) / step_)), 1);
  }

  [[nodiscard]] double place(double value) const {
    return from_ + (to_ - from_) * ((logarithmic_ ? std::log10(value) : value) - low_) / (step_ * steps_);
  }

  /// Each tick's place and label.
  [[nodiscard]] std::vector<std::pair<double, std::string>> ticks() const {
    std::vector<std::pair<double, std::string>> ticks;
    for (int tick = 0; tick <= steps_; ++tick) {
      const double value = low_ + tick * step_;
      ticks.emplace_back(from_ + (to_ - from_) * tick / steps_,
                         logarithmic_
                             ? fmt::format(R"(10<tspan dy="-5" font-size="10">{:.0f}</tspan>)", value)
                             : fmt::format("{:g}", value));
    }
    return ticks;
  }

 private:
  bool logarithmic_;
  double from_;
  double to_;
  double low_;
  double step_;
  int steps_;
};

std::string axes(const Chart& chart, const Scale& x, const Scale& y) {
  constexpr std::string_view kTick =
      R"(<path class="grid" d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/><text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)";
  std::string svg;
  for (const auto& [at, label] : x.ticks())
    svg += fmt::format(kTick, at, kTop, at, kBottom, at, kBottom + 20, "middle", label);
  for (const auto& [at, label] : y.ticks())
    svg += fmt::format(kTick, kLeft, at, kRight, at, kLeft - 8, at + 4, "end", label);
  return svg +
         fmt::format(
             R"svg(<text x="{}" y="{}" text-anchor="middle">{}</text><text transform="translate(16 {}) rotate(-90)" text-anchor="middle">{}</text>)svg",
             (kLeft + kRight) / 2, kBottom + 44, escape(chart.x_title), (kTop + kBottom) / 2,
             escape(chart.y_title));
}

}  // namespace

std::string escape(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    safe += std::string_view("&<>\"'").find(c) == std::string_view::npos ? std::string(1, c)
                                                                         : fmt::format("&#{};", int{c});
  }
  return safe;
}

std::string table(const std::vector<std::vector<std::string>>& rows) {
  const auto is_numeric = [&](std::size_t column) {
    return std::all_of(rows.begin() + 1, rows.end(), [&](const auto& row) {
      return row[column].find_first_not_of("0123456789.,%e-") == std::string::npos;
    });
  };
  std::string text = R"(<div class="scroll"><table>)";
  for (const auto& row : rows) {
    text += "\n<tr>";
    for (std::size_t column = 0; column < row.size(); ++column) {
      text += fmt::format("<{0}{1}>{2}</{0}>", &row == rows.data() ? "th" : "td",
                          is_numeric(column) ? R"( class="number")" : "", escape(row[column]));
    }
    text += "</tr>";
  }
  return text + "</table></div>\n";
}

std::string figure(const Chart& chart) {
  const auto is_shown = [&](double x, double y) {
    return (x > 0 || !chart.log_x) && (y > 0 || !chart.log_y);
  };
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Series& series : chart.series) {
    for (const auto& [x, y] : series.points) {
      if (!is_shown(x, y)) continue;
      xs.push_back(x);
      ys.push_back(y);
    }
  }
  const Scale across(xs, chart.log_x, kLeft, kRight);
  const Scale up(ys, chart.log_y, kBottom, kTop);
  std::string svg = axes(chart, across, up);
  for (std::size_t index = 0; index < chart.series.size(); ++index) {
    std::string path;
    for (const auto& [x, y] : chart.series[index].points) {
      if (is_shown(x, y))
        path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : 'L', across.place(x), up.place(y));
    }
    const double key = kTop + 10 + 22 * static_cast<double>(index);
    svg += fmt::format(
        R"(<path d="{}M{} {}h28" fill="none" stroke="{}" stroke-width="2" stroke-dasharray="{}"/><text x="{}" y="{}">{}</text>)",
        path, kRight + 20, key, kColours[index % kColours.size()], index < kColours.size() ? "none" : "6 3",
        kRight + 56, key + 4, escape(chart.series[index].name));
  }
  return fmt::format(
      R"(<figure><svg viewBox="0 0 900 364" role="img" aria-label="{0}">{1}</svg><figcaption>{0}</figcaption></figure>)"
      "\n",
      escape(chart.caption), svg);
}

std::string page(std::string_view title, std::string_view body) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>{1}</style>
<h1>{0}</h1>
{2}</html>
)",
                     escape(title), kStyle, body);
}

}  // namespace taquin::cli::html
