#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "play/server.hpp"

namespace taquin::cli {
namespace {

ExitCode run_play(const Arguments& arguments) {
  constexpr double kSearchSeconds = 2;
  constexpr std::uint64_t kMemory = std::uint64_t{2} << 30;
  Limits limits = untimed_limits(arguments).unwatched();
  if (limits.memory == 0) limits.memory = kMemory;
  GameApi api({.cache = arguments.text("cache")}, limits,
              arguments.seconds("time-limit").value_or(kSearchSeconds));
  serve_game(api, arguments.integer("port", 0, UINT16_MAX), [](const std::string& url) {
    console::print(url + "\n");
    console::notice("open that address in a browser; Ctrl-C stops the game");
  });
  return ExitCode::done;
}

}  // namespace

Command play_command() {
  return {
      .name = "play",
      .summary = "play in a browser, with the solver as your coach",
      .options = {{"port", "PORT",
                   "on 127.0.0.1; 0 is any free one (default: 8015, or any if that is taken)"}},
      .examples = {"play", "play --port 8080 --time-limit 10  # seconds for each of the coach's searches"},
      .run = run_play};
}

}  // namespace taquin::cli
