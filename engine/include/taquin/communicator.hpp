#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taquin/limits.hpp"

namespace taquin {

/// The processes that share one search. Every rank makes the same calls in the same order.
/// A transport such as MPI supplies the five virtual functions.
class Communicator {
 public:
  using Bytes = std::span<const std::byte>;

  Communicator() = default;
  Communicator(const Communicator&) = delete;
  Communicator& operator=(const Communicator&) = delete;
  virtual ~Communicator() = default;

  /// A communicator of one, which any number of threads may use at once.
  static Communicator& alone();

  [[nodiscard]] virtual int rank() const = 0;
  [[nodiscard]] virtual int size() const = 0;
  /// How many ranks share this one's memory, itself included.
  [[nodiscard]] virtual int on_this_machine() const = 0;

  /// Every rank's text, by rank.
  virtual std::vector<std::string> gather(const std::string& own) = 0;

  /// Sends `outgoing[r]` to rank r. Each message that arrives is put in `inbox`, which must be large enough
  /// for any one, and shown to `receive`.
  virtual void exchange(std::span<const Bytes> outgoing, std::span<std::byte> inbox,
                        const std::function<void(Bytes)>& receive) = 0;

  [[nodiscard]] bool leads() const { return rank() == 0; }
  /// Every rank's numbers, one rank after another.
  std::vector<std::uint64_t> gather_numbers(std::span<const std::uint64_t> own);
  std::uint64_t sum(std::uint64_t own);
  bool any(bool own) { return sum(own ? 1 : 0) > 0; }
  /// Why any rank has to stop.
  Stop stop(const Limits& limits);

  /// Runs `action`. If that throws an Error on any rank, it is thrown on all, so that none is left waiting.
  void together(const std::function<void()>& action);
  /// Throws MemoryError on all ranks unless each has room for `bytes`.
  void require_memory_each(double bytes, std::string_view job, const Limits& limits);
};

}  // namespace taquin
