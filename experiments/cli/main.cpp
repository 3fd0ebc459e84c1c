#include "cli/executor.hpp"
#include "cli/program.hpp"
#include "output/signals.hpp"

int main(int argc, char** argv) {
  taquin::cli::catch_signals();
  taquin::cli::Executor one_process;
  return taquin::cli::run_program({argv + 1, argv + argc}, one_process);
}
