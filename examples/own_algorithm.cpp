// Benchmarks an algorithm of your own against the built-in IDA*.
//
//   own_algorithm [SUITE [HEURISTIC]]
//
// It writes the same file as `taquin bench`, so scripts/plot.py draws it, and a second run resumes it.

#include <iostream>

#include "taquin/benchmark.hpp"
#include "textbook_ida.hpp"

int main(int argc, char** argv) {
  using taquin::Contender;
  const std::string suite = argc > 1 ? argv[1] : "3x3";
  const std::string heuristic = argc > 2 ? argv[2] : "linear-conflict";
  try {
    const taquin::Benchmark benchmark{
        .contenders = {Contender::of({.algorithm = "ida", .heuristic = heuristic}),
                       Contender::of({.heuristic = heuristic, .custom_algorithm = textbook_ida()})},
        .instances = taquin::read_suite(suite),
        .seconds_each = 60};
    const std::string file = "own_algorithm-" + suite + ".csv";
    std::cout << taquin::run_benchmark(benchmark, file, taquin::OldResults::resume).summary.text();
  } catch (const taquin::Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
