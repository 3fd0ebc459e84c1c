#pragma once

#include <sys/stat.h>

#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "taquin/front_end/files.hpp"

namespace taquin {

/// Which of the inputs that are pipes.
enum class PipeId : std::uint32_t {};

/// An open file. Every failure is a FileError that names the file and the cause. A signal ends a wait
/// on a pipe or a device, which might last for ever, but never a call on a regular file.
class File {
 public:
  static constexpr const char* kStandardInput = "standard input";
  static constexpr const char* kStandardOutput = "standard output";

  /// `flags` are those of open(2). Throws InputError for an input that `protect_inputs` forbids.
  File(const std::filesystem::path& path, int flags);
  static File standard_input();
  static File standard_output();

  File(File&& other) noexcept;
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  File& operator=(File&&) = delete;
  ~File();

  /// Reads what is there, up to the size of `into`; 0 means the end.
  std::size_t read_some(std::span<char> into);
  void write(std::string_view bytes);
  /// These two move all of `bytes`, and threads may call them at once.
  void read_at(std::uint64_t offset, std::span<std::byte> bytes);
  void write_at(std::uint64_t offset, std::span<const std::byte> bytes);
  /// Reads a file that may be open only for writing. The stream is empty if that is not allowed.
  [[nodiscard]] std::ifstream reopen() const;
  [[nodiscard]] struct stat status() const;
  [[nodiscard]] std::uint64_t size() const;
  /// Whether it is a regular file with bytes past those that went through this descriptor.
  [[nodiscard]] bool has_content_ahead() const;
  /// Whether it is no pipe, device or folder.
  [[nodiscard]] bool is_regular() const;
  [[nodiscard]] bool is_terminal() const;
  /// Cuts a regular file short, and leaves a pipe or a device as it is.
  void truncate(std::uint64_t size = 0);
  /// Claims the file until it is closed. Returns false if another process has it. SMB then
  /// refuses reads and writes through any other descriptor.
  [[nodiscard]] bool try_lock();
  /// Waits until what was written is on the disk, where the file system can tell.
  void sync();

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[noreturn]] void fail(std::string_view action) const;

 private:
  File(int descriptor, std::string name) : name_(std::move(name)), descriptor_(descriptor) {}

  std::string name_;
  int descriptor_;
  std::optional<PipeId> pipe_;
};

/// The most text that one board, move list or line may take.
inline constexpr std::size_t kMaxTextBytes = std::size_t{256} << 20;

[[nodiscard]] File open_input(const std::filesystem::path& path);

/// Makes a system call until no signal breaks it off. On network file systems a signal can break off any
/// call, and the last save of a stopped job runs under a timer's signals.
template <typename Call>
auto retry_after_signals(Call call) {
  for (;;) {
    const auto result = call();
    if (result >= 0 || errno != EINTR) return result;
  }
}

}  // namespace taquin
