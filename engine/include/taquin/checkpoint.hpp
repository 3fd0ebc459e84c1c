#pragma once

#include <filesystem>
#include <optional>

namespace taquin {

/// Where a search saves its state between layers, and resumes from. A search that is told to stop first
/// finishes its layer and saves.
struct Checkpointing {
  std::filesystem::path folder;
  /// Seconds between checkpoints. The default is a minute, or more if saving would take over a tenth of the
  /// time.
  std::optional<double> interval;
};

/// Whether the folder seems to hold a checkpoint. Only resuming finds out whether it is sound.
[[nodiscard]] bool has_checkpoint(const std::filesystem::path& folder);

/// For when the search's answer is safe. Other files in the folder stay.
void remove_checkpoint(const std::filesystem::path& folder);

}  // namespace taquin
