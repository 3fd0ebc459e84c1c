#include "cli/long_jobs.hpp"

#include <fmt/format.h>

#include <cmath>

#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/machine.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {

Destination plan_destination(const Arguments& arguments) {
  Destination destination = destination_of(arguments);
  if (destination.path && std::filesystem::is_regular_file(*destination.path)) {
    console::notice(fmt::format("a dry run leaves {} as it is", printable(destination.path->string())));
    destination.path.reset();
  }
  return destination;
}

std::vector<Option> checkpoint_options(std::vector<Option> own) {
  own.insert(own.end(), {{"checkpoint", "DIR", "save the search here now and then; the same command resumes"},
                         {"checkpoint-every", "SECONDS",
                          "0 is as often as it can (default: 60; a search that saves slowly waits longer)"}});
  return own;
}

std::vector<Option> long_job_options(std::vector<Option> own) {
  own = checkpoint_options(std::move(own));
  own.insert(own.end(), {{"dry-run", "", "only show what the job needs, such as its memory"},
                         {"ranks", "P", "with --dry-run, plan for this many MPI ranks"}});
  return own;
}

std::optional<Checkpointing> checkpointing(const Arguments& arguments) {
  arguments.require_with("checkpoint-every", "checkpoint");
  arguments.require_with("ranks", "dry-run");
  const auto folder = arguments.text("checkpoint");
  if (!folder) return std::nullopt;
  if (folder->empty()) throw InputError("--checkpoint needs a folder");
  const auto written = arguments.text("checkpoint-every");
  const auto interval = written ? parse_real(*written) : std::nullopt;
  if (written && !(interval >= 0))
    throw InputError(fmt::format("--checkpoint-every takes a number of seconds, not {}", quote(*written)));
  return Checkpointing{*folder, interval};
}

DryRun::DryRun(const Arguments& arguments, const Executor& executor)
    : report_(plan_destination(arguments),
              "shape,search,ranks,memory_per_rank,traffic_per_layer,traffic,disk"),
      ranks_(arguments.integer("ranks", 1, 1'000'000).value_or(executor.ranks())),
      memory_(
          arguments.bytes("memory").value_or(arguments.has("ranks") ? UINT64_MAX : available_memory({}))) {}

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
  if (needs.memory > static_cast<double>(memory_))
    report_.text(
        fmt::format("  it does not fit the {} available\n", format_bytes(static_cast<double>(memory_))));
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
