#include "study/html.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace taquin::cli::html {
namespace {

constexpr std::string_view kStyle = R"(
:root { color-scheme: light dark; --ink: #1f2430; --soft: #5d6575; --rule: #dde0e6; --paper: #fff; --link: #1d5fbf; }
@media (prefers-color-scheme: dark) { :root { --ink: #e6e8ee; --soft: #a2a9b8; --rule: #363c4a; --paper: #171a21; --link: #86b7ff; } }
body { font: 16px/1.55 system-ui, sans-serif; color: var(--ink); background: var(--paper);
       max-width: 58rem; margin: 2.5rem auto; padding: 0 1rem; }
h2 { margin-top: 2.8rem; }
a { color: var(--link); }
.scroll { overflow-x: auto; margin: 1rem 0; container-type: inline-size; }
.scroll > div { min-width: min-content; }
/* A percentage of padding is of the table's width, so this has a height only if the table overflows. */
.more { position: sticky; left: 0; width: 100cqw; height: 0; margin: 0; overflow: hidden; text-align: right;
        padding-bottom: clamp(0px, (100% - 100cqw) * 100, 1.5rem); font-size: .875rem; font-style: italic; }
table { border-collapse: collapse; font-size: .875rem; font-variant-numeric: tabular-nums; }
th, td { text-align: left; padding: .25rem clamp(.6rem, 2vw, 1.2rem) .25rem 0; border-bottom: 1px solid var(--rule); }
tr > :last-child { padding-right: 0; }
.number { text-align: right; }
dl { display: grid; grid-template-columns: auto 1fr; gap: .3rem 1rem; font-size: .875rem; }
dt { font-weight: 700; }
dd { margin: 0; }
figure { margin: 1.5rem 0; }
figcaption, .source { color: var(--soft); font-size: .875rem; }
.plot { padding: 2rem 1rem 3.3rem 2.6rem; }
.plot > svg { display: block; width: 100%; height: clamp(14rem, 40vw, 19rem); font-size: .8125rem; }
.plot svg { overflow: visible; }
.plot text { fill: var(--ink); }
.plot tspan { font-size: .6875rem; }
.plot line { stroke: var(--rule); }
.plot path { fill: none; stroke-width: 2; vector-effect: non-scaling-stroke; }
.key { display: flex; flex-wrap: wrap; gap: .1rem 1.1rem; margin: 0 0 .5rem; padding: 0; list-style: none; font-size: .8125rem; }
.key span { display: inline-block; width: 1.6rem; margin-right: .4rem; vertical-align: middle; }
summary { cursor: pointer; }
)";

/// Okabe and Ito's colours, which colour-blind readers can tell apart. Later series are also dashed.
constexpr std::array kColours{"#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"};

// Places are in percent of the plot. Only the curves are stretched to it, so text has one size on any screen.
constexpr double kWholePlot = 100;

/// Maps the values of one axis to the picture, between round numbers. A linear axis counts things.
class Scale {
 public:
  Scale(const std::vector<double>& values, bool logarithmic, double from, double to)
      : logarithmic_(logarithmic), from_(from), to_(to) {
    const auto [least, most] = values.empty() ? std::ranges::minmax({1.0, 1.0}) : std::ranges::minmax(values);
    low_ = logarithmic ? std::floor(std::log10(least)) : 0;
    const double top = logarithmic ? std::log10(most) : most;
    const double rough = std::max(top - low_, 1.0) / 8;
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    step_ = logarithmic ? 1 : std::max(decade * (rough > 5 * decade ? 10 : rough > 2 * decade ? 5 : 2), 1.0);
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
                         logarithmic_ ? fmt::format(R"(10<tspan dy="-5">{:.0f}</tspan>)", value)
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
  std::string svg;
  for (const auto& [at, label] : x.ticks()) {
    svg += fmt::format(R"(<line x1="{0:.2f}%" x2="{0:.2f}%" y2="100%"/>)"
                       R"(<text x="{0:.2f}%" y="100%" dy="1.9em" text-anchor="middle">{1}</text>)",
                       at, label);
  }
  for (const auto& [at, label] : y.ticks()) {
    svg += fmt::format(R"(<line y1="{0:.2f}%" y2="{0:.2f}%" x2="100%"/>)"
                       R"(<text x="-.6em" y="{0:.2f}%" dy=".3em" text-anchor="end">{1}</text>)",
                       at, label);
  }
  return svg + fmt::format(R"(<text x="50%" y="100%" dy="3.4em" text-anchor="middle">{}</text>)"
                           R"(<text x="-3em" y="-1.4em">{}</text>)",
                           escape(chart.x_title), escape(chart.y_title));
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
  std::string text =
      R"(<div class="scroll"><div>)"
      R"(<p class="more" aria-hidden="true">Scroll sideways for more columns &rarr;</p><table>)";
  for (const auto& row : rows) {
    text += "\n<tr>";
    for (std::size_t column = 0; column < row.size(); ++column) {
      text += fmt::format("<{0}{1}>{2}</{0}>", &row == rows.data() ? "th" : "td",
                          is_numeric(column) ? R"( class="number")" : "", escape(row[column]));
    }
    text += "</tr>";
  }
  return text + "</table></div></div>\n";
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
  const Scale across(xs, chart.log_x, 0, kWholePlot);
  const Scale up(ys, chart.log_y, kWholePlot, 0);
  std::string curves;
  std::string key;
  for (std::size_t index = 0; index < chart.series.size(); ++index) {
    std::string path;
    for (const auto& [x, y] : chart.series[index].points) {
      if (is_shown(x, y))
        path += fmt::format("{}{:.2f} {:.2f}", path.empty() ? 'M' : 'L', across.place(x), up.place(y));
    }
    const char* colour = kColours[index % kColours.size()];
    const bool is_dashed = index >= kColours.size();
    curves += fmt::format(R"(<path d="{}" stroke="{}" stroke-dasharray="{}"/>)", path, colour,
                          is_dashed ? "6 3" : "none");
    key += fmt::format(R"(<li><span style="border-top: 2px {} {}"></span>{}</li>)",
                       is_dashed ? "dashed" : "solid", colour, escape(chart.series[index].name));
  }
  return fmt::format(R"(<figure><div class="plot"><svg role="img" aria-label="{0}">{1})"
                     R"(<svg viewBox="0 0 {2} {2}" preserveAspectRatio="none">{3}</svg></svg></div>)"
                     R"(<ul class="key">{4}</ul><figcaption>{0}</figcaption></figure>)"
                     "\n",
                     escape(chart.caption), axes(chart, across, up), kWholePlot, curves, key);
}

std::string glossary(const std::vector<Term>& terms) {
  std::string text = "<dl>";
  for (const auto& [word, meaning] : terms)
    text += fmt::format("\n<dt>{}</dt><dd>{}</dd>", escape(word), escape(meaning));
  return text + "</dl>\n";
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
