#include "support/io/file_uses.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <fstream>
#include <limits>
#include <map>
#include <mutex>

#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

/// So much is kept of what a pipe carries, and compared of a line.
constexpr std::size_t kHeadBytes = 4096;

using Inode = std::pair<dev_t, ino_t>;

struct UsedFile {
  FileUse use{};
  std::string name;
};

struct FileUses {
  std::atomic<bool> are_noted = false;
  std::mutex mutex;
  std::map<Inode, UsedFile> by_inode;
  std::vector<std::string> pipe_heads;
};

FileUses& file_uses() {
  static FileUses uses;
  return uses;
}

/// The line least likely to be in a file by chance, which is no comment. The last may be unfinished, so it
/// counts only if alone.
std::string_view longest_line(std::string_view head) {
  return std::ranges::max(split(head.substr(0, head.rfind('\n')), '\n'), {},
                          [](std::string_view line) { return line.starts_with('#') ? 0 : line.size(); });
}

bool holds_line(const File& file, std::string_view line) {
  std::ifstream stream = file.reopen();
  for (std::array<char, kHeadBytes + 1> start{}; stream.peek() != EOF;) {
    stream.get(start.data(), start.size());
    if (line == std::string_view(start.data(), stream.gcount())) return true;
    stream.clear();  // an empty line counts as a failure
    stream.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  }
  return false;
}

/// A redirection gives no name, and the stream itself is not what would be lost.
std::string in_words(const std::string& name) {
  return name == File::kStandardInput || name == File::kStandardOutput ? "the file behind " + name : name;
}

}  // namespace

void protect_inputs() { file_uses().are_noted = true; }

void note_use(const File& file, FileUse use) {
  FileUses& uses = file_uses();
  if (!uses.are_noted) return;
  const struct stat status = file.status();
  if (!S_ISREG(status.st_mode)) return;
  const std::scoped_lock lock(uses.mutex);
  UsedFile& earlier = uses.by_inode[{status.st_dev, status.st_ino}];
  // A new, empty file may have the inode of an input that is gone, such as an old checkpoint.
  const bool is_harmless = earlier.name.empty() || (use == earlier.use && use != FileUse::named_output) ||
                           (earlier.use == FileUse::input && status.st_size == 0);
  if (is_harmless) {
    earlier = {use, file.name()};
    return;
  }
  const bool is_named_best = use == FileUse::named_output || earlier.use == FileUse::standard_output;
  throw InputError(fmt::format(
      "the results would go into {}, which this command already reads or writes: write to another file",
      in_words(is_named_best ? file.name() : earlier.name)));
}

std::optional<PipeId> note_input(const File& file) {
  FileUses& uses = file_uses();
  if (!uses.are_noted) return std::nullopt;
  note_use(file, FileUse::input);
  if (const mode_t mode = file.status().st_mode; !S_ISFIFO(mode) && !S_ISSOCK(mode)) return std::nullopt;
  const std::scoped_lock lock(uses.mutex);
  uses.pipe_heads.emplace_back();
  return static_cast<PipeId>(uses.pipe_heads.size() - 1);
}

void note_piped(PipeId pipe, std::string_view bytes) {
  FileUses& uses = file_uses();
  const std::scoped_lock lock(uses.mutex);
  std::string& head = uses.pipe_heads[static_cast<std::size_t>(pipe)];
  head += bytes.substr(0, kHeadBytes - head.size());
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

bool has_piped_input() {
  FileUses& uses = file_uses();
  const std::scoped_lock lock(uses.mutex);
  return !uses.pipe_heads.empty();
}

void refuse_if_piped(const File& output) {
  FileUses& uses = file_uses();
  const std::scoped_lock lock(uses.mutex);
  for (const std::string& head : uses.pipe_heads) {
    const std::string_view line = longest_line(head);
    if (line.empty() || line.starts_with('#') || !holds_line(output, line)) continue;
    throw InputError(
        fmt::format("the results would go into {}, which holds the piped line {} and so may be its source: "
                    "write to another file",
                    in_words(output.name()), quote(line)));
  }
}

}  // namespace taquin
