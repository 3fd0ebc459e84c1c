#pragma once

#include <functional>
#include <memory>
#include <string>

namespace taquin {

/// The part of OnceMap that does not depend on its type.
class UntypedOnceMap {
 public:
  using Value = std::shared_ptr<const void>;

  UntypedOnceMap();
  ~UntypedOnceMap();

  Value get(const std::string& key, const std::function<Value()>& make);
  [[nodiscard]] bool has(const std::string& key) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Costly things that threads share. Each is made once, and threads that wait for it help to make it.
/// If making it throws, the next caller tries again.
template <typename T>
class OnceMap {
 public:
  template <typename Make>
  std::shared_ptr<const T> get(const std::string& key, Make make) {
    return std::static_pointer_cast<const T>(map_.get(key, [&] { return std::shared_ptr<const T>(make()); }));
  }
  [[nodiscard]] bool has(const std::string& key) const { return map_.has(key); }

 private:
  UntypedOnceMap map_;
};

}  // namespace taquin
