#include "bench/bench.hpp"

#include "cli/solving.hpp"

namespace taquin::cli {

Command bench_command() {
  return {
      .name = "bench",
      .operands = "[BOARD]",
      .summary = "compare lists of algorithms and heuristics on a set of boards",
      .max_operands = 1,
      .options = solver_options({{"repeats", "N", "how often to make each run (default: 1)"},
                                 {"resume", "", "make the runs that the --output file lacks"},
                                 {"force", "", "replace the --output file"}}),
      .examples =
          {"bench --suite 3x4 --algorithm ida,astar,bae --heuristic manhattan,pdb",
           "bench --file korf100.txt --goal first --heuristic pdb --time-limit 60 --output runs.csv --resume",
           "bench --suite 5x5-easy --heuristic pdb --optimal --threads 2  # a run has one thread unless "
           "told"},
      .run = [](const Arguments& arguments) { return run_bench(arguments, run_in_order); }};
}

}  // namespace taquin::cli
