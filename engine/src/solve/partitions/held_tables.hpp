#pragma once

#include <map>

#include "heuristics/choice/prices.hpp"
#include "heuristics/tables/lookup_plan.hpp"
#include "solve/search.hpp"
#include "support/memory/memory.hpp"

namespace taquin {

/// Gets each table once, and holds it for one pick.
class HeldTables {
 public:
  HeldTables(Search& search, bool saves)
      : search_(search), use_(saves ? TableCache::Use::mapped : TableCache::Use::unsaved) {}

  std::shared_ptr<const Table> operator()(const TableKey& pattern) {
    std::shared_ptr<const Table>& table = tables_[pattern.name()];
    if (!table) table = get(pattern, use_);
    return table;
  }

  /// Lets the others go, and copies these to huge pages if a search of this cost repays that.
  void keep_only(const std::map<Direction, LookupPlan>& plans, double cost) {
    Tables picked;
    for (const auto& [direction, plan] : plans) {
      for (const TableKey& pattern : plan.tables()) picked.emplace(pattern.name(), (*this)(pattern));
    }
    tables_ = std::move(picked);
    for (auto& [name, table] : tables_) {
      if (prices::is_repaid(prices::kCopying, cost / prices::kCostOfNode) && cache().has_file(table->key) &&
          2 * table->bytes.size() < available_memory(search_.limits()))
        table = get(table->key, TableCache::Use::copied);
    }
  }

 private:
  using Tables = std::map<std::string, std::shared_ptr<const Table>>;

  [[nodiscard]] TableCache& cache() const { return search_.heuristics().cache().tables(); }
  [[nodiscard]] std::shared_ptr<const Table> get(const TableKey& pattern, TableCache::Use use) const {
    std::shared_ptr<const Table> table;
    search_.make_tables([&](const Limits& limits) { table = cache().get(pattern, limits, use); });
    return table;
  }

  Search& search_;
  TableCache::Use use_;
  Tables tables_;
};

}  // namespace taquin
