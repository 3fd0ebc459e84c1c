#include "support/file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "support/text.hpp"
#include "taquin/errors.hpp"

namespace taquin {

File::File(const std::filesystem::path& path, int flags)
    : name_(printable(path.string())), descriptor_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) fail((flags & O_ACCMODE) == O_RDONLY ? "read" : "write");
}

File File::standard_input() { return {dup(STDIN_FILENO), "standard input"}; }
File File::standard_output() { return {dup(STDOUT_FILENO), "standard output"}; }

File::File(File&& other) noexcept
    : name_(std::move(other.name_)), descriptor_(std::exchange(other.descriptor_, -1)) {}

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::size_t File::read_some(std::span<char> into) {
  const ssize_t count = read(descriptor_, into.data(), into.size());
  if (count < 0) fail("read");
  return count;
}

void File::write(std::string_view bytes) {
  // One signal is survived, so that finished rows get out. A second with no progress means a stuck reader.
  for (bool signalled = false; !bytes.empty();) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count < 0 && (errno != EINTR || signalled)) fail("write");
    signalled = count < 0;
    if (count > 0) bytes.remove_prefix(count);
  }
}

void File::read_at(std::uint64_t offset, std::span<std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t count = pread(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) fail("read");
    if (count == 0) throw FileError(name_ + " is cut short");
    offset += count;
    bytes = bytes.subspan(count);
  }
}

void File::write_at(std::uint64_t offset, std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t count = pwrite(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) fail("write");
    offset += count;
    bytes = bytes.subspan(count);
  }
}

std::uint64_t File::size() const {
  struct stat status{};
  if (fstat(descriptor_, &status) != 0) fail("read");
  return status.st_size;
}

void File::truncate(std::uint64_t size) {
  struct stat status{};
  if (fstat(descriptor_, &status) != 0) fail("write");
  if (S_ISREG(status.st_mode) && ftruncate(descriptor_, static_cast<off_t>(size)) != 0) fail("write");
}

// A file system without locks is no reason to refuse the work.
bool File::try_lock() { return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

void File::sync() {
  while (fsync(descriptor_) != 0) {
    if (errno != EINTR) fail("write");
  }
}

void File::fail(std::string_view action) const {
  throw FileError(fmt::format("cannot {} {}: {}", action, name_, std::generic_category().message(errno)));
}

File open_input(const std::filesystem::path& path) {
  return path == "-" ? File::standard_input() : File(path, O_RDONLY);
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    throw FileError(
        fmt::format("cannot make the folder {}: {}", printable(folder.string()), error.message()));
  }
}

}  // namespace taquin
