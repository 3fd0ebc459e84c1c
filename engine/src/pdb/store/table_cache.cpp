#include "pdb/store/table_cache.hpp"

#include <fmt/format.h>

#include "pdb/kinds/builder.hpp"
#include "pdb/store/table_file.hpp"
#include "support/io/checksum.hpp"
#include "taquin/errors.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace fs = std::filesystem;

TableCache::TableCache(TableFolder folder, Notice notice)
    : folder_(std::move(folder)), notice_(notice ? std::move(notice) : [](const std::string&) {}) {}

std::shared_ptr<const PatternIndex> TableCache::index_for(const Pattern& pattern) {
  return indexes_.get(fmt::format("{} {}", pattern.shape.name(), pattern.tiles()),
                      [&] { return std::make_shared<PatternIndex>(pattern.shape, pattern.tiles()); });
}

std::shared_ptr<const Table> TableCache::load(const Pattern& pattern, const Limits& limits, Loading loading) {
  if (!has_file(pattern)) return nullptr;
  folder_.note_use(pattern.name());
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
  if (folder_.path().empty()) throw FileError("there is no cache folder: name one, or set TAQUIN_CACHE");
  make_folder(folder_.path());
}

bool TableCache::save(const auto& table, std::uint64_t bytes, Saving saving, const auto& write) {
  if (saving != Saving::required && is_one_of_many(table.shape)) return false;
  try {
    prepare_folder();
    const fs::path kept = folder_.kept_file(table.name());
    const fs::path path = saving == Saving::unasked ? path_of(table) : kept;
    if (path != kept && !folder_.make_room(bytes)) return false;
    write(path);
    if (path != kept) folder_.make_room(0);  // others may have taken the same room
    return true;
  } catch (const FileError& error) {
    if (saving == Saving::required) throw;
    if (!said_unwritable_.exchange(true))
      notice_(fmt::format("the cache cannot be written, so tables stay in memory ({})", error.what()));
    return false;
  }
}

std::shared_ptr<const Table> TableCache::build(const Pattern& pattern, const Limits& limits, Saving saving) {
  require_buildable(pattern, limits);
  if (saving == Saving::required) prepare_folder();
  auto table = std::make_shared<Table>(build_table(pattern, index_for(pattern), limits));
  if (!save(pattern, table->bytes.size(), saving,
            [&](const fs::path& path) { write_table(*table, path, limits); }))
    table->checksum = checksum_of_body(std::as_bytes(table->bytes.span()), limits);
  return table;
}

std::shared_ptr<const WholeTable> TableCache::get(const WholeKey& key, const Limits& limits) {
  return whole_tables_.get(key.name(), [&] {
    try {
      if (has_file(key)) folder_.note_use(key.name());
      auto table =
          has_file(key) ? std::make_shared<WholeTable>(read_whole_table(path_of(key), limits)) : nullptr;
      if (table && table->key == key) return table;
      if (table) throw FileError(fmt::format("{} holds another table", printable(path_of(key).string())));
    } catch (const FileError& error) {
      notice_(fmt::format("{}; rebuilding it", error.what()));
    }
    auto table = std::make_shared<WholeTable>(build_whole_table(key, limits));
    if (!key.is_deep) {
      save(key, table->bytes.size(), Saving::unasked,
           [&](const fs::path& path) { write_whole_table(*table, path, limits); });
    }
    return table;
  });
}

std::shared_ptr<const Table> TableCache::get(const Pattern& pattern, const Limits& limits, Saving saving) {
  if (saving != Saving::unasked) folder_.keep(pattern.name());
  return tables_.get(pattern.name(), [&] {
    const bool is_unkept =
        saving == Saving::required && path_of(pattern) != folder_.kept_file(pattern.name());
    auto table = is_unkept ? nullptr : load(pattern, limits, Loading::copy);
    return table ? table : build(pattern, limits, saving);
  });
}

std::shared_ptr<const Table> TableCache::borrow(const Pattern& pattern, const Limits& limits,
                                                Loading loading) {
  if (is_loaded(pattern)) return get(pattern, limits);
  if (auto table = load(pattern, limits, loading)) return table;
  const auto unsaved = built_to_lend_.get(pattern.name(), [&] {
    auto table = build(pattern, limits, Saving::unasked);
    return std::make_shared<std::shared_ptr<const Table>>(has_file(pattern) && !said_unwritable_ ? nullptr
                                                                                                 : table);
  });
  const auto table = *unsaved ? *unsaved : load(pattern, limits, loading);
  return table ? table : get(pattern, limits);
}

std::shared_ptr<const Table> TableCache::rebuild(const Pattern& pattern, const Limits& limits) {
  folder_.keep(pattern.name());
  return build(pattern, limits, Saving::required);
}

}  // namespace taquin
