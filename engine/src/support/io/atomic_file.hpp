#pragma once

#include <filesystem>

#include "support/io/file.hpp"

namespace taquin {

/// A file that appears whole or not at all. Where the file system allows, it has no name until it is
/// committed, so that not even a kill leaves a part of it behind.
class AtomicFile {
 public:
  explicit AtomicFile(std::filesystem::path path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  File& file() { return file_; }
  /// Puts the file in its place, replacing any that is there.
  void commit();

 private:
  File open_draft();

  std::filesystem::path path_;
  std::filesystem::path draft_;
  bool named_ = false;
  File file_;
};

}  // namespace taquin
