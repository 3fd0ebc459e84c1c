#include "pdb/store/table_cache.hpp"

#include <fmt/format.h>

#include "pdb/kinds/builder.hpp"
#include "support/io/checksum.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace fs = std::filesystem;

std::shared_ptr<const PatternIndex> TableCache::index_for(const TableKey& key) {
  if (!key.is_pattern()) return nullptr;
  return indexes_.get(fmt::format("{} {}", key.shape.name(), key.tiles()),
                      [&] { return std::make_shared<PatternIndex>(key.shape, key.tiles()); });
}

std::shared_ptr<const Table> TableCache::load(const TableKey& key, const Limits& limits, Loading loading) {
  if (!has_file(key)) return nullptr;
  folder_.note_use(key.name());
  try {
    TableReader reader(path_of(key));
    if (reader.key() != key) reader.reject("holds another table, " + reader.key().name());
    return std::make_shared<Table>(reader.read(index_for(key), limits, loading));
  } catch (const FileError& error) {
    limits.notify(fmt::format("{}; rebuilding it", error.what()));
    return nullptr;
  }
}

void TableCache::prepare_folder() const {
  if (folder_.path().empty()) throw FileError("there is no cache folder: name one, or set TAQUIN_CACHE");
  make_folder(folder_.path());
}

bool TableCache::save(Table& table, const Limits& limits, Saving saving) {
  if (saving < Saving::required && is_one_of_many(table.key.shape)) return false;
  try {
    prepare_folder();
    const fs::path kept = folder_.kept_file(table.key.name());
    const fs::path path = saving == Saving::unasked ? path_of(table.key) : kept;
    if (path != kept && !folder_.make_room(table.bytes.size())) return false;
    write_table(table, path, limits);
    if (path != kept) folder_.make_room(0);  // others may have taken the same room
    return true;
  } catch (const FileError& error) {
    if (saving >= Saving::required) throw;
    if (!said_unwritable_.exchange(true))
      limits.notify(fmt::format("the cache cannot be written, so tables stay in memory ({})", error.what()));
    return false;
  }
}

std::shared_ptr<const Table> TableCache::build(const TableKey& key, const Limits& limits,
                                               std::optional<Saving> saving) {
  require_buildable(key, limits);
  if (saving >= Saving::required) prepare_folder();
  auto table = std::make_shared<Table>(build_table(key, index_for(key), limits));
  if (!saving || !save(*table, limits, *saving))
    table->checksum = checksum_of_body(std::as_bytes(table->bytes.span()), limits);
  return table;
}

std::shared_ptr<const Table> TableCache::get(const TableKey& key, const Limits& limits, Saving saving) {
  if (saving != Saving::unasked) folder_.keep(key.name());
  return tables_.get(key.name(), [&] {
    const bool is_unkept = saving == Saving::required && path_of(key) != folder_.kept_file(key.name());
    auto table = is_unkept || saving == Saving::afresh ? nullptr : load(key, limits, Loading::copy);
    return table ? table : build(key, limits, saving);
  });
}

std::shared_ptr<const Table> TableCache::borrow(const TableKey& key, const Limits& limits, Loading loading) {
  if (is_loaded(key)) return get(key, limits);
  const auto from_file = [&] {
    if (loading != Loading::map || limits.memory != 0) return load(key, limits, loading);
    folder_.note_use(key.name());
    auto table = mapped_.get(key.name(), [&] { return load(key, limits, loading); });
    if (!table) mapped_.forget(key.name());
    return table;
  };
  if (auto table = from_file()) return table;
  // Workers that all lack an exact table would each take the memory to build it.
  std::optional<File> turn;
  if (!key.is_pattern() && !has_file(key) && !is_one_of_many(key.shape)) {
    folder_.wait_for_turn(turn, limits);
    if (auto table = from_file()) return table;
  }
  // Threads that lack the same table build it together.
  if (auto table = tables_.get(key.name(), [&] { return build(key, limits, Saving::unasked); });
      !has_file(key) || said_unwritable_)
    return table;
  tables_.forget(key.name());
  const auto table = from_file();
  return table ? table : get(key, limits);
}

bool TableCache::has_file_like(const TableKey& pattern) const {
  const auto outline = [](const std::string& name) {
    return std::pair(name.substr(0, name.rfind("-cells")), std::ranges::count(name, '-'));
  };
  return std::ranges::any_of(folder_.files(), [&, own = outline(pattern.name())](const fs::path& file) {
    return outline(file.stem()) == own;
  });
}

void TableCache::verify(const fs::path& file, const Limits& limits) {
  TableReader reader(file);
  const TableKey& key = reader.key();
  require_buildable(key, limits);
  const Table stored = reader.read(index_for(key), limits);
  try {
    if (key.is_pattern()) check_invariants(stored, limits);
  } catch (const FileError& error) {
    reader.reject(std::string("has wrong values: ") + error.what());
  }
  const Table fresh = build_table(key, stored.index, limits);
  if (fresh.histogram != stored.histogram || !std::ranges::equal(fresh.bytes.span(), stored.bytes.span()))
    reader.reject("has wrong values: a fresh search gives others");
}

}  // namespace taquin
