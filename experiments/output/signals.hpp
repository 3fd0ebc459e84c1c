#pragma once

#include <atomic>

namespace taquin::cli {

/// From now on the first SIGINT or SIGTERM asks the job to stop, and a second ends the process at once.
/// SIGUSR1 acts as SIGTERM: mpirun passes it on and waits, while after SIGTERM it soon kills the ranks.
void catch_signals();

[[nodiscard]] const std::atomic<bool>& stop_requested();

/// 128 plus the signal that was caught, or 0 if none was.
[[nodiscard]] int signal_exit_code();

}  // namespace taquin::cli
