#pragma once

#include <atomic>
#include <exception>
#include <map>
#include <memory>
#include <string>
#include <system_error>

namespace taquin::cli {

struct HttpRequest {
  std::string method;
  std::string path;                                 ///< without the query
  std::multimap<std::string, std::string> headers;  ///< names are in lower case
  std::string body;

  /// The first value of a header, or "".
  [[nodiscard]] std::string header(const std::string& name) const {
    return headers.contains(name) ? headers.lower_bound(name)->second : "";
  }
};

struct HttpResponse {
  int status = 200;
  std::map<std::string, std::string> headers;
  std::string body;
};

/// What a server serves. Threads share it.
class HttpSite {
 public:
  virtual ~HttpSite() = default;

  /// Sees a request before its body is read, and throws to refuse it.
  /// It must refuse a long body, for which room would otherwise be reserved.
  virtual void admit(const HttpRequest& request) const = 0;
  /// `abandoned` turns true if the client hangs up or the server stops.
  [[nodiscard]] virtual HttpResponse answer(const HttpRequest& request,
                                            const std::atomic<bool>& abandoned) const = 0;
  /// The response to whatever those two throw. A request that does not arrive whole is an InputError.
  [[nodiscard]] virtual HttpResponse explain(const std::exception_ptr& failure) const = 0;
};

/// Takes one request on each connection to 127.0.0.1, and gives it only so many bytes and so much time.
/// One thread moves all bytes, so a slow client holds up nobody. Each answer is made on a thread of its own.
class HttpServer {
 public:
  HttpServer();
  ~HttpServer();

  /// Port 0 is any free one. After a failure another may be tried.
  [[nodiscard]] std::error_code listen(int port);
  [[nodiscard]] int port() const;
  /// Serves until `stopping` turns true. Call it once.
  void run(const HttpSite& site, const std::atomic<bool>& stopping);

 private:
  struct Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace taquin::cli
