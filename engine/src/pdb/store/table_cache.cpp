#include "pdb/store/table_cache.hpp"

#include <fmt/format.h>

#include "support/io/checksum.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace fs = std::filesystem;
namespace {

/// The labeller's table of so few cells is built in about the time that saving and mapping it would take.
bool is_worth_saving(const TableKey& key) {
  constexpr int kFewCells = 9;
  return !is_one_of_many(key.shape) && (!key.is_deep || key.shape.cells() > kFewCells);
}

}  // namespace

std::shared_ptr<const PatternIndex> TableCache::index_for(const TableKey& key) {
  if (!key.is_pattern()) return nullptr;
  return indexes_.get(fmt::format("{} {}", key.shape.name(), key.tiles()),
                      [&] { return std::make_shared<PatternIndex>(key.shape, key.tiles()); });
}

std::shared_ptr<const Table> TableCache::load(const TableKey& key, const Limits& limits, Use use) {
  const bool is_unkept = use == Use::required && path_of(key) != folder_.kept_file(key.name());
  const Loading loading = use <= Use::mapped ? Loading::map : Loading::copy;
  const bool stays_mapped = loading == Loading::map && limits.memory == 0;
  const bool is_at_hand = has_file(key) || (stays_mapped && mapped_.has(key.name()));
  if (!is_at_hand || is_unkept || use == Use::afresh) return nullptr;
  folder_.note_use(key.name());
  const auto read = [&] {
    TableReader reader(path_of(key));
    if (reader.key() != key) reader.reject("holds another table, " + reader.key().name());
    return std::make_shared<const Table>(reader.read(index_for(key), limits, loading));
  };
  try {
    return stays_mapped ? mapped_.get(key.name(), read) : read();
  } catch (const FileError& error) {
    limits.notify(fmt::format("{}; rebuilding it", error.what()));
    return nullptr;
  }
}

void TableCache::prepare_folder() const {
  if (folder_.path().empty()) throw FileError("there is no cache folder: name one, or set TAQUIN_CACHE");
  make_folder(folder_.path());
}

bool TableCache::save(Table& table, const Limits& limits, Use use) {
  if (use == Use::unsaved || (use < Use::required && !is_worth_saving(table.key))) return false;
  try {
    prepare_folder();
    const fs::path kept = folder_.kept_file(table.key.name());
    const fs::path path = use < Use::kept ? path_of(table.key) : kept;
    if (path != kept && !folder_.make_room(table.bytes.size())) return false;
    write_table(table, path, limits);
    if (path != kept) folder_.make_room(0);  // others may have taken the same room
    return true;
  } catch (const FileError& error) {
    if (use >= Use::required) throw;
    if (!said_unwritable_.exchange(true))
      limits.notify(fmt::format("the cache cannot be written, so tables stay in memory ({})", error.what()));
    return false;
  }
}

std::shared_ptr<const Table> TableCache::build(const TableKey& key, const Limits& limits, Use use) {
  require_buildable(key, limits);
  if (use >= Use::required) prepare_folder();
  auto table = std::make_shared<Table>(build_table(key, index_for(key), limits));
  if (!save(*table, limits, use))
    table->checksum = checksum_of_body(std::as_bytes(table->bytes.span()), limits);
  return table;
}

std::shared_ptr<const Table> TableCache::get(const TableKey& key, const Limits& limits, Use use) {
  if (use >= Use::kept) folder_.keep(key.name());
  if (use >= Use::shared || is_loaded(key)) {
    return tables_.get(key.name(), [&] {
      const auto table = load(key, limits, use);
      return table ? table : build(key, limits, use);
    });
  }
  if (auto table = load(key, limits, use)) return table;
  if (use == Use::unsaved)
    return build(key, limits, has_file(key) ? Use::mapped : use);  // replace a bad file
  // Workers that all lack an exact table would each take the memory to build it.
  std::optional<File> turn;
  if (!key.is_pattern() && !has_file(key) && is_worth_saving(key)) {
    folder_.wait_for_turn(turn, limits);
    if (auto table = load(key, limits, use)) return table;
  }
  // Threads that lack the same table build it together.
  if (auto table = tables_.get(key.name(), [&] { return build(key, limits, use); });
      !has_file(key) || said_unwritable_)
    return table;
  tables_.forget(key.name());
  const auto table = load(key, limits, use);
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
