#include "play/server.hpp"

#include <fmt/format.h>

#include <system_error>
#include <thread>

#include "cli/field.hpp"
#include "cli/signals.hpp"
#include "play/bounded_server.hpp"
#include "support/embedded.hpp"
#include "support/text.hpp"

namespace taquin::cli {
namespace {

using httplib::Request;
using httplib::Response;

constexpr const char* kAddress = "127.0.0.1";
constexpr int kUsualPort = 8015;
constexpr int kConnections = 32;
constexpr std::size_t kBodyBytes = std::size_t{64} << 10;

void refuse(Response& response, int status, std::string_view cause) {
  response.status = status;
  response.set_content(fmt::format(R"({{"error":{}}})", Field(cause).json()), "application/json");
}

/// Other sites can make a browser send requests here, also under a name of theirs that points to this
/// machine.
void require_own_page(const Request& request, int port) {
  const std::string host = lower_case(request.get_header_value("Host"));
  const std::string suffix =
      port == 80 && host.find(':') == std::string::npos ? "" : fmt::format(":{}", port);
  if (request.get_header_value_count("Host") != 1 ||
      (host != kAddress + suffix && host != "localhost" + suffix))
    throw Refusal(403, fmt::format("the Host must be {}:{} or localhost:{}", kAddress, port, port));
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host)
    throw Refusal(403, "the Origin is not this game's page");
}

void require_small_body(const Request& request) {
  if (request.has_header("Content-Encoding")) throw Refusal(415, "the body must be plain JSON");
  const auto length = parse_integer<std::uint64_t>(request.get_header_value("Content-Length"));
  if (request.has_header("Transfer-Encoding") || (request.method == "POST" && !length))
    throw Refusal(411, "the request needs a Content-Length");
  if (length > kBodyBytes)
    throw Refusal(413, fmt::format("the request passes the limit of {} KiB", kBodyBytes >> 10));
}

void require_method(const Request& request) {
  const bool is_question = request.path.starts_with("/api/");
  if (is_question ? request.method != "POST" : request.method != "GET" && request.method != "HEAD")
    throw Refusal(405, is_question ? "this takes a POST" : "this takes a GET");
}

void send_file(const Request& request, Response& response) {
  const std::map<std::string_view, std::string> types{
      {"html", "text/html"}, {"css", "text/css"}, {"js", "text/javascript"}, {"svg", "image/svg+xml"}};
  for (const EmbeddedFile& file : embedded_page()) {
    if ((request.path == "/" ? "/index.html" : request.path) != fmt::format("/{}", file.path)) continue;
    response.set_content(file.text.data(), file.text.size(),
                         types.at(split(file.path, '.').back()) + "; charset=utf-8");
    return;
  }
  throw Refusal(404, fmt::format("there is nothing at {}", quote(request.path)));
}

void explain_failure(const Request&, Response& response, const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const Refusal& refusal) {
    refuse(response, refusal.status(), refusal.what());
  } catch (const FileError& error) {
    refuse(response, 500, error.what());
  } catch (const Error& error) {
    refuse(response, 400, error.what());
  } catch (const std::exception& error) {
    refuse(response, 500, error.what());
  }
}

int bind_port(httplib::Server& server, std::optional<int> port) {
  // The library's default would let two games share a port.
  server.set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof(yes));
  });
  if (port != 0 && server.bind_to_port(kAddress, port.value_or(kUsualPort))) return port.value_or(kUsualPort);
  if (const int any = port.value_or(0) == 0 ? server.bind_to_any_port(kAddress) : -1; any > 0) return any;
  throw InputError(
      fmt::format("cannot serve on port {}: {}; choose another with --port, or 0 for any", port.value_or(0),
                  errno == EADDRINUSE ? "it is in use" : std::generic_category().message(errno)));
}

}  // namespace

void serve_game(GameApi& api, std::optional<int> port,
                const std::function<void(const std::string&)>& on_listening) {
  BoundedServer server(2 * kBodyBytes, stop_requested());
  server.new_task_queue = [] { return new httplib::ThreadPool(kConnections); };
  const int bound = bind_port(server, port);
  server.set_default_headers(
      {{"Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-store"}});
  server.set_pre_routing_handler([&](const Request& request, Response& response) {
    require_own_page(request, bound);
    require_method(request);
    require_small_body(request);
    if (request.method == "POST") return httplib::Server::HandlerResponse::Unhandled;
    send_file(request, response);
    return httplib::Server::HandlerResponse::Handled;
  });
  server.Post(R"(/api/(\w{1,20}))", [&](const Request& request, Response& response) {
    server.while_wanted([&](const std::atomic<bool>& abandoned) {
      response.set_content(api.answer(request.matches[1].str(), request.body, abandoned), "application/json");
    });
  });
  server.set_exception_handler(explain_failure);
  server.set_error_handler([](const Request&, Response& response) {
    if (response.body.empty())
      refuse(response, response.status,
             response.status == 404 ? "there is no such question"
                                    : "the request is malformed, too long or too slow");
  });

  on_listening(fmt::format("http://{}:{}/", kAddress, bound));
  const std::jthread watcher([&](const std::stop_token& ended) {
    while (!ended.stop_requested()) {
      if (stop_requested()) server.stop();
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
  });
  if (!server.listen_after_bind() && !stop_requested())
    throw FileError("the server can no longer accept connections");
}

}  // namespace taquin::cli
