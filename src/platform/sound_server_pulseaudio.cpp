#include <pulse/pulseaudio.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

#include "emberscope/base/handle.hpp"
#include "emberscope/platform/sound_server.hpp"
#include "platform/stream_meter.hpp"

namespace emberscope::platform {
namespace {

constexpr std::chrono::milliseconds kBetweenStopChecks{50};

std::string text_of(const char* text) { return text ? text : ""; }

int process_of(const pa_proplist* stream) {
  return std::atoi(text_of(pa_proplist_gets(stream, PA_PROP_APPLICATION_PROCESS_ID)).c_str());
}

/// Gathers the replies of one query.
class Answers {
 public:
  void add(const pa_server_info& server) {
    default_sink_ = text_of(server.default_sink_name);
    answered_ = true;
  }

  void add(const pa_sink_info& sink) {
    if (text_of(sink.name) != default_sink_) return;
    view_.default_monitor = text_of(sink.monitor_source_name);
    view_.default_output = text_of(sink.description);
    default_sink_index_ = sink.index;
  }

  void add(const pa_sink_input_info& stream) {
    const bool silent = stream.mute != 0 || stream.corked != 0 ||
                        (stream.has_volume != 0 && pa_cvolume_max(&stream.volume) == 0);
    view_.streams.push_back(
        {stream.index, process_of(stream.proplist), !silent && stream.sink == default_sink_index_});
  }

  void add(const pa_source_output_info& stream) {
    if (text_of(stream.name) == StreamMeter::kName) return;
    if (process_of(stream.proplist) != getpid() || stream.index < newest_stream_) return;
    newest_stream_ = stream.index;
    recorded_source_ = stream.source;
  }

  void add(const pa_source_info& source) {
    view_.inputs.push_back({text_of(source.name), text_of(source.description)});
    if (source.index == recorded_source_) view_.recorded = text_of(source.name);
  }

  bool answered() const { return answered_; }
  const ServerView& view() const { return view_; }

 private:
  ServerView view_{.state = ServerState::kPresent};
  bool answered_ = false;
  std::string default_sink_;
  std::uint32_t default_sink_index_ = PA_INVALID_INDEX;
  std::uint32_t newest_stream_ = 0;
  std::uint32_t recorded_source_ = PA_INVALID_INDEX;
};

template <typename Info>
void on_answer(pa_context* /*context*/, const Info* info, void* answers) {
  if (info) static_cast<Answers*>(answers)->add(*info);
}

template <typename Info>
void on_list_item(pa_context* context, const Info* info, int /*is_end*/, void* answers) {
  on_answer(context, info, answers);
}

}  // namespace

void disconnect(pa_context* context) {
  pa_context_disconnect(context);
  pa_context_unref(context);
}

void cancel(pa_operation* question) {
  pa_operation_cancel(question);
  pa_operation_unref(question);
}

using Question = Handle<pa_operation, cancel>;

class ServerLink::Connection {
 public:
  Connection() {
    if (loop_) context_.reset(pa_context_new(pa_mainloop_get_api(loop_.get()), "emberscope"));
    if (context_) pa_context_connect(context_.get(), nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr);
  }

  ServerView query(const std::stop_token& stop) {
    if (!context_) return {.state = ServerState::kAbsent};
    run_until([this] { return state() == PA_CONTEXT_READY; }, stop);
    if (state() != PA_CONTEXT_READY) return failure();
    if (!subscription_) subscribe();
    news_ = false;

    // Replies come in this order, and each list is read in the light of the reply before it.
    Answers answers;
    pa_context* context = context_.get();
    const std::array questions{
        Question(pa_context_get_server_info(context, on_answer, &answers)),
        Question(pa_context_get_sink_info_list(context, on_list_item, &answers)),
        Question(pa_context_get_sink_input_info_list(context, on_list_item, &answers)),
        Question(pa_context_get_source_output_info_list(context, on_list_item, &answers)),
        Question(pa_context_get_source_info_list(context, on_list_item, &answers))};
    const auto done = [](const Question& question) {
      return question && pa_operation_get_state(question.get()) == PA_OPERATION_DONE;
    };
    const auto all_done = [&] { return std::ranges::all_of(questions, done); };
    run_until(all_done, stop);
    return all_done() && answers.answered() ? answers.view() : failure();
  }

  void meter(ServerView& view) {
    std::erase_if(meters_, [&](const auto& meter) {
      const auto stream = std::ranges::find(view.streams, meter.first, &OutputStream::index);
      return stream == view.streams.end() || !stream->heard;
    });
    for (OutputStream& stream : view.streams) {
      if (!stream.heard) continue;
      const StreamMeter& meter =
          meters_.try_emplace(stream.index, context_.get(), view.default_monitor, stream.index)
              .first->second;
      stream.heard = !meter.silent();
    }
    while (run_once({})) {
    }
  }

  bool await_news(Clock::duration time) {
    const auto has_news = [this] { return news_ || state() != PA_CONTEXT_READY; };
    // One message can take several turns to read.
    while (!has_news() && run_once(time)) time = {};
    return has_news();
  }

 private:
  pa_context_state_t state() const { return pa_context_get_state(context_.get()); }

  ServerView failure() const {
    const bool timed_out = pa_context_errno(context_.get()) == PA_ERR_TIMEOUT;
    return {.state = timed_out ? ServerState::kUnresponsive : ServerState::kAbsent};
  }

  void subscribe() {
    const auto on_event = [](pa_context*, pa_subscription_event_type_t, std::uint32_t, void* self) {
      static_cast<Connection*>(self)->news_ = true;
    };
    const auto topics = static_cast<pa_subscription_mask_t>(PA_SUBSCRIPTION_MASK_SERVER |
                                                            PA_SUBSCRIPTION_MASK_SOURCE |
                                                            PA_SUBSCRIPTION_MASK_SOURCE_OUTPUT);
    pa_context_set_subscribe_callback(context_.get(), on_event, this);
    subscription_.reset(pa_context_subscribe(context_.get(), topics, nullptr, nullptr));
  }

  template <typename Condition>
  void run_until(Condition condition, const std::stop_token& stop) {
    while (!condition() && PA_CONTEXT_IS_GOOD(state()) && !stop.stop_requested()) {
      run_once(kBetweenStopChecks);
    }
  }

  /// Says whether there was anything to do.
  bool run_once(Clock::duration time) {
    const auto timeout = std::chrono::duration_cast<std::chrono::microseconds>(time);
    const bool polled = pa_mainloop_prepare(loop_.get(), static_cast<int>(timeout.count())) >= 0 &&
                        pa_mainloop_poll(loop_.get()) >= 0;
    const int handled = polled ? pa_mainloop_dispatch(loop_.get()) : -1;
    if (handled < 0) pa_context_disconnect(context_.get());
    return handled > 0;
  }

  Handle<pa_mainloop, pa_mainloop_free> loop_{pa_mainloop_new()};
  Handle<pa_context, disconnect> context_;
  Question subscription_;
  std::map<std::uint32_t, StreamMeter> meters_;
  bool news_ = false;
};

ServerLink::ServerLink() : connection_(std::make_unique<Connection>()) {}
ServerLink::~ServerLink() = default;

ServerView ServerLink::query(const std::stop_token& stop) { return connection_->query(stop); }
void ServerLink::meter(ServerView& view) { connection_->meter(view); }
bool ServerLink::await_news(Clock::duration time) { return connection_->await_news(time); }

}  // namespace emberscope::platform
