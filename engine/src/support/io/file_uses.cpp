#include "support/io/file_uses.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <atomic>
#include <map>
#include <mutex>

#include "taquin/errors.hpp"

namespace taquin {
namespace {

struct FileUses {
  std::atomic<bool> are_noted = false;
  std::atomic<bool> has_pipe = false;
  std::mutex mutex;
  std::map<std::pair<dev_t, ino_t>, std::pair<FileUse, std::string>> by_inode;
};

FileUses& file_uses() {
  static FileUses uses;
  return uses;
}

}  // namespace

void protect_inputs() { file_uses().are_noted = true; }

void note_use(const File& file, FileUse use) {
  FileUses& uses = file_uses();
  if (!uses.are_noted) return;
  const struct stat status = file.status();
  if (use == FileUse::input && (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode))) uses.has_pipe = true;
  if (!S_ISREG(status.st_mode)) return;
  const std::scoped_lock lock(uses.mutex);
  auto& [earlier, earlier_name] = uses.by_inode[{status.st_dev, status.st_ino}];
  // A new, empty file may have the inode of an input that is gone, such as an old checkpoint.
  const bool is_harmless = earlier_name.empty() || (use == earlier && use != FileUse::named_output) ||
                           (earlier == FileUse::input && status.st_size == 0);
  if (is_harmless) {
    earlier = use;
    earlier_name = file.name();
    return;
  }
  const bool is_named_best = use == FileUse::named_output || earlier == FileUse::standard_output;
  throw InputError(fmt::format("the results would write over {}, which this command also uses",
                               is_named_best ? file.name() : earlier_name));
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
