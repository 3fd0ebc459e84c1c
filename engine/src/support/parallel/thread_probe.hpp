#pragma once

#include <cstddef>

namespace taquin {

/// Throws LimitError unless the process can have `count` threads. oneTBB starts its workers from one another,
/// where a failure ends the program, so the same number are first started here.
void require_threads(int count, std::size_t stack_bytes);

}  // namespace taquin
