#pragma once

#include <algorithm>
#include <barrier>
#include <thread>

#include "taquin/communicator.hpp"

namespace taquin::testing {

struct Mailroom {
  explicit Mailroom(int size) : barrier(size), texts(size), outgoing(size) {}

  std::barrier<> barrier;
  std::vector<std::string> texts;
  std::vector<std::span<const Communicator::Bytes>> outgoing;
};

/// A communicator whose ranks are threads, so that the sharing is tested without MPI and under the
/// sanitizers.
class Member final : public Communicator {
 public:
  Member(Mailroom& room, int rank) : room_(room), rank_(rank) {}

  [[nodiscard]] int rank() const override { return rank_; }
  [[nodiscard]] int size() const override { return static_cast<int>(room_.texts.size()); }
  [[nodiscard]] int on_this_machine() const override { return size(); }

  std::vector<std::string> gather(const std::string& own) override {
    room_.texts[rank_] = own;
    room_.barrier.arrive_and_wait();
    std::vector<std::string> all = room_.texts;
    room_.barrier.arrive_and_wait();
    return all;
  }

  void exchange(std::span<const Bytes> outgoing, std::span<std::byte> inbox,
                const std::function<void(Bytes)>& receive) override {
    room_.outgoing[rank_] = outgoing;
    room_.barrier.arrive_and_wait();
    for (const auto& letters : room_.outgoing) {
      std::ranges::copy(letters[rank_], inbox.begin());
      receive(inbox.first(letters[rank_].size()));
    }
    room_.barrier.arrive_and_wait();
  }

 private:
  Mailroom& room_;
  int rank_;
};

inline void on_team(int size, const std::function<void(Communicator&)>& job) {
  Mailroom room(size);
  std::vector<std::jthread> threads;
  threads.reserve(size);
  for (int rank = 0; rank < size; ++rank) {
    threads.emplace_back([&, rank] {
      Member member(room, rank);
      job(member);
    });
  }
}

}  // namespace taquin::testing
