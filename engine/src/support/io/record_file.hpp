#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <vector>

#include "support/io/file.hpp"

// A file of byte strings, each with a key and a checksum, followed by their index.
namespace taquin {

/// What is needed to read a file and to know that it is whole.
struct RecordSeal {
  std::uint64_t bytes = 0;
  std::uint64_t records = 0;
  std::uint64_t index_checksum = 0;
};

struct RecordEntry {
  std::uint64_t key;
  std::uint64_t offset;
  std::uint64_t size;
  std::uint64_t checksum;
};

class RecordWriter {
 public:
  explicit RecordWriter(const std::filesystem::path& path);

  /// Threads may call this at once.
  void put(std::uint64_t key, std::span<const std::byte> bytes);
  /// Writes the index, and waits for the disk.
  RecordSeal finish();

 private:
  File file_;
  std::mutex mutex_;
  std::vector<RecordEntry> index_;
  std::uint64_t end_ = 0;
};

/// Every failure is a FileError that names the file.
class RecordReader {
 public:
  RecordReader(const std::filesystem::path& path, const RecordSeal& seal);

  /// By key.
  [[nodiscard]] const std::vector<RecordEntry>& index() const { return index_; }
  /// `into` has the record's size. Threads may call this at once.
  void read(const RecordEntry& entry, std::span<std::byte> into);
  [[noreturn]] void reject(std::string_view cause) const;

 private:
  File file_;
  std::vector<RecordEntry> index_;
};

}  // namespace taquin
