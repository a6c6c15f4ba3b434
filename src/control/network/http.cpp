#include "emberscope/control/network/http.hpp"

#include <civetweb.h>

#include <array>
#include <vector>

#include "emberscope/base/error.hpp"
#include "emberscope/base/handle.hpp"
#include "emberscope/base/mailbox.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/base/worker.hpp"

namespace emberscope {
namespace {

void start_http_library() { [[maybe_unused]] static const unsigned features = mg_init_library(0); }

/// Byte by byte, as the library would wait afresh for each that trickles in.
std::string read_body(mg_connection* connection, std::size_t limit) {
  const Clock::time_point deadline = Clock::now() + HttpServer::kPatience;
  std::string body;
  for (char byte = 0;
       body.size() < limit && Clock::now() < deadline && mg_read(connection, &byte, 1) == 1;)
    body += byte;
  return body;
}

std::string url_decoded(std::string_view text) {
  std::string plain(text.size() + 1, '\0');
  const int length = mg_url_decode(text.data(), static_cast<int>(text.size()), plain.data(),
                                   static_cast<int>(plain.size()), 0);
  return plain.substr(0, std::max(length, 0));
}

HttpRequest request_in(const mg_request_info& head) {
  const std::string_view method = head.request_method;
  HttpRequest request{.method = method == "GET"    ? HttpMethod::kGet
                                : method == "POST" ? HttpMethod::kPost
                                                   : HttpMethod::kOther,
                      .path = head.local_uri != nullptr ? head.local_uri : "",
                      .query = url_decoded(head.query_string != nullptr ? head.query_string : ""),
                      .sender = head.remote_addr};
  for (const mg_header& header : std::span(head.http_headers, head.num_headers))
    request.headers.emplace(lower_case(header.name), header.value);
  return request;
}

HttpReply reply_on(mg_connection* connection, const HttpServer::Handler& handler) {
  const mg_request_info& head = *mg_get_request_info(connection);
  HttpRequest request = request_in(head);
  if (!request.header("transfer-encoding").empty())
    return {HttpStatus::kLengthRequired, "a body must state its length"};
  if (head.content_length > HttpServer::kLongestBody) {
    return {HttpStatus::kTooLarge,
            fmt::format("more than the limit of {} bytes", HttpServer::kLongestBody)};
  }
  request.body = read_body(connection, std::max(head.content_length, 0LL));
  if (std::ssize(request.body) < head.content_length)
    return {HttpStatus::kTimeout, "the body came too slowly"};
  try {
    return handler(request);
  } catch (const std::exception& failure) {  // None may pass through the library.
    return {HttpStatus::kFailure, failure.what()};
  }
}

void send_reply(mg_connection* connection, const HttpReply& reply) {
  const int status = static_cast<int>(reply.status);
  const std::string bytes = fmt::format(
      "HTTP/1.1 {} {}\r\n"
      "Content-Type: {}\r\n"
      "Content-Length: {}\r\n"
      "{}{}"
      "Cache-Control: no-store\r\n"
      "Connection: close\r\n"
      "Content-Security-Policy: default-src 'self'; img-src 'self' blob:; base-uri 'none'; "
      "form-action 'none'; frame-ancestors 'none'\r\n"
      "X-Content-Type-Options: nosniff\r\n"
      "\r\n{}",
      status, mg_get_response_code_text(connection, status), reply.type, reply.body.size(),
      reply.tag.empty() ? "" : "ETag: " + reply.tag + "\r\n",
      reply.status == HttpStatus::kUnauthorized ? "WWW-Authenticate: Bearer\r\n" : "", reply.body);
  mg_write(connection, bytes.data(), bytes.size());
}

}  // namespace

struct HttpServer::State {
  Handler handler;
  Mailbox<std::string> first_complaint{1};
  Handle<mg_context, mg_stop> context;

  static State& of(const mg_connection* connection) {
    return *static_cast<State*>(mg_get_user_data(mg_get_context(connection)));
  }
};

HttpServer::HttpServer(std::span<const Endpoint> places, Handler handler)
    : state_(std::make_unique<State>()) {
  start_http_library();
  state_->handler = std::move(handler);
  mg_callbacks callbacks{};
  // It takes every request, so the library's own handling of files and other sites never runs.
  callbacks.begin_request = [](mg_connection* connection) {
    const HttpReply reply = reply_on(connection, State::of(connection).handler);
    send_reply(connection, reply);
    return static_cast<int>(reply.status);
  };
  callbacks.log_message = [](const mg_connection* connection, const char* line) {
    State::of(connection).first_complaint.post(line);
    return 1;
  };

  std::string ports;
  for (const Endpoint& place : places) ports += (ports.empty() ? "" : ",") + to_text(place);
  const std::map<std::string, std::string> options{
      {"listening_ports", ports},
      {"num_threads", std::to_string(kMostConnections)},
      {"max_request_size", std::to_string(kLongestHead)},
      {"request_timeout_ms", std::to_string(kPatience.count())},
      {"tcp_nodelay", "1"}};
  std::vector<const char*> words;
  for (const auto& [name, value] : options)
    words.insert(words.end(), {name.c_str(), value.c_str()});
  words.push_back(nullptr);

  state_->context.reset(mg_start(&callbacks, state_.get(), words.data()));
  if (state_->context) return;
  const std::vector<std::string> complaints = state_->first_complaint.take();
  throw Error("{}", complaints.empty() ? "the server cannot start" : complaints.front());
}

HttpServer::~HttpServer() = default;

int HttpServer::port() const {
  mg_server_port first{};
  mg_get_server_ports(state_->context.get(), 1, &first);
  return first.port;
}

std::string http_get(const Endpoint& server, const std::string& path, std::size_t limit) {
  start_http_library();
  std::array<char, 256> cause{};
  const Handle<mg_connection, mg_close_connection> connection{
      mg_connect_client(server.host.c_str(), server.port, 0, cause.data(), cause.size())};
  const std::string head =
      fmt::format("GET {} HTTP/1.0\r\nHost: {}\r\n\r\n", path, to_text(server, 80));
  if (!connection || mg_write(connection.get(), head.data(), head.size()) <= 0 ||
      mg_get_response(connection.get(), cause.data(), cause.size(),
                      static_cast<int>(HttpServer::kPatience.count())) < 0)
    throw Error("{}", cause.data());
  return read_body(connection.get(), limit);
}

}  // namespace emberscope
