#include "pdb/table_cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "pdb/builder.hpp"
#include "pdb/table_file.hpp"
#include "taquin/errors.hpp"
#include "taquin/text.hpp"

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

TableCache::TableCache(fs::path folder, Notice notice)
    : folder_(std::move(folder)), notice_(notice ? std::move(notice) : [](const std::string&) {}) {}

std::vector<fs::path> TableCache::files() const {
  std::vector<fs::path> paths;
  if (!fs::exists(folder_)) return paths;
  for (const auto& entry : fs::directory_iterator(folder_)) {
    if (entry.path().extension() == kTableExtension) paths.push_back(entry.path());
  }
  std::ranges::sort(paths);
  return paths;
}

std::shared_ptr<const PatternIndex> TableCache::index_for(const Pattern& pattern) {
  return indexes_.get(fmt::format("{} {}", pattern.shape.name(), pattern.tiles()),
                      [&] { return std::make_shared<PatternIndex>(pattern.shape, pattern.tiles()); });
}

std::shared_ptr<const Table> TableCache::load(const Pattern& pattern, const Limits& limits, Loading loading) {
  if (!has_file(pattern)) return nullptr;
  try {
    TableReader reader(path_of(pattern));
    if (reader.pattern() != pattern) reader.reject("holds another table, " + reader.pattern().name());
    return std::make_shared<Table>(std::move(reader).read(index_for(pattern), limits, loading));
  } catch (const FileError& error) {
    notice_(fmt::format("{}; rebuilding it", error.what()));
    return nullptr;
  }
}

void TableCache::prepare_folder() const {
  if (folder_.empty()) throw FileError("there is no cache folder: name one, or set TAQUIN_CACHE");
  make_folder(folder_);
}

std::shared_ptr<const Table> TableCache::build(const Pattern& pattern, const Limits& limits, Saving saving) {
  require_buildable(pattern, limits);
  if (saving == Saving::required) prepare_folder();
  auto table = std::make_shared<Table>(build_table(pattern, index_for(pattern), limits));
  save(pattern.shape, saving, [&] { write_table(*table, path_of(pattern), limits); });
  return table;
}

void TableCache::save(const Shape& shape, Saving saving, const std::function<void()>& write) {
  if (saving == Saving::if_possible && is_one_of_many(shape)) return;
  try {
    prepare_folder();
    write();
  } catch (const FileError& error) {
    if (saving == Saving::required) throw;
    if (!said_unwritable_.exchange(true))
      notice_(fmt::format("the cache cannot be written, so tables stay in memory ({})", error.what()));
  }
}

std::shared_ptr<const WholeTable> TableCache::get(const WholeKey& key, const Limits& limits) {
  return whole_tables_.get(key.name(), [&] {
    try {
      auto table =
          has_file(key) ? std::make_shared<WholeTable>(read_whole_table(path_of(key), limits)) : nullptr;
      if (table && table->key == key) return table;
      if (table) throw FileError(fmt::format("{} holds another table", printable(path_of(key).string())));
    } catch (const FileError& error) {
      notice_(fmt::format("{}; rebuilding it", error.what()));
    }
    auto table = std::make_shared<WholeTable>(build_whole_table(key, limits));
    if (!key.is_deep)
      save(key.shape, Saving::if_possible, [&] { write_whole_table(*table, path_of(key), limits); });
    return table;
  });
}

std::shared_ptr<const Table> TableCache::get(const Pattern& pattern, const Limits& limits, Saving saving) {
  return tables_.get(pattern.name(), [&] {
    auto table = load(pattern, limits, Loading::copy);
    return table ? table : build(pattern, limits, saving);
  });
}

std::shared_ptr<const Table> TableCache::borrow(const Pattern& pattern, const Limits& limits,
                                                Loading loading) {
  if (is_loaded(pattern)) return get(pattern, limits);
  if (auto table = load(pattern, limits, loading)) return table;
  const auto unsaved = built_to_lend_.get(pattern.name(), [&] {
    auto table = build(pattern, limits, Saving::if_possible);
    return std::make_shared<std::shared_ptr<const Table>>(has_file(pattern) && !said_unwritable_ ? nullptr
                                                                                                 : table);
  });
  const auto table = *unsaved ? *unsaved : load(pattern, limits, loading);
  return table ? table : get(pattern, limits);
}

std::shared_ptr<const Table> TableCache::rebuild(const Pattern& pattern, const Limits& limits) {
  return build(pattern, limits, Saving::required);
}

}  // namespace taquin
