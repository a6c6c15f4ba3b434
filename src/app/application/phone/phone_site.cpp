#include "app/application/phone/phone_site.hpp"

#include "emberscope/base/text.hpp"
#include "emberscope/files/disk/embedded.hpp"
#include "emberscope/files/pictures/image_file.hpp"
#include "emberscope/platform/encoding.hpp"

namespace emberscope {
namespace {

constexpr std::string_view kJsonType = "application/json";
constexpr std::string_view kJpegType = "image/jpeg";

std::optional<HttpReply> page_file(const std::string& path) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kTypes{
      {{".html", "text/html; charset=utf-8"},
       {".css", "text/css; charset=utf-8"},
       {".js", "text/javascript; charset=utf-8"},
       {".svg", "image/svg+xml"}}};
  const std::string name = path == "/"           ? "assets/phone/index.html"
                           : path == "/icon.svg" ? "assets/emberscope.svg"
                                                 : "assets/phone" + path;
  for (const auto& [ending, type] : kTypes) {
    if (const std::string_view text = embedded_text(name); name.ends_with(ending) && !text.empty())
      return HttpReply{HttpStatus::kOk, std::string{text}, type};
  }
  return std::nullopt;
}

/// Nothing, if the main thread has too many questions or takes too long.
template <typename Answer>
std::optional<Answer> ask_main_thread(Mailbox<Question<Answer>>& questions, std::string words) {
  const auto promise = std::make_shared<std::promise<Answer>>();
  std::future<Answer> answer = promise->get_future();
  if (!questions.post({std::move(words), promise}) ||
      answer.wait_for(HttpServer::kPatience) != std::future_status::ready)
    return std::nullopt;
  return answer.get();
}

}  // namespace

HttpReply PhoneSite::answer(const HttpRequest& request) {
  if (auto refusal = gate.check_sender(request, Clock::now())) return *refusal;
  if (auto file = page_file(request.path); file && request.method == HttpMethod::kGet) return *file;
  if (auto refusal = gate.check_key(request, Clock::now())) return *refusal;
  return answer_with_key(request);
}

HttpReply PhoneSite::answer_with_key(const HttpRequest& request) {
  const std::string& path = request.path;
  if (request.method != (path == "/command" ? HttpMethod::kPost : HttpMethod::kGet))
    return {HttpStatus::kMethodNotAllowed, "/command takes POST, and the rest GET"};
  if (path == "/command") return reply_to_command(request.body);
  if (path == "/state") return state_after(request.query);
  if (path == "/picture") return live_picture();
  if (path == "/lists") {
    const std::shared_ptr<const std::string> json = lists.get();
    return json ? HttpReply{HttpStatus::kOk, *json, kJsonType} : HttpReply{HttpStatus::kNoContent};
  }
  if (path == "/thumbnail") {
    const PictureRef found = ask_main_thread(thumbnails, request.query).value_or(nullptr);
    return found ? HttpReply{HttpStatus::kOk, jpeg_bytes(*found), kJpegType}
                 : HttpReply{HttpStatus::kNoContent};
  }
  return {HttpStatus::kNotFound, "there is no such page"};
}

void PhoneSite::publish_state(std::string state) {
  const std::scoped_lock lock{mutex_};
  if (state == state_) return;
  state_ = std::move(state);
  ++version_;
  changed_.notify_all();
}

/// It answers within a second whatever happens, by which a page knows that it is still heard.
HttpReply PhoneSite::state_after(std::string_view known_version) {
  std::unique_lock lock{mutex_};
  if (++waiting_ <= HttpServer::kMostConnections / 2) {
    changed_.wait_for(lock, std::chrono::seconds{1},
                      [&] { return version_ > 0 && to_number(known_version) != version_; });
  }
  --waiting_;
  if (version_ == 0) return {HttpStatus::kUnavailable, "the show has not begun"};
  return {HttpStatus::kOk, state_, kJsonType, fmt::format("\"{}\"", version_)};
}

HttpReply PhoneSite::reply_to_command(const std::string& body) {
  std::vector<std::string_view> lines;
  for_each_line(body, [&](int /*number*/, std::string_view line) { lines.push_back(line); });
  if (lines.size() != 1 || !platform::is_utf8(body))
    return {HttpStatus::kBadRequest, "a command is one line of cue words, in UTF-8"};
  if (const std::scoped_lock lock{mutex_}; !command_rate_.allows(Clock::now())) {
    return {HttpStatus::kTooManyRequests,
            fmt::format("more than the limit of {} commands a second", kCommandsASecond)};
  }
  const std::optional<Reply> reply = ask_main_thread(commands, std::string{lines.front()});
  if (!reply) return {HttpStatus::kTooManyRequests, "the show is busy"};
  const auto* refusal = std::get_if<Refusal>(&*reply);
  return refusal ? HttpReply{HttpStatus::kBadRequest, refusal->cause}
                 : HttpReply{HttpStatus::kNoContent};
}

/// Each is encoded once, however many phones watch.
HttpReply PhoneSite::live_picture() {
  picture_wanted_ = true;
  const std::scoped_lock lock{encoding_};
  const std::shared_ptr<const SharedPicture> latest = picture.get();
  if (!latest) return {HttpStatus::kNoContent};
  if (std::exchange(encoded_, latest) != latest) jpeg_ = jpeg_bytes(latest->get().colours());
  return {HttpStatus::kOk, jpeg_, kJpegType};
}

}  // namespace emberscope
