#include "cli/program.hpp"
#include "output/signals.hpp"

int main(int argc, char** argv) {
  taquin::cli::catch_signals();
  return taquin::cli::run_program({argv + 1, argv + argc});
}
