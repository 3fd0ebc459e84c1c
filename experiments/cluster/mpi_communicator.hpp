#pragma once

#include <optional>

#include "taquin/communicator.hpp"

namespace taquin::cli {

/// All the ranks that mpirun started. MPI lasts as long as this object, and one thread at a time may use it.
class MpiCommunicator final : public Communicator {
 public:
  struct Letter {
    int sender;
    std::string text;
  };

  MpiCommunicator();
  ~MpiCommunicator() override;

  [[nodiscard]] int rank() const override { return rank_; }
  [[nodiscard]] int size() const override { return size_; }
  [[nodiscard]] int on_this_machine() const override { return on_this_machine_; }
  std::vector<std::string> gather(const std::string& own) override;
  void exchange(std::span<const Bytes> outgoing, std::span<std::byte> inbox,
                const std::function<void(Bytes)>& receive) override;

  /// What this rank has sent through `exchange`.
  [[nodiscard]] std::uint64_t bytes_sent() const { return bytes_sent_; }

  /// Between two ranks, without the others.
  void send(int to, const std::string& text);
  std::optional<Letter> try_receive();
  Letter receive();

  /// Ends all ranks, after a failure that the others cannot learn of.
  [[noreturn]] static void abort(std::string_view cause, int exit_code);

 private:
  int rank_ = 0;
  int size_ = 1;
  int on_this_machine_ = 1;
  std::uint64_t bytes_sent_ = 0;
};

}  // namespace taquin::cli
