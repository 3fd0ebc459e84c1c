#include "pdb/store/table_folder.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cstdlib>
#include <thread>
#include <tuple>

#include "taquin/front_end/files.hpp"
#include "taquin/tables.hpp"

namespace taquin {
namespace fs = std::filesystem;

fs::path default_cache_folder() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return fs::path(value == nullptr ? "" : value);
  };
  if (fs::path own = variable("TAQUIN_CACHE"); !own.empty()) return own;
  if (const fs::path shared = variable("XDG_CACHE_HOME"); shared.is_absolute()) return shared / "taquin";
  const fs::path home = variable("HOME");
  return home.empty() ? home : home / ".cache/taquin";
}

std::vector<fs::path> TableFolder::files() const {
  std::vector<fs::path> paths;
  if (path_.empty()) return paths;
  for (const fs::path& folder : {path_, unasked_folder()}) {
    if (!fs::exists(folder)) continue;
    for (const auto& entry : fs::directory_iterator(folder)) {
      if (entry.path().extension() == kTableExtension) paths.push_back(entry.path());
    }
  }
  std::ranges::sort(paths);
  return paths;
}

bool TableFolder::holds(const fs::path& file) const {
  return file == path_ / file.filename() || file == unasked_folder() / file.filename();
}

bool TableFolder::has(const std::string& name) const {
  std::error_code ignored;
  return !path_.empty() && fs::exists(file(name), ignored);
}

fs::path TableFolder::kept_file(const std::string& name) const {
  return (path_ / name).concat(kTableExtension);
}

fs::path TableFolder::unasked_file(const std::string& name) const {
  return (unasked_folder() / name).concat(kTableExtension);
}

fs::path TableFolder::file(const std::string& name) const {
  std::error_code ignored;
  return fs::exists(kept_file(name), ignored) ? kept_file(name) : unasked_file(name);
}

void TableFolder::keep(const std::string& name) const {
  std::error_code ignored;  // the caller then finds no kept file, and writes one
  if (!path_.empty() && file(name) != kept_file(name))
    fs::rename(unasked_file(name), kept_file(name), ignored);
}

void TableFolder::note_use(const std::string& name) const {
  std::error_code ignored;  // many file systems keep no times of access, so this sets the time of change
  fs::last_write_time(unasked_file(name), fs::file_time_type::clock::now(), ignored);
}

void TableFolder::wait_for_turn(std::optional<File>& turn, const Limits& limits) const {
  if (path_.empty()) return;
  try {
    make_folder(unasked_folder());
    File& folder = turn.emplace(unasked_folder(), O_RDONLY | O_DIRECTORY);
    for (; !folder.try_lock(); std::this_thread::sleep_for(std::chrono::milliseconds(10)))
      throw_if_stopped(limits);
  } catch (const FileError&) {  // NOLINT(bugprone-empty-catch)
    // Nothing can be saved there, which saving reports.
  }
}

bool TableFolder::make_room(std::uint64_t bytes) const {
  make_folder(unasked_folder());
  std::vector<std::tuple<fs::file_time_type, fs::path, std::uint64_t>> by_last_use;
  std::uint64_t held = 0;
  std::error_code error;  // other processes add and remove files meanwhile
  for (const auto& entry : fs::directory_iterator(unasked_folder(), error)) {
    const std::uint64_t size = entry.file_size(error);
    if (error || entry.path().extension() != kTableExtension) continue;
    by_last_use.emplace_back(entry.last_write_time(error), entry.path(), size);
    held += size;
  }
  const std::uint64_t share_of_disk = fs::space(unasked_folder(), error).available / 2 + held / 2;
  const std::uint64_t most = std::min(most_unasked_bytes_, share_of_disk);
  if (bytes > most) return false;
  std::ranges::sort(by_last_use);
  for (const auto& [last_use, path, size] : by_last_use) {
    if (held + bytes <= most) break;
    fs::remove(path, error);
    if (!error) held -= size;
  }
  return held + bytes <= most;
}

}  // namespace taquin
