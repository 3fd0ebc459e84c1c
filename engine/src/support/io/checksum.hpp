#pragma once

#include <cstdint>
#include <span>

#include "support/io/file.hpp"
#include "taquin/limits.hpp"

// Large files are hashed in blocks, so that threads share the work and each block is hashed while it is
// in cache. The checksum of a body is the XXH3-64 of its blocks' XXH3-64s, little-endian.
namespace taquin {

inline constexpr std::size_t kChecksumBlock = std::size_t{1} << 20;

[[nodiscard]] std::uint64_t hash_bytes(std::span<const std::byte> bytes);

/// Throws Stopped.
[[nodiscard]] std::uint64_t checksum_of_body(std::span<const std::byte> body, const Limits& limits);

/// Writes `body` at `offset`, and returns its checksum. Throws Stopped.
std::uint64_t write_body(File& file, std::uint64_t offset, std::span<const std::byte> body,
                         const Limits& limits);

/// Fills `body` from `offset`, and returns its checksum. Throws Stopped.
std::uint64_t read_body(File& file, std::uint64_t offset, std::span<std::byte> body, const Limits& limits);

}  // namespace taquin
