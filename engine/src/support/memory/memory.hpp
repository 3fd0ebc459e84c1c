#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "support/system.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// What the system can still give this process, container limits counted. Tests give another `root`.
[[nodiscard]] std::uint64_t free_memory(const std::filesystem::path& root = "/");

/// Throws MemoryError, saying what `job` needs and what there is, unless `bytes` are available.
void require_memory(double bytes, std::string_view job, const Limits& limits);

}  // namespace taquin
