#include "support/io/record_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>

#include "support/io/checksum.hpp"
#include "taquin/errors.hpp"

namespace taquin {

RecordWriter::RecordWriter(const std::filesystem::path& path) : file_(path, O_WRONLY | O_CREAT | O_EXCL) {}

void RecordWriter::put(std::uint64_t key, std::span<const std::byte> bytes) {
  RecordEntry entry{key, 0, bytes.size(), hash_bytes(bytes)};
  {
    const std::scoped_lock lock(mutex_);
    entry.offset = end_;
    end_ += entry.size;
    index_.push_back(entry);
  }
  file_.write_at(entry.offset, bytes);
}

RecordSeal RecordWriter::finish() {
  std::ranges::sort(index_, {}, &RecordEntry::key);
  const auto bytes = std::as_bytes(std::span(index_));
  file_.write_at(end_, bytes);
  file_.sync();
  return {end_ + bytes.size(), index_.size(), hash_bytes(bytes)};
}

RecordReader::RecordReader(const std::filesystem::path& path, const RecordSeal& seal)
    : file_(path, O_RDONLY) {
  if (file_.size() != seal.bytes || seal.records > seal.bytes / sizeof(RecordEntry))
    reject("it has the wrong size");
  index_.resize(seal.records);
  const auto bytes = std::as_writable_bytes(std::span(index_));
  file_.read_at(seal.bytes - bytes.size(), bytes);
  if (hash_bytes(bytes) != seal.index_checksum) reject("its index fails its checksum");
}

void RecordReader::read(const RecordEntry& entry, std::span<std::byte> into) {
  file_.read_at(entry.offset, into);
  if (hash_bytes(into) != entry.checksum) reject("a record fails its checksum");
}

void RecordReader::reject(std::string_view cause) const {
  throw FileError(fmt::format("{} is damaged: {}", file_.name(), cause));
}

}  // namespace taquin
