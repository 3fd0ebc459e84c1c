#pragma once

#include <cstdint>
#include <filesystem>

// The limits that Docker, Slurm and systemd put on this process, in either version of control groups.
// Where there is no limit, the answer is the greatest number of its type. Tests give another `root`.
namespace taquin {

/// Page cache counts as free, since the kernel drops it before it refuses memory.
[[nodiscard]] std::uint64_t free_in_control_groups(const std::filesystem::path& root = "/");

/// The quota of processor time, rounded up to whole cores.
[[nodiscard]] int cores_in_control_groups(const std::filesystem::path& root = "/");

}  // namespace taquin
