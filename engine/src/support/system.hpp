#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "taquin/front_end/machine.hpp"

// All that Taquin asks of Linux alone. Other systems, and builds with TAQUIN_POSIX_ONLY, get plainer answers.
// Tests give another `root`.
namespace taquin {

[[nodiscard]] int machine_cores(const std::filesystem::path& root);
[[nodiscard]] int usable_cores(const std::filesystem::path& root);

/// What the machine and the container can still give.
[[nodiscard]] std::uint64_t free_physical_memory(const std::filesystem::path& root = "/");
/// The address space that this process has taken.
[[nodiscard]] std::uint64_t mapped_memory();
/// Makes `peak_memory` count from now, and returns whether the system allows it.
bool restart_peak_memory();
/// Only advice: small pages work too.
void prefer_huge_pages(std::span<std::byte> pages);

/// The flag with which open(2) makes a file with no name in a folder, if `name_file` could name it later.
[[nodiscard]] std::optional<int> nameless_file_flag();
/// Returns -1 and sets errno if it fails.
[[nodiscard]] int name_file(int descriptor, const std::filesystem::path& path);

}  // namespace taquin
