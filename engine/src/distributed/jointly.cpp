#include "distributed/jointly.hpp"

#include <algorithm>

namespace taquin {

void jointly(Communicator& communicator, const std::function<void()>& action) {
  if (communicator.size() == 1) {
    action();
    return;
  }
  std::uint64_t own = 0;
  communicator.together([&] {
    try {
      action();
    } catch (const Stopped& stopped) {
      own = static_cast<std::uint64_t>(stopped.reason());
    } catch (const MemoryError&) {
      own = static_cast<std::uint64_t>(Stop::memory);
    }
  });
  const auto reason = static_cast<Stop>(std::ranges::max(communicator.gather_numbers({&own, 1})));
  if (reason != Stop::none) throw Stopped(reason);
}

}  // namespace taquin
