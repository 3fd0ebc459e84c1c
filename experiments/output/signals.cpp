#include "output/signals.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <csignal>
#include <ctime>

namespace taquin::cli {
namespace {

constexpr int kSignalBase = 128;

std::atomic<bool> stop_flag = false;
std::atomic<int> exit_code = 0;
std::atomic<long> first_signal_at = 0;

long milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
}

extern "C" void on_signal(int signal) {
  // timeout(1) signals the process and then its group, which is one request and not two.
  constexpr long kEcho = 100;
  if (!stop_flag) {
    first_signal_at = milliseconds();
    exit_code = kSignalBase + signal;
    stop_flag = true;
    const itimerval nudges{{0, 400'000}, {0, 400'000}};  // they break off a write to a pipe that nobody reads
    setitimer(ITIMER_REAL, &nudges, nullptr);
  } else if (milliseconds() - first_signal_at > kEcho) {
    _exit(kSignalBase + signal);
  }
}

}  // namespace

void catch_signals() {
  struct sigaction action{};
  action.sa_handler = on_signal;  // without SA_RESTART, so that a wait for input ends too
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  action.sa_handler = [](int) { on_signal(SIGTERM); };
  sigaction(SIGUSR1, &action, nullptr);
  action.sa_handler = [](int) {};
  sigaction(SIGALRM, &action, nullptr);
  action.sa_handler = SIG_IGN;  // a file past its size limit then fails like a full disk
  sigaction(SIGXFSZ, &action, nullptr);
}

const std::atomic<bool>& stop_requested() { return stop_flag; }

int signal_exit_code() { return exit_code; }

}  // namespace taquin::cli
