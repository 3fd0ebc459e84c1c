#pragma once

#include <string>
#include <vector>

namespace taquin::cli {

class Executor;

/// Runs the command that `words` give, tells of any error, and returns the process's exit code.
int run_program(const std::vector<std::string>& words, Executor& executor);

}  // namespace taquin::cli
