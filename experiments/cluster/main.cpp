#include <algorithm>

#include "cli/program.hpp"
#include "cluster/cluster.hpp"
#include "output/console.hpp"
#include "output/signals.hpp"
#include "taquin/front_end/machine.hpp"

int main(int argc, char** argv) {
  using namespace taquin;
  using namespace taquin::cli;
  catch_signals();
  MpiCommunicator communicator;
  // Ranks that mpirun has not bound to cores of their own would each take the whole machine.
  const int fair_share = machine_cores() / communicator.on_this_machine();
  int code = 0;
  run_on_threads({.threads = std::clamp(fair_share, 1, usable_cores())}, [&] {
    if (communicator.leads()) {
      Cluster cluster(communicator);
      code = run_program({argv + 1, argv + argc}, cluster);
    } else {
      console::set_quiet(true);
      follow_orders(communicator);
    }
  });
  const auto signalled = static_cast<std::uint64_t>(signal_exit_code());
  const auto any_signal = static_cast<int>(std::ranges::max(communicator.gather_numbers({&signalled, 1})));
  return communicator.leads() && any_signal != 0 ? any_signal : code;
}
