#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "support/parallel/parallel.hpp"

namespace taquin {

/// Costly things that threads share. Each is made once, and threads that wait for it help to make it.
/// If making it throws, the next caller tries again.
template <typename T>
class OnceMap {
 public:
  /// Past `capacity`, the thing that was asked for longest ago is forgotten.
  explicit OnceMap(std::size_t capacity = SIZE_MAX) : capacity_(capacity) {}

  template <typename Make>
  std::shared_ptr<const T> get(const std::string& key, Make make) {
    std::unique_lock lock(mutex_);
    const std::shared_ptr<Slot> slot = use(key);
    if (slot->value) return slot->value;
    lock.unlock();
    slot->making.run_once([&] {
      std::shared_ptr<const T> value = make();
      const std::scoped_lock storing(mutex_);
      slot->value = std::move(value);
    });
    return slot->value;
  }

  [[nodiscard]] bool has(const std::string& key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = slots_.find(key);
    return found != slots_.end() && found->second->value;
  }

  /// Those who have it keep it.
  void forget(const std::string& key) {
    const std::scoped_lock lock(mutex_);
    slots_.erase(key);
  }

 private:
  struct Slot {
    SharedWork making;
    std::shared_ptr<const T> value;
    std::uint64_t last_use = 0;
  };

  std::shared_ptr<Slot> use(const std::string& key) {
    auto found = slots_.find(key);
    if (found == slots_.end()) {
      const auto last_use = [](const auto& entry) { return entry.second->last_use; };
      if (slots_.size() == capacity_) slots_.erase(std::ranges::min_element(slots_, {}, last_use));
      found = slots_.emplace(key, std::make_shared<Slot>()).first;
    }
    found->second->last_use = ++uses_;
    return found->second;
  }

  std::size_t capacity_;
  mutable std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Slot>> slots_;
  std::uint64_t uses_ = 0;
};

}  // namespace taquin
