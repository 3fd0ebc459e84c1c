#pragma once

#include <atomic>
#include <exception>
#include <map>
#include <string>

#include "play/api.hpp"

namespace taquin::cli {

inline constexpr const char* kAddress = "127.0.0.1";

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

/// Which requests the game's server takes, and what it answers. Threads share it.
struct GameSite {
  GameApi& api;
  int port;

  /// Sees a request before its body is read, and throws to refuse it.
  /// It must refuse a long body, for which room would otherwise be reserved.
  void admit(const HttpRequest& request) const;
  /// `abandoned` turns true if the client hangs up or the server stops.
  [[nodiscard]] HttpResponse answer(const HttpRequest& request, const std::atomic<bool>& abandoned) const;
  /// The response to whatever those two throw. A request that does not arrive whole is an InputError.
  [[nodiscard]] static HttpResponse explain(const std::exception_ptr& failure);
};

}  // namespace taquin::cli
