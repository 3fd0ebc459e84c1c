#include "taquin/communicator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <numeric>

#include "support/memory/memory.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace {

class Alone final : public Communicator {
 public:
  [[nodiscard]] int rank() const override { return 0; }
  [[nodiscard]] int size() const override { return 1; }
  [[nodiscard]] int on_this_machine() const override { return 1; }
  std::vector<std::string> gather(const std::string& own) override { return {own}; }
  void exchange(std::span<const Bytes>, std::span<std::byte>, const std::function<void(Bytes)>&) override {}
};

/// A letter for the kind of error, and its message; empty if there was none.
std::string failure_of(const std::function<void()>& action) {
  try {
    action();
    return "";
  } catch (const InputError& error) {
    return std::string("I") + error.what();
  } catch (const LimitError& error) {
    return std::string("L") + error.what();
  } catch (const std::bad_alloc&) {
    return "Lthe system refused more memory";
  } catch (const FileError& error) {
    return std::string("F") + error.what();
  } catch (const std::filesystem::filesystem_error& error) {
    return std::string("F") + error.what();
  }
}

}  // namespace

Communicator& Communicator::alone() {
  static Alone communicator;
  return communicator;
}

std::vector<std::uint64_t> Communicator::gather_numbers(std::span<const std::uint64_t> own) {
  std::string bytes;
  for (const std::string& part : gather({reinterpret_cast<const char*>(own.data()), own.size_bytes()}))
    bytes += part;
  std::vector<std::uint64_t> numbers(bytes.size() / sizeof(std::uint64_t));
  if (!bytes.empty()) std::memcpy(numbers.data(), bytes.data(), bytes.size());
  return numbers;
}

std::uint64_t Communicator::sum(std::uint64_t own) {
  const std::vector<std::uint64_t> all = gather_numbers({&own, 1});
  return std::reduce(all.begin(), all.end());
}

Stop Communicator::stop(const Limits& limits) {
  const auto own = static_cast<std::uint64_t>(limits.stop());
  return static_cast<Stop>(std::ranges::max(gather_numbers({&own, 1})));
}

void Communicator::together(const std::function<void()>& action) {
  if (size() == 1) {
    action();
    return;
  }
  for (const std::string& failure : gather(failure_of(action))) {
    if (failure.starts_with('I')) throw InputError(failure.substr(1));
    if (failure.starts_with('L')) throw LimitError(failure.substr(1));
    if (failure.starts_with('F')) throw FileError(failure.substr(1));
  }
}

void Communicator::require_memory_each(double bytes, std::string_view job, const Limits& limits) {
  together([&] {
    require_memory(
        bytes, size() == 1 ? std::string(job) : fmt::format("on each of {} ranks, {}", size(), job), limits);
    if (on_this_machine() > 1)
      require_memory(bytes * on_this_machine(),
                     fmt::format("on a machine with {} ranks, {}", on_this_machine(), job), {});
  });
}

}  // namespace taquin
