#pragma once

#include <cstdint>

#include "taquin/limits.hpp"

namespace taquin::cli {

enum class ExitCode : std::uint8_t { done = 0, no = 1, bad_input = 2, limit = 3, bad_file = 4 };

/// The code to give when both apply.
constexpr ExitCode worst(ExitCode a, ExitCode b) {
  for (const ExitCode code : {ExitCode::bad_file, ExitCode::bad_input, ExitCode::limit, ExitCode::no}) {
    if (a == code || b == code) return code;
  }
  return ExitCode::done;
}

/// An interruption counts as a limit here; `main` puts the signal's own code before all others.
constexpr ExitCode exit_code_of(Stop stop) { return stop == Stop::none ? ExitCode::done : ExitCode::limit; }

}  // namespace taquin::cli
