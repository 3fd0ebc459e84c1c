#pragma once

#include <httplib.h>

#include <atomic>

namespace taquin::cli {

/// A server that takes one request on each connection, and gives it only so many bytes and so much time.
/// By itself cpp-httplib 0.11 bounds neither the headers nor a client that sends a byte now and then.
class BoundedServer : public httplib::Server {
 public:
  BoundedServer(std::size_t request_bytes, const std::atomic<bool>& stopping)
      : request_bytes_(request_bytes), stopping_(stopping) {}

  /// Runs part of a handler, with a flag that turns true if its client hangs up or the server is to stop.
  void while_wanted(const std::function<void(const std::atomic<bool>& abandoned)>& work) const;

 private:
  bool process_and_close_socket(socket_t socket) override;

  std::size_t request_bytes_;
  const std::atomic<bool>& stopping_;
};

}  // namespace taquin::cli
