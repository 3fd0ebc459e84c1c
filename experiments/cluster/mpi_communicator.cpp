#include "cluster/mpi_communicator.hpp"

#include <mpi.h>

#include <algorithm>
#include <numeric>
#include <thread>

#include "output/console.hpp"
#include "taquin/limits.hpp"

namespace taquin::cli {
namespace {

enum Tag : std::uint8_t { kParcels, kLetter };

/// MPI's own waits spin, and would take a core from a rank that has work. This naps, longer as it waits
/// longer.
void wait_until(const std::function<bool()>& is_done) {
  constexpr double kEagerSeconds = 1e-3;
  for (const Stopwatch waited; !is_done();) {
    if (waited.seconds() < kEagerSeconds) {
      std::this_thread::yield();
    } else {
      std::this_thread::sleep_for(std::chrono::duration<double>(std::min(waited.seconds() / 50, 5e-3)));
    }
  }
}

void wait_for(std::span<MPI_Request> requests) {
  wait_until([&] {
    int done = 0;
    MPI_Testall(static_cast<int>(requests.size()), requests.data(), &done, MPI_STATUSES_IGNORE);
    return done != 0;
  });
}

void wait_for(MPI_Request& request) { wait_for({&request, 1}); }

/// MPI counts in ints.
int count_of(std::size_t size) {
  if (size > INT32_MAX) MpiCommunicator::abort("a message between ranks passes the limit of 2 GiB", 3);
  return static_cast<int>(size);
}

}  // namespace

MpiCommunicator::MpiCommunicator() {
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_size(machine, &on_this_machine_);
  MPI_Comm_free(&machine);
}

MpiCommunicator::~MpiCommunicator() { MPI_Finalize(); }

void MpiCommunicator::abort(std::string_view cause, int exit_code) {
  console::complain(cause);
  MPI_Abort(MPI_COMM_WORLD, exit_code);
  std::abort();
}

std::vector<std::string> MpiCommunicator::gather(const std::string& own) {
  const int own_size = count_of(own.size());
  std::vector<int> sizes(size_);
  MPI_Request request = MPI_REQUEST_NULL;
  MPI_Iallgather(&own_size, 1, MPI_INT, sizes.data(), 1, MPI_INT, MPI_COMM_WORLD, &request);
  wait_for(request);
  std::string all(count_of(std::accumulate(sizes.begin(), sizes.end(), std::size_t{0})), '\0');
  std::vector<std::string> texts(size_);
  if (all.empty()) return texts;
  std::vector<int> starts(size_);
  std::exclusive_scan(sizes.begin(), sizes.end(), starts.begin(), 0);
  MPI_Iallgatherv(own.data(), own_size, MPI_BYTE, all.data(), sizes.data(), starts.data(), MPI_BYTE,
                  MPI_COMM_WORLD, &request);
  wait_for(request);
  for (int member = 0; member < size_; ++member) texts[member] = all.substr(starts[member], sizes[member]);
  return texts;
}

void MpiCommunicator::exchange(std::span<const Bytes> outgoing, std::span<std::byte> inbox,
                               const std::function<void(Bytes)>& receive) {
  std::vector<int> sizes_out(size_);
  std::vector<int> sizes_in(size_);
  std::ranges::transform(outgoing, sizes_out.begin(), [](Bytes bytes) { return count_of(bytes.size()); });
  MPI_Request request = MPI_REQUEST_NULL;
  MPI_Ialltoall(sizes_out.data(), 1, MPI_INT, sizes_in.data(), 1, MPI_INT, MPI_COMM_WORLD, &request);
  wait_for(request);
  std::vector<MPI_Request> sends;
  for (int member = 0; member < size_; ++member) {
    if (sizes_out[member] == 0) continue;
    MPI_Isend(outgoing[member].data(), sizes_out[member], MPI_BYTE, member, kParcels, MPI_COMM_WORLD,
              &sends.emplace_back());
    bytes_sent_ += sizes_out[member];
  }
  // Each rank starts with its own neighbour, so that they do not all ask the same one first.
  for (int step = 1; step < size_; ++step) {
    const int member = (rank_ + step) % size_;
    if (sizes_in[member] == 0) continue;
    MPI_Irecv(inbox.data(), count_of(inbox.size()), MPI_BYTE, member, kParcels, MPI_COMM_WORLD, &request);
    wait_for(request);
    receive(inbox.first(sizes_in[member]));
  }
  wait_for(sends);
}

void MpiCommunicator::send(int to, const std::string& text) {
  MPI_Request request = MPI_REQUEST_NULL;
  MPI_Isend(text.data(), count_of(text.size()), MPI_BYTE, to, kLetter, MPI_COMM_WORLD, &request);
  wait_for(request);
}

std::optional<MpiCommunicator::Letter> MpiCommunicator::try_receive() {
  int has_come = 0;
  MPI_Status status;
  MPI_Iprobe(MPI_ANY_SOURCE, kLetter, MPI_COMM_WORLD, &has_come, &status);
  if (has_come == 0) return std::nullopt;
  int size = 0;
  MPI_Get_count(&status, MPI_BYTE, &size);
  Letter letter{status.MPI_SOURCE, std::string(size, '\0')};
  MPI_Recv(letter.text.data(), size, MPI_BYTE, letter.sender, kLetter, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return letter;
}

MpiCommunicator::Letter MpiCommunicator::receive() {
  std::optional<Letter> letter;
  wait_until([&] { return (letter = try_receive()).has_value(); });
  return *std::move(letter);
}

}  // namespace taquin::cli
