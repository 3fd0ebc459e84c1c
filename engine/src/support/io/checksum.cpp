#include "support/io/checksum.hpp"

#include <xxhash.h>
#ifdef TAQUIN_XXH_DISPATCH
#include <xxh_x86dispatch.h>
#endif

#include <algorithm>
#include <vector>

#include "support/parallel/parallel.hpp"
#include "taquin/limits.hpp"

namespace taquin {
namespace {

template <typename Byte, typename Transfer>
std::uint64_t transfer_blocks(std::span<Byte> body, const Limits& limits, Transfer transfer) {
  std::vector<std::uint64_t> hashes((body.size() + kChecksumBlock - 1) / kChecksumBlock);
  // Threads take neighbouring blocks together, or they would fault in the same huge page.
  for_ranges(hashes.size(), 8, [&](std::size_t begin, std::size_t end) {
    throw_if_stopped(limits);
    for (std::size_t index = begin; index < end; ++index) {
      const std::size_t start = index * kChecksumBlock;
      const auto block = body.subspan(start, std::min(kChecksumBlock, body.size() - start));
      transfer(start, block);
      hashes[index] = hash_bytes(block);
    }
  });
  return hash_bytes(std::as_bytes(std::span(hashes)));
}

}  // namespace

std::uint64_t hash_bytes(std::span<const std::byte> bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

std::uint64_t checksum_of_body(std::span<const std::byte> body, const Limits& limits) {
  return transfer_blocks(body, limits, [](std::size_t, auto) {});
}

std::uint64_t write_body(File& file, std::uint64_t offset, std::span<const std::byte> body,
                         const Limits& limits) {
  // Writes that end where huge pages do let the system cache the file on those, and so map it on them.
  constexpr std::uint64_t kPiece = std::uint64_t{8} << 20;
  for_ranges((offset + body.size() + kPiece - 1) / kPiece, 1, [&](std::size_t piece, std::size_t end_piece) {
    throw_if_stopped(limits);
    const std::uint64_t begin = std::max(offset, piece * kPiece);
    const std::uint64_t end = std::min(offset + body.size(), end_piece * kPiece);
    if (begin < end) file.write_at(begin, body.subspan(begin - offset, end - begin));
  });
  return checksum_of_body(body, limits);
}

std::uint64_t read_body(File& file, std::uint64_t offset, std::span<std::byte> body, const Limits& limits) {
  return transfer_blocks(body, limits,
                         [&](std::size_t start, auto block) { file.read_at(offset + start, block); });
}

}  // namespace taquin
