#pragma once

#include <cerrno>

namespace taquin {

/// Makes a system call until no signal breaks it off. On network file systems a signal can break off any
/// call, and the last save of a stopped job runs under a timer's signals.
template <typename Call>
auto retry_after_signals(Call call) {
  for (;;) {
    const auto result = call();
    if (result >= 0 || errno != EINTR) return result;
  }
}

}  // namespace taquin
