// The server takes one request on each connection, and gives it only so many bytes and so much time.
// One thread moves all bytes, so a slow client holds up nobody. Each answer is made on a thread of its own.
//
// This is the only file that includes Asio and Beast, which are slow to compile. Beast's parser is fed from
// plain reads, since its composed operations take longer still.

// clang-format off
#include <utility>  // Boost 1.74's Asio uses std::exchange without it
// clang-format on

#include <fmt/format.h>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include <list>
#include <sstream>
#include <thread>

#include "output/signals.hpp"
#include "play/server.hpp"
#include "play/site.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using namespace std::chrono_literals;
using ErrorCode = boost::system::error_code;
// Naming the executor spares the compiler Asio's type-erased one.
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;
using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, asio::io_context::executor_type>;

constexpr int kUsualPort = 8015;
constexpr std::size_t kRequestBytes = std::size_t{128} << 10;
constexpr std::size_t kConnections = 256;  // further clients wait in the system's backlog
constexpr auto kTransferTime = 5s;
constexpr auto kLingerTime = 1s;
constexpr auto kGlance = 50ms;  // how often deadlines and the flag to stop are looked at

HttpRequest request_of(const http::request_header<>& head) {
  HttpRequest request{.method = std::string(head.method_string()),
                      .path = std::string(head.target().substr(0, head.target().find('?')))};
  for (const auto& field : head)
    request.headers.emplace(lower_case(std::string(field.name_string())), std::string(field.value()));
  return request;
}

std::string head_of(const HttpResponse& response) {
  http::response_header<> head;
  head.result(response.status);
  for (const auto& [name, value] : response.headers) head.set(name, value);
  head.set(http::field::content_length, std::to_string(response.body.size()));
  head.set(http::field::connection, "close");
  std::ostringstream text;
  text << head;
  return text.str();
}

/// A read is pending from first to last. It takes the request, then notices a hang-up, then drains the
/// socket: closing with bytes unread would reset the connection, and the client would not see its answer.
class Connection {
 public:
  Connection(Socket socket, const GameSite& site) : socket_(std::move(socket)), site_(site) {
    parser_.header_limit(kRequestBytes);
    parser_.body_limit(UINT64_MAX);  // the site refuses a long body, in its own words
    read();
  }

  /// Does what no socket event brings about.
  void advance() {
    if (phase_ == Phase::answering && answered_) send();
    if (phase_ == Phase::answering || Clock::now() < deadline_) return;
    if (phase_ == Phase::receiving) return refuse_malformed();
    ErrorCode ignored;
    std::ignore = socket_.close(ignored);
  }

  void abandon() { abandoned_ = true; }
  /// Whether no handler or thread refers to it any more.
  [[nodiscard]] bool is_over() const {
    return (phase_ == Phase::idle || phase_ == Phase::lingering) && abandoned_;
  }

 private:
  /// An idle connection has sent nothing, and is told nothing. Browsers open such ahead of need, and would
  /// take a reply for the answer to their next request.
  enum class Phase : std::uint8_t { idle, receiving, answering, sending, lingering };

  void enter(Phase phase, Clock::duration allowed) {
    phase_ = phase;
    deadline_ = Clock::now() + allowed;
  }

  void read() {
    socket_.async_read_some(asio::buffer(block_), [this](const ErrorCode& error, std::size_t count) {
      if (phase_ == Phase::idle && !error) enter(Phase::receiving, kTransferTime);
      if (phase_ == Phase::receiving) error ? refuse_malformed() : receive({block_.data(), count});
      error ? abandon() : read();
    });
  }

  void receive(std::string_view bytes) {
    bytes = bytes.substr(0, kRequestBytes - received_);
    received_ += bytes.size();
    unparsed_ += bytes;
    try {
      if (!parser_.is_header_done()) {
        if (!parse()) return refuse_malformed();
        if (parser_.is_header_done()) admit();
      }
      if (parser_.is_header_done() && !parse()) return refuse_malformed();
      if (parser_.is_done()) return start_answer();
      if (received_ == kRequestBytes) refuse_malformed();
    } catch (...) {
      refuse(std::current_exception());
    }
  }

  /// Gives the parser what has come of the head, or else of the body. Returns false if it is not HTTP.
  bool parse() {
    if (unparsed_.empty() || parser_.is_done()) return true;
    ErrorCode error;
    try {
      unparsed_.erase(0, parser_.put(asio::buffer(unparsed_), error));
    } catch (const std::length_error&) {  // older Beasts report an overlong field in this way
      return false;
    }
    return !error || error == http::error::need_more;
  }

