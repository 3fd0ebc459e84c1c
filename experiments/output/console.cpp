#include "output/console.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <mutex>

#include "output/signals.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/limits.hpp"

namespace taquin::cli::console {
namespace {

struct State {
  std::mutex mutex;
  bool quiet = false;
  std::atomic<bool> was_stopped = false;
  bool terminal = isatty(STDERR_FILENO) != 0;
  bool line_drawn = false;
  Stopwatch clock;
  double next_draw = 1;
  Progress latest;
  /// When the current task was first seen, and how far it was then: the base of its rate.
  double task_start = 0;
  double task_start_done = 0;
};

State& state() {
  static State instance;
  return instance;
}

void put(const std::string& text) { static_cast<void>(std::fputs(text.c_str(), stderr)); }

std::string abbreviate(double amount) {
  for (const char* suffix : {"", "k", "M", "G", "T"}) {
    if (amount < 999.5) return fmt::format("{:.3g}{}", amount, suffix);
    amount /= 1000;
  }
  return format_estimate(amount * 1e15);
}

std::string progress_line(const Progress& progress, double rate) {
  std::string line = fmt::format("{}: {}", printable(progress.task), abbreviate(progress.done));
  if (progress.done != 1) line += ' ' + progress.unit;  // which is a plural
  if (rate > 0) line += fmt::format(", {}/s", abbreviate(rate));
  if (progress.total <= 0) return line;
  const double share = progress.done / progress.total;
  line += fmt::format(", {:.0f}%", 100 * share);
  // The first layers of a census are tiny, and their rate says nothing about the rest.
  if (rate > 0 && (share >= 0.05 || progress.unit == "nodes"))
    line += ", about " + format_duration((progress.total - progress.done) / rate) + " left";
  return line;
}

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void erase_line(State& console) {
  if (console.line_drawn) put("\r\033[K");
  console.line_drawn = false;
}

}  // namespace

std::string format_duration(double seconds) {
  constexpr double kDay = 86'400;
  if (seconds < 0.001) return "under 0.001 s";
  if (seconds < 1) return fmt::format("{:.2g} s", seconds);
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  if (seconds > 1000 * kDay) return format_estimate(seconds / kDay / 365.25) + " years";
  return seconds < 4 * kDay ? fmt::format("{:.3g} h", seconds / 3600)
                            : format_estimate(seconds / kDay) + " days";
}

void set_quiet(bool quiet) { state().quiet = quiet; }

void show_progress(const Progress& progress) {
  State& console = state();
  if (console.quiet) return;
  const std::scoped_lock lock(console.mutex);
  const double now = console.clock.seconds();
  const Progress& latest = console.latest;
  if (progress.unit != latest.unit || progress.total != latest.total || progress.done < latest.done) {
    console.task_start = now;
    console.task_start_done = progress.done;
  }
  console.latest = progress;
  if (now < console.next_draw) return;
  const double elapsed = now - console.task_start;
  const std::string line =
      progress_line(progress, elapsed > 0 ? (progress.done - console.task_start_done) / elapsed : 0);
  put(console.terminal ? "\r" + line.substr(0, terminal_width() - 1) + "\033[K" : line + "\n");
  console.line_drawn = console.terminal;
  console.next_draw = now + (console.terminal ? 0.1 : std::clamp(now / 2, 5.0, 60.0));
}

void clear_progress() {
  const std::scoped_lock lock(state().mutex);
  erase_line(state());
}

void complain(std::string_view message) {
  // The messages of libraries may quote a user's text as it is.
  std::vector<std::string> lines;
  for (const std::string_view line : split(message, '\n')) lines.push_back(printable(line));
  const std::scoped_lock lock(state().mutex);
  erase_line(state());
  put(fmt::format("taquin: {}\n", fmt::join(lines, "\n")));
}

void notice(std::string_view message) {
  if (!state().quiet) complain(message);
}

void explain_stop(Stop stop, std::string_view kept) {
  if (stop != Stop::none) state().was_stopped = true;
  if (stop == Stop::timeout) complain(fmt::format("stopped by the time limit; {}", kept));
  if (stop == Stop::memory) complain(fmt::format("stopped by the memory limit; {}", kept));
  if (stop == Stop::interrupted) complain(fmt::format("interrupted; {}", kept));
}

Destination destination(std::optional<std::filesystem::path> path, Format format) {
  return {std::move(path), format, complain, clear_progress,
          [] { return stop_requested() || state().was_stopped; }};
}

void print(std::string_view text, std::optional<std::filesystem::path> path) {
  Output output(destination(std::move(path)));
  output.write(text);
  output.finish();
}

}  // namespace taquin::cli::console
