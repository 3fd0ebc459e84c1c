#include "support/io/file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <fstream>
#include <system_error>
#include <utility>

#include "support/io/file_uses.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

int open_descriptor(const std::filesystem::path& path, int flags) {
  for (;;) {
    const int descriptor = open(path.c_str(), flags | O_CLOEXEC, 0666);
    if (descriptor >= 0 || errno != EINTR) return descriptor;
    std::error_code ignored;
    if (std::filesystem::is_other(path, ignored)) {
      errno = EINTR;
      return -1;
    }
  }
}

}  // namespace

File::File(const std::filesystem::path& path, int flags) : File(-1, printable(path.string())) {
  const bool is_input = (flags & O_ACCMODE) == O_RDONLY;
  descriptor_ = open_descriptor(path, flags);
  if (descriptor_ < 0) fail(is_input ? "read" : "write");
  if (is_input) pipe_ = note_input(*this);
}

File File::standard_input() {
  File file(dup(STDIN_FILENO), kStandardInput);
  file.pipe_ = note_input(file);
  return file;
}

File File::standard_output() { return {dup(STDOUT_FILENO), kStandardOutput}; }

File::File(File&& other) noexcept
    : name_(std::move(other.name_)), descriptor_(std::exchange(other.descriptor_, -1)), pipe_(other.pipe_) {}

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::size_t File::read_some(std::span<char> into) {
  for (;;) {
    const ssize_t count = read(descriptor_, into.data(), into.size());
    if (count > 0 && pipe_) note_piped(*pipe_, {into.data(), static_cast<std::size_t>(count)});
    if (count >= 0) return count;
    if (errno != EINTR || !is_regular()) fail("read");
  }
}

void File::write(std::string_view bytes) {
  // One signal is survived, so that finished rows get out. A second with no progress means a stuck reader.
  for (bool signalled = false; !bytes.empty();) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count < 0 && (errno != EINTR || (signalled && !is_regular()))) fail("write");
    signalled = count < 0;
    if (count > 0) bytes.remove_prefix(count);
  }
}

void File::read_at(std::uint64_t offset, std::span<std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t count = retry_after_signals(
        [&] { return pread(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset)); });
    if (count < 0) fail("read");
    if (count == 0) throw FileError(name_ + " is cut short");
    offset += count;
    bytes = bytes.subspan(count);
  }
}

void File::write_at(std::uint64_t offset, std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t count = retry_after_signals(
        [&] { return pwrite(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset)); });
    if (count < 0) fail("write");
    offset += count;
    bytes = bytes.subspan(count);
  }
}

std::ifstream File::reopen() const {
  return std::ifstream(fmt::format("/dev/fd/{}", descriptor_), std::ios::binary);
}

struct stat File::status() const {
  struct stat found{};
  if (retry_after_signals([&] { return fstat(descriptor_, &found); }) != 0) fail("examine");
  return found;
}

std::uint64_t File::size() const { return status().st_size; }
bool File::is_regular() const { return S_ISREG(status().st_mode); }
bool File::has_content_ahead() const {
  return is_regular() && lseek(descriptor_, 0, SEEK_CUR) < status().st_size;
}
bool File::is_terminal() const { return isatty(descriptor_) != 0; }

void File::truncate(std::uint64_t size) {
  if (!is_regular()) return;
  if (retry_after_signals([&] { return ftruncate(descriptor_, static_cast<off_t>(size)); }) != 0)
    fail("write");
}

bool File::try_lock() {
  if (retry_after_signals([&] { return flock(descriptor_, LOCK_EX | LOCK_NB); }) == 0) return true;
  // A file system without locks is no reason to refuse the work. SMB says EACCES of a lock that is taken.
  return errno != EWOULDBLOCK && errno != EACCES;
}

void File::sync() {
  if (retry_after_signals([&] { return fsync(descriptor_); }) == 0) return;
  // Many network and FUSE file systems cannot sync a folder, and some not even a file.
  if (errno != EINVAL && errno != ENOTSUP && errno != ENOSYS) fail("write");
}

void File::fail(std::string_view action) const {
  throw FileError(fmt::format("cannot {} {}: {}", action, name_, std::generic_category().message(errno)));
}

File open_input(const std::filesystem::path& path) {
  return path == "-" ? File::standard_input() : File(path, O_RDONLY);
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  do {
    std::filesystem::create_directories(folder, error);
  } while (error == std::errc::interrupted);
  if (error) {
    throw FileError(
        fmt::format("cannot make the folder {}: {}", printable(folder.string()), error.message()));
  }
}

}  // namespace taquin
