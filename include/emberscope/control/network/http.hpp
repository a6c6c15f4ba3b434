#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>

#include "emberscope/base/endpoint.hpp"

namespace emberscope {

enum class HttpMethod { kGet, kPost, kOther };

enum class HttpStatus {
  kOk = 200,
  kNoContent = 204,
  kBadRequest = 400,
  kUnauthorized = 401,
  kForbidden = 403,
  kNotFound = 404,
  kMethodNotAllowed = 405,
  kTimeout = 408,
  kLengthRequired = 411,
  kTooLarge = 413,
  kTooManyRequests = 429,
  kFailure = 500,
  kUnavailable = 503,
};

struct HttpRequest {
  HttpMethod method = HttpMethod::kGet;
  std::string path;
  std::string query;  ///< All that follows the question mark, decoded.
  std::string sender;
  std::map<std::string, std::string, std::less<>> headers;  ///< By their names in lower case.
  std::string body;

  /// Empty if there is none.
  std::string_view header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view{} : found->second;
  }
};

struct HttpReply {
  HttpStatus status = HttpStatus::kOk;
  std::string body;
  std::string_view type = "text/plain; charset=utf-8";  ///< A literal.
  std::string tag;                                      ///< Its ETag, if it has one.
};

/// Serves no file, and nothing that another site's page could read or frame.
class HttpServer {
 public:
  static constexpr int kMostConnections = 64;  ///< More wait their turn.
  static constexpr int kLongestHead = 8192;    ///< Bytes, as is the next.
  static constexpr int kLongestBody = 1024;
  static constexpr std::chrono::milliseconds kPatience{2000};  ///< For a head, and for a body.

  /// Runs on the server's threads, several at once.
  using Handler = std::function<HttpReply(const HttpRequest&)>;

  /// Throws an Error with the cause.
  HttpServer(std::span<const Endpoint> places, Handler handler);
  /// May wait for some seconds.
  ~HttpServer();

  /// That of the first place, also if it asked for any.
  int port() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The body, or its first `limit` bytes. Waits for up to some seconds, and throws an Error.
std::string http_get(const Endpoint& server, const std::string& path, std::size_t limit);

}  // namespace emberscope
