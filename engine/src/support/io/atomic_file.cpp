#include "support/io/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <random>

#include "support/system.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {

AtomicFile::AtomicFile(std::filesystem::path path)
    : path_(std::move(path)),
      draft_(fmt::format("{}.{}-{:x}.part", path_.string(), getpid(), std::random_device()())),
      file_(open_draft()) {}

File AtomicFile::open_draft() {
  if (const auto nameless = nameless_file_flag()) {
    try {
      return {std::filesystem::absolute(path_).parent_path(), *nameless | O_WRONLY};
    } catch (const FileError&) {  // NOLINT(bugprone-empty-catch)
      // A named draft works, or fails with the cause.
    }
  }
  File draft(draft_, O_WRONLY | O_CREAT | O_EXCL);
  named_ = true;
  return draft;
}

AtomicFile::~AtomicFile() {
  if (named_) unlink(draft_.c_str());
}

void AtomicFile::commit() {
  if (!named_ && retry_after_signals([&] { return name_file(file_.descriptor(), draft_); }) != 0)
    file_.fail("write in");
  named_ = true;
  if (retry_after_signals([&] { return std::rename(draft_.c_str(), path_.c_str()); }) != 0) {
    const std::string cause = std::generic_category().message(errno);
    throw FileError(fmt::format("cannot replace {}: {}", printable(path_.string()), cause));
  }
  named_ = false;
}

}  // namespace taquin
