#include <algorithm>
#include <csignal>
#include <thread>

#include "cli/console.hpp"
#include "cli/program.hpp"
#include "cli/signals.hpp"
#include "cluster/cluster.hpp"
#include "support/parallel.hpp"

int main(int argc, char** argv) {
  using namespace taquin;
  using namespace taquin::cli;
  MpiTeam team;
  catch_signals();
  // mpirun passes this one on and waits, while after SIGTERM it kills the ranks within seconds.
  treat_as_termination(SIGUSR1);
  // Ranks that mpirun has not bound to cores of their own would each take the whole machine.
  const int fair_share = static_cast<int>(std::thread::hardware_concurrency()) / team.on_this_machine();
  int code = 0;
  run_on_threads({.threads = std::clamp(fair_share, 1, thread_count())}, [&] {
    if (team.leads()) {
      Cluster cluster(team);
      employ(cluster);
      code = run_program({argv + 1, argv + argc});
    } else {
      console::set_quiet(true);
      follow_orders(team);
    }
  });
  return code;
}
