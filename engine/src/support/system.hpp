#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

// All that Taquin asks of Linux alone. Other systems, and builds with TAQUIN_POSIX_ONLY, get plainer answers.
// Tests give another `root`.
namespace taquin {

/// The cores that this process and its like have among them: the machine's, within a container's quota.
[[nodiscard]] int machine_cores(const std::filesystem::path& root = "/");
/// The same, and no more than this process is bound to. At least 1.
[[nodiscard]] int usable_cores(const std::filesystem::path& root = "/");
/// Empty if the system does not say.
[[nodiscard]] std::string processor_name();

/// What the machine and the container can still give.
[[nodiscard]] std::uint64_t free_physical_memory(const std::filesystem::path& root = "/");
/// The address space that this process has taken.
[[nodiscard]] std::uint64_t mapped_memory();
[[nodiscard]] std::uint64_t resident_memory();
/// The most that has been resident since the process began, or since `restart_peak_memory`.
[[nodiscard]] std::uint64_t peak_memory();
/// Returns whether the system allows it.
bool restart_peak_memory();
/// Only advice: small pages work too.
void prefer_huge_pages(std::span<std::byte> pages);

/// The flag with which open(2) makes a file with no name in a folder, if `name_file` could name it later.
[[nodiscard]] std::optional<int> nameless_file_flag();
/// Returns -1 and sets errno if it fails.
[[nodiscard]] int name_file(int descriptor, const std::filesystem::path& path);

}  // namespace taquin
