#include "cli/long_jobs.hpp"

#include <fmt/core.h>

#include <cmath>

#include "cli/console.hpp"
#include "cli/workforce.hpp"
#include "support/text.hpp"
#include "taquin/errors.hpp"

namespace taquin::cli {

std::vector<Option> long_job_options(std::vector<Option> own) {
  own.insert(own.end(), {{"checkpoint", "DIR", "save the search here now and then; the same command resumes"},
                         {"checkpoint-every", "SECONDS",
                          "0 is after each layer (default: 60, or more if saving is slow)"},
                         {"dry-run", "", "only show the memory, traffic and disk that the job needs"},
                         {"ranks", "P", "with --dry-run, plan for this many MPI ranks"}});
  return own;
}

std::optional<Checkpointing> checkpointing(const Arguments& arguments) {
  arguments.require_with("checkpoint-every", "checkpoint");
  arguments.require_with("ranks", "dry-run");
  const auto folder = arguments.text("checkpoint");
  if (!folder) return std::nullopt;
  if (folder->empty()) throw InputError("--checkpoint needs a folder");
  return Checkpointing{*folder,
                       arguments.text("checkpoint-every") == "0" ? 0 : arguments.seconds("checkpoint-every"),
                       [](const std::string& message) { console::complain(message); }};
}

DryRun::DryRun(const Arguments& arguments)
    : report_(Destination::of(arguments),
              "shape,search,ranks,memory_per_rank,traffic_per_layer,traffic,disk"),
      ranks_(arguments.integer("ranks", 1, 1'000'000).value_or(workforce().ranks())) {}

void DryRun::add(const Shape& shape, std::string_view search, const SweepNeeds& needs) {
  report_.row({shape.name(), search, ranks_, std::llround(needs.memory), std::llround(needs.layer_traffic),
               std::llround(needs.traffic), std::llround(needs.disk)});
  report_.text(fmt::format(
      "{}, {}, on {}\n  memory for each rank: {}\n  traffic between ranks: {}\n  disk for --checkpoint: at "
      "most {}\n",
      shape.name(), search, count_of(ranks_, "rank"), format_bytes(needs.memory),
      needs.traffic == 0 ? "none"
                         : fmt::format("up to {} a layer, and roughly {} in all",
                                       format_bytes(needs.layer_traffic), format_bytes(needs.traffic)),
      format_bytes(needs.disk)));
}

void DryRun::add_unshared(const Shape& shape, std::string_view search, std::string_view remark) {
  report_.row({shape.name(), search, 1, {}, 0, 0, {}});
  report_.text(fmt::format("{}, {}, on 1 rank\n  {}\n", shape.name(), search, remark));
}

ExitCode DryRun::finish() {
  report_.finish();
  return ExitCode::done;
}

}  // namespace taquin::cli
