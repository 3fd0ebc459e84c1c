#include "support/once_map.hpp"

#include <tbb/collaborative_call_once.h>

#include <map>
#include <mutex>

namespace taquin {

struct UntypedOnceMap::State {
  struct Slot {
    tbb::collaborative_once_flag once;
    Value value;
  };
  std::mutex mutex;
  std::map<std::string, Slot> slots;
};

UntypedOnceMap::UntypedOnceMap() : state_(std::make_unique<State>()) {}
UntypedOnceMap::~UntypedOnceMap() = default;

UntypedOnceMap::Value UntypedOnceMap::get(const std::string& key, const std::function<Value()>& make) {
  std::unique_lock lock(state_->mutex);
  State::Slot& slot = state_->slots[key];
  if (slot.value) return slot.value;
  lock.unlock();
  tbb::collaborative_call_once(slot.once, [&] {
    Value value = make();
    const std::scoped_lock storing(state_->mutex);
    slot.value = std::move(value);
  });
  return slot.value;
}

bool UntypedOnceMap::has(const std::string& key) const {
  const std::scoped_lock lock(state_->mutex);
  const auto found = state_->slots.find(key);
  return found != state_->slots.end() && found->second.value;
}

}  // namespace taquin
