#pragma once

#include <string_view>

#include "taquin/front_end/report.hpp"
#include "taquin/limits.hpp"

// Everything that goes to standard error, and what keeps results from mixing with it. Any thread may call
// these.
namespace taquin::cli::console {

void set_quiet(bool quiet);

/// Such as "12 min".
[[nodiscard]] std::string format_duration(double seconds);

/// After the first second: one redrawn line on a terminal, and rare plain lines elsewhere.
void show_progress(const Progress& progress);
void clear_progress();

/// Something worth knowing, which --quiet hides.
void notice(std::string_view message);
/// Why the answer is missing or cannot be trusted. Always shown.
void complain(std::string_view message);

/// Says that a job stopped early, if it did, and what is `kept`.
void explain_stop(Stop stop, std::string_view kept);

/// A file or standard output whose writes clear the progress line, and whose warnings are shown.
[[nodiscard]] Destination destination(std::optional<std::filesystem::path> path = {},
                                      Format format = Format::text);
/// Writes a whole file, or to standard output, at once.
void print(std::string_view text, std::optional<std::filesystem::path> path = {});

}  // namespace taquin::cli::console
