#include "play/site.hpp"

#include <fmt/format.h>

#include "play/page.hpp"
#include "taquin/front_end/report.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {
namespace {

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

}  // namespace

void GameSite::admit(const HttpRequest& request) const {
  require_own_page(request, port);
  require_method(request);
  require_small_body(request);
}

HttpResponse GameSite::answer(const HttpRequest& request, const std::atomic<bool>& abandoned) const {
  if (!request.path.starts_with(kQuestions)) return page_file(request.path);
  return response_of(200, "application/json",
                     api.answer(request.path.substr(kQuestions.size()), request.body, abandoned));
}

HttpResponse GameSite::explain(const std::exception_ptr& failure) {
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

}  // namespace taquin::cli
