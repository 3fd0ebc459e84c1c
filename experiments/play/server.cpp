#include "play/server.hpp"

#include <fmt/format.h>

#include "output/signals.hpp"
#include "play/http.hpp"
#include "play/page.hpp"
#include "taquin/front_end/report.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {
namespace {

constexpr const char* kAddress = "127.0.0.1";
constexpr int kUsualPort = 8015;
constexpr std::size_t kBodyBytes = std::size_t{64} << 10;
constexpr std::string_view kQuestions = "/api/";

HttpResponse response_of(int status, std::string type, std::string body) {
  return {status,
          {{"Content-Type", std::move(type)},
           {"Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"},
           {"X-Content-Type-Options", "nosniff"},
           {"Cache-Control", "no-store"}},
          std::move(body)};
}

HttpResponse error_response(int status, std::string_view cause) {
  return response_of(status, "application/json", fmt::format(R"({{"error":{}}})", Field(cause).json()));
}

/// Other sites can make a browser send requests here, also under a name of theirs that points to this
/// machine.
void require_own_page(const HttpRequest& request, int port) {
  const std::string host = lower_case(request.header("host"));
  const std::string suffix =
      port == 80 && host.find(':') == std::string::npos ? "" : fmt::format(":{}", port);
  if (request.headers.count("host") != 1 || (host != kAddress + suffix && host != "localhost" + suffix))
    throw Refusal(403, fmt::format("the Host must be {}:{} or localhost:{}", kAddress, port, port));
  if (request.headers.contains("origin") && request.header("origin") != "http://" + host)
    throw Refusal(403, "the Origin is not this game's page");
}

void require_small_body(const HttpRequest& request) {
  if (request.headers.contains("content-encoding")) throw Refusal(415, "the body must be plain JSON");
  const auto length = parse_integer<std::uint64_t>(request.header("content-length"));
  if (request.headers.contains("transfer-encoding") ||
      (!length && (request.method == "POST" || request.headers.contains("content-length"))))
    throw Refusal(411, "the request needs a Content-Length");
  if (length > kBodyBytes)
    throw Refusal(413, fmt::format("the request passes the limit of {} KiB", kBodyBytes >> 10));
}

void require_method(const HttpRequest& request) {
  const bool is_question = request.path.starts_with(kQuestions);
  if (is_question ? request.method != "POST" : request.method != "GET" && request.method != "HEAD")
    throw Refusal(405, is_question ? "this takes a POST" : "this takes a GET");
}

HttpResponse page_file(const std::string& path) {
  const std::map<std::string_view, std::string> types{
      {"html", "text/html"}, {"css", "text/css"}, {"js", "text/javascript"}, {"svg", "image/svg+xml"}};
  for (const PageFile& file : embedded_page()) {
    if ((path == "/" ? "/index.html" : path) == fmt::format("/{}", file.path))
      return response_of(200, types.at(split(file.path, '.').back()) + "; charset=utf-8",
                         std::string(file.text));
  }
  throw Refusal(404, fmt::format("there is nothing at {}", quote(path)));
}

class GameSite : public HttpSite {
 public:
  GameSite(GameApi& api, int port) : api_(api), port_(port) {}

  void admit(const HttpRequest& request) const override {
    require_own_page(request, port_);
    require_method(request);
    require_small_body(request);
  }

  [[nodiscard]] HttpResponse answer(const HttpRequest& request,
                                    const std::atomic<bool>& abandoned) const override {
    if (!request.path.starts_with(kQuestions)) return page_file(request.path);
    return response_of(200, "application/json",
                       api_.answer(request.path.substr(kQuestions.size()), request.body, abandoned));
  }

  [[nodiscard]] HttpResponse explain(const std::exception_ptr& failure) const override {
    try {
      std::rethrow_exception(failure);
    } catch (const Refusal& refusal) {
      return error_response(refusal.status(), refusal.what());
    } catch (const FileError& error) {
      return error_response(500, error.what());
    } catch (const Error& error) {
      return error_response(400, error.what());
    } catch (const std::exception& error) {
      return error_response(500, error.what());
    } catch (...) {
      return error_response(500, "the answer was broken off");
    }
  }

 private:
  GameApi& api_;
  int port_;
};

void bind_port(HttpServer& server, std::optional<int> port) {
  std::error_code error = server.listen(port.value_or(kUsualPort));
  if (error && !port) error = server.listen(0);
  if (!error) return;
  throw InputError(fmt::format("cannot serve on port {}: {}; choose another with --port, or 0 for any",
                               port.value_or(0),
                               error == std::errc::address_in_use ? "it is in use" : error.message()));
}

}  // namespace

void serve_game(GameApi& api, std::optional<int> port,
                const std::function<void(const std::string&)>& on_listening) {
  HttpServer server;
  bind_port(server, port);
  on_listening(fmt::format("http://{}:{}/", kAddress, server.port()));
  server.run(GameSite(api, server.port()), stop_requested());
}

}  // namespace taquin::cli
