#pragma once

#include <map>

#include "taquin/benchmark.hpp"

// The column `settings`: all that decides a benchmark's rows, as "repeats=1; threads=2; ...".
namespace taquin {

[[nodiscard]] std::string format_settings(const Benchmark& benchmark);

using Settings = std::map<std::string, std::string>;

/// A field that the text lacks has its default, so files from before a setting was added still match.
[[nodiscard]] Settings parse_settings(std::string_view text);

/// The first field in which they differ, as a clause for a message.
[[nodiscard]] std::optional<std::string> first_difference(Settings of_file, Settings wanted);

/// For each contender, or 0 if the settings do not say.
[[nodiscard]] std::size_t planned_runs(Settings settings);
/// The contenders that the settings list, other than those that `ran`.
[[nodiscard]] std::vector<std::string> other_contenders(Settings settings, std::vector<std::string> ran);

/// Undoes `printable`.
[[nodiscard]] std::string without_escapes(std::string_view text);

}  // namespace taquin
