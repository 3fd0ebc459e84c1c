#include "support/io/file_uses.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <map>
#include <mutex>

#include "taquin/errors.hpp"

namespace taquin {
namespace {

/// A pipe hides its source, but one that begins as an output file does is taken to be reading it.
constexpr std::size_t kHeadBytes = 4096;

using Inode = std::pair<dev_t, ino_t>;

struct UsedFile {
  FileUse use{};
  std::string name;
  std::string head;  ///< of an output, as it was when opened
};

struct FileUses {
  std::atomic<bool> are_noted = false;
  std::atomic<bool> has_pipe = false;
  std::mutex mutex;
  std::map<Inode, UsedFile> by_inode;
  std::map<Inode, std::string> pipe_heads;
};

FileUses& file_uses() {
  static FileUses uses;
  return uses;
}

bool is_pipe(const struct stat& status) { return S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode); }

/// Opens the file anew, since an output's descriptor need not be readable. Empty if that fails.
std::string head_of(const File& file) {
  std::string head(kHeadBytes, '\0');
  std::ifstream stream(fmt::format("/dev/fd/{}", file.descriptor()), std::ios::binary);
  head.resize(stream.read(head.data(), kHeadBytes).gcount());
  return head;
}

void refuse_if_piped(const UsedFile& file, std::string_view piped) {
  // Different files share a header, so one line counts only if it is all that the file's head holds.
  const bool is_telling = std::ranges::count(piped, '\n') > 1 || piped.size() == file.head.size();
  if (piped.empty() || !is_telling || !file.head.starts_with(piped)) return;
  throw InputError(
      fmt::format("the results would write over {}, which begins as the piped input does", file.name));
}

}  // namespace

void protect_inputs() { file_uses().are_noted = true; }

void note_use(const File& file, FileUse use) {
  FileUses& uses = file_uses();
  if (!uses.are_noted) return;
  const struct stat status = file.status();
  if (use == FileUse::input && is_pipe(status)) uses.has_pipe = true;
  if (!S_ISREG(status.st_mode)) return;
  UsedFile used{use, file.name(), use != FileUse::input && status.st_size > 0 ? head_of(file) : ""};
  const std::scoped_lock lock(uses.mutex);
  for (const auto& [pipe, piped] : uses.pipe_heads) refuse_if_piped(used, piped);
  UsedFile& earlier = uses.by_inode[{status.st_dev, status.st_ino}];
  // A new, empty file may have the inode of an input that is gone, such as an old checkpoint.
  const bool is_harmless = earlier.name.empty() || (use == earlier.use && use != FileUse::named_output) ||
                           (earlier.use == FileUse::input && status.st_size == 0);
  if (is_harmless) {
    earlier = std::move(used);
    return;
  }
  const bool is_named_best = use == FileUse::named_output || earlier.use == FileUse::standard_output;
  throw InputError(fmt::format("the results would write over {}, which this command also uses",
                               is_named_best ? file.name() : earlier.name));
}

void note_read(const File& file, std::string_view bytes) {
  FileUses& uses = file_uses();
  if (!uses.has_pipe) return;
  const struct stat status = file.status();
  if (!is_pipe(status)) return;
  const std::scoped_lock lock(uses.mutex);
  std::string& piped = uses.pipe_heads[{status.st_dev, status.st_ino}];
  piped += bytes.substr(0, kHeadBytes - piped.size());
  for (const auto& [inode, used] : uses.by_inode) refuse_if_piped(used, piped);
}

void forget_use(const File& file) {
  FileUses& uses = file_uses();
  struct stat status{};
  if (!uses.are_noted || fstat(file.descriptor(), &status) != 0) return;
  const std::scoped_lock lock(uses.mutex);
  uses.by_inode.erase({status.st_dev, status.st_ino});
}

void note_later_input(const std::filesystem::path& path) {
  std::error_code ignored;
  if (file_uses().are_noted && std::filesystem::is_regular_file(path, ignored))
    static_cast<void>(open_input(path));
}

bool has_piped_input() { return file_uses().has_pipe; }

}  // namespace taquin