  void admit() {
    request_ = request_of(parser_.get());
    site_.admit(request_);
    if (lower_case(request_.header("expect")) != "100-continue") return;
    // Nothing was sent before, so this fits the socket's buffer and does not wait.
    socket_.send(asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")));
  }

  void start_answer() {
    request_.body = std::move(parser_.get().body());
    worker_ = std::jthread([this, loop = socket_.get_executor()] {
      try {
        response_ = site_.answer(request_, abandoned_);
      } catch (...) {
        failure_ = std::current_exception();
      }
      answered_ = true;
      try {
        asio::post(loop, [] {});  // wakes it
      } catch (...) {             // NOLINT(bugprone-empty-catch): it then wakes at its next glance
      }
    });
    phase_ = Phase::answering;
  }

  void refuse_malformed() {
    refuse(std::make_exception_ptr(InputError("the request is malformed, too long or too slow")));
  }

  void refuse(const std::exception_ptr& failure) {
    failure_ = failure;
    send();
  }

  void send() {
    if (failure_) response_ = GameSite::explain(failure_);
    unsent_ = head_of(response_) + (request_.method == "HEAD" ? "" : response_.body);
    enter(Phase::sending, kTransferTime);
    write();
  }

  void write() {
    socket_.async_write_some(asio::buffer(unsent_), [this](ErrorCode error, std::size_t count) {
      unsent_.erase(0, count);
      if (!error && !unsent_.empty()) return write();
      std::ignore = socket_.shutdown(Socket::shutdown_send, error);
      enter(Phase::lingering, kLingerTime);
    });
  }

  Socket socket_;
  const GameSite& site_;
  Phase phase_ = Phase::idle;
  Clock::time_point deadline_ = Clock::now() + kTransferTime;

  std::array<char, 1 << 14> block_{};
  std::size_t received_ = 0;
  std::string unparsed_;
  http::request_parser<http::string_body> parser_;
  HttpRequest request_;

  HttpResponse response_;  ///< this and the failure are the worker's until `answered_`
  std::exception_ptr failure_;
  std::string unsent_;
  std::atomic<bool> answered_ = false;
  std::atomic<bool> abandoned_ = false;
  std::jthread worker_;  ///< last, so that it is joined before the rest goes
};

/// The open connections of one run of a server.
class Connections {
 public:
  Connections(Acceptor& acceptor, const GameSite& site) : acceptor_(acceptor), site_(site) {}
  /// All are told before any is waited for, since one answer may be waiting for another.
  ~Connections() {
    for (Connection& connection : open_) connection.abandon();
  }

  void advance() {
    for (Connection& connection : open_) connection.advance();
    open_.remove_if([](const Connection& connection) { return connection.is_over(); });
    if (open_.size() < kConnections && Clock::now() >= next_accept_) accept();
  }

 private:
  void accept() {
    next_accept_ = Clock::time_point::max();
    acceptor_.async_accept([this](const ErrorCode& error, Socket socket) {
      // A failure, such as a lack of descriptors, passes when other connections end.
      next_accept_ = Clock::now() + (error ? kGlance : 0ms);
      if (!error) open_.emplace_back(std::move(socket), site_);
    });
  }

  Acceptor& acceptor_;
  const GameSite& site_;
  std::list<Connection> open_;
  Clock::time_point next_accept_;
};

Acceptor listen_on(asio::io_context& loop, std::optional<int> port) {
  try {
    const auto number = static_cast<std::uint16_t>(port.value_or(kUsualPort));
    return {loop, {asio::ip::address_v4::loopback(), number}};
  } catch (const boost::system::system_error& error) {
    if (!port) return listen_on(loop, 0);
    throw InputError(
        fmt::format("cannot serve on port {}: {}; choose another with --port, or 0 for any", *port,
                    error.code() == asio::error::address_in_use ? "it is in use" : error.code().message()));
  }
}

}  // namespace

void serve_game(GameApi& api, std::optional<int> port,
                const std::function<void(const std::string&)>& on_listening) {
  asio::io_context loop;
  Acceptor acceptor = listen_on(loop, port);
  const GameSite site{api, acceptor.local_endpoint().port()};
  on_listening(fmt::format("http://{}:{}/", kAddress, site.port));
  // Without this the loop would stop whenever it only waits for answers.
  const auto work = asio::make_work_guard(loop);
  Connections connections(acceptor, site);
  while (!stop_requested()) {
    connections.advance();
    loop.run_one_for(kGlance);
  }
}

}  // namespace taquin::cli
