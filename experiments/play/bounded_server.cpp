#include "play/bounded_server.hpp"

#include <poll.h>

#include <thread>

#include "taquin/limits.hpp"

namespace taquin::cli {
namespace {

constexpr double kTransferSeconds = 5;

/// A handler runs on its connection's thread, but is not told the socket.
thread_local socket_t present_socket = INVALID_SOCKET;

class BoundedStream : public httplib::Stream {
 public:
  BoundedStream(socket_t socket, std::size_t bytes, const std::atomic<bool>& stopping)
      : socket_(socket),
        bytes_left_(bytes),
        open_{.cancel = &stopping},
        reading_(open_.within(kTransferSeconds)) {}

  [[nodiscard]] bool is_readable() const override { return await(POLLIN, reading_); }
  [[nodiscard]] bool is_writable() const override { return await(POLLOUT, open_.within(kTransferSeconds)); }

  ssize_t read(char* into, std::size_t size) override {
    if (bytes_left_ == 0 || !is_readable()) return -1;
    const ssize_t count = recv(socket_, into, std::min(size, bytes_left_), MSG_DONTWAIT);
    bytes_left_ -= std::max<ssize_t>(count, 0);
    return count;
  }

  ssize_t write(const char* from, std::size_t size) override {
    return is_writable() ? send(socket_, from, size, MSG_DONTWAIT | MSG_NOSIGNAL) : -1;
  }

  void get_remote_ip_and_port(std::string&, int&) const override {}
  void get_local_ip_and_port(std::string&, int&) const override {}
  [[nodiscard]] socket_t socket() const override { return socket_; }

  /// Closing with bytes unread would reset the connection, and the client would not see its answer.
  void drain() const {
    shutdown(socket_, SHUT_WR);
    const Limits brief = open_.within(1);
    std::array<char, 1 << 16> unread;
    while (await(POLLIN, brief) && recv(socket_, unread.data(), unread.size(), MSG_DONTWAIT) > 0) {
    }
  }

 private:
  [[nodiscard]] bool await(short event, const Limits& limits) const {
    constexpr int kGlanceMilliseconds = 100;
    for (pollfd watched{socket_, event}; !limits.stopped();) {
      if (poll(&watched, 1, kGlanceMilliseconds) > 0) return true;
    }
    return false;
  }

  socket_t socket_;
  std::size_t bytes_left_;
  Limits open_;
  Limits reading_;
};

}  // namespace

void BoundedServer::while_wanted(const std::function<void(const std::atomic<bool>&)>& work) const {
  std::atomic<bool> abandoned = false;
  const std::jthread lookout(
      [&, watched = pollfd{present_socket, POLLRDHUP}](const std::stop_token& done) mutable {
        constexpr int kGlanceMilliseconds = 10;
        while (!done.stop_requested() && !abandoned)
          abandoned = poll(&watched, 1, kGlanceMilliseconds) > 0 || stopping_;
      });
  work(abandoned);
}

bool BoundedServer::process_and_close_socket(socket_t socket) {
  present_socket = socket;
  BoundedStream stream(socket, request_bytes_, stopping_);
  bool closed = false;
  const bool answered = process_request(stream, true, closed, [](httplib::Request& request) {
    request.ranges.clear();  // a list of ranges could multiply the answer
    request.headers.erase("Accept-Encoding");
    request.headers.erase("Content-Type");  // or the library would take the body for a form
  });
  stream.drain();
  close(socket);
  return answered;
}

}  // namespace taquin::cli
