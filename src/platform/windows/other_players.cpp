// The player that Windows itself shows beside the volume. Whatever fails here only leaves a blank.

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "emberscope/base/overloaded.hpp"
#include "emberscope/base/worker.hpp"
#include "platform/windows/media_sessions.hpp"
// They need the one above.
#include <roapi.h>
#include <winstring.h>

extern "C" HRESULT WINAPI CreateStreamOverRandomAccessStream(IUnknown*, REFIID, void**);

namespace emberscope::platform {
namespace {

constexpr double kTimeUnitsASecond = 1e7;

void delete_string(HSTRING text) { ::WindowsDeleteString(text); }
using RuntimeString = Handle<std::remove_pointer_t<HSTRING>, delete_string>;

// Each calls a getter, also of an object that is null.

template <typename Object, typename Value>
Value value_of(const Com<Object>& object, HRESULT (Object::*getter)(Value*)) {
  Value value{};
  return object && SUCCEEDED((*object.*getter)(&value)) ? value : Value{};
}

template <typename Object, typename Part>
Com<Part> part_of(const Com<Object>& object, HRESULT (Object::*getter)(Part**)) {
  return Com<Part>{value_of(object, getter)};
}

template <typename Object>
std::string words_of(const Com<Object>& object, HRESULT (Object::*getter)(HSTRING*)) {
  const RuntimeString text{value_of(object, getter)};
  return narrow(::WindowsGetStringRawBuffer(text.get(), nullptr));
}

/// Until it is done, asking for the result fails as out of turn.
template <typename Result>
Com<Result> awaited(const Com<IAsyncOperation<Result*>>& operation, const std::stop_token& stop) {
  constexpr auto kNotYet = static_cast<HRESULT>(0x8000000E);
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds{2};
  Result* result = nullptr;
  HRESULT outcome = kNotYet;
  while (operation && outcome == kNotYet && Clock::now() < deadline &&
         rest(stop, std::chrono::milliseconds{10}))
    outcome = operation->GetResults(&result);
  return Com<Result>{SUCCEEDED(outcome) ? result : nullptr};
}

std::string cover_bytes(const Com<IMediaProperties>& media, const std::stop_token& stop) {
  constexpr ULONGLONG kLargest = 16 << 20;
  const auto opened = awaited(
      part_of(part_of(media, &IMediaProperties::get_Thumbnail), &IStreamReference::OpenReadAsync),
      stop);
  if (!opened) return {};
  const auto stream = com_from<IStream>([&](auto made) {
    return ::CreateStreamOverRandomAccessStream(opened.get(), IID_PPV_ARGS(made));
  });
  STATSTG facts{};
  if (!stream || FAILED(stream->Stat(&facts, STATFLAG_NONAME)) || facts.cbSize.QuadPart > kLargest)
    return {};
  std::string bytes(facts.cbSize.QuadPart, '\0');
  ULONG read = 0;
  stream->Read(bytes.data(), static_cast<ULONG>(bytes.size()), &read);
  return bytes.substr(0, read);
}

/// The show reads a cover from a file, and knows a new one by its name.
class CoverFile {
 public:
  CoverFile() = default;
  CoverFile(const CoverFile&) = delete;
  CoverFile& operator=(const CoverFile&) = delete;
  ~CoverFile() { keep(""); }

  const Path& keep(const std::string& bytes) {
    std::error_code ignored;
    const Path path = bytes.empty()
                          ? Path{}
                          : std::filesystem::temp_directory_path(ignored) /
                                fmt::format("emberscope-cover-{}-{:x}", ::GetCurrentProcessId(),
                                            std::hash<std::string>{}(bytes));
    if (path == path_) return path_;
    remove(std::exchange(path_, path), ignored);
    std::ofstream{path_, std::ios::binary} << bytes;
    return path_;
  }

 private:
  Path path_;
};

/// From "Spotify.exe", or "Publisher.Name_1234!App".
std::string program_name(std::string id) {
  if (id.ends_with(".exe")) id.resize(id.size() - 4);
  id = id.substr(0, id.find_first_of("_!"));
  id = id.substr(id.find_last_of(".\\") + 1);
  return id.empty() ? "another program" : id;
}

/// Players say where they are only now and then.
void read_place(const Com<IMediaTimeline>& timeline, PlayerStatus& status) {
  const auto seconds = [&](auto getter) {
    return static_cast<double>(value_of(timeline, getter)) / kTimeUnitsASecond;
  };
  FILETIME clock{};
  ::GetSystemTimeAsFileTime(&clock);
  const double now = (clock.dwHighDateTime * 0x1p32 + clock.dwLowDateTime) / kTimeUnitsASecond;
  const double since = status.playing ? now - seconds(&IMediaTimeline::get_LastUpdatedTime) : 0;
  status.length = std::clamp(seconds(&IMediaTimeline::get_EndTime), 0.0, 1e6);
  status.seconds = std::clamp(seconds(&IMediaTimeline::get_Position) + since, 0.0, status.length);
}

PlayerStatus status_of(const Com<IMediaSession>& session, const Com<IMediaProperties>& media) {
  const auto playback = part_of(session, &IMediaSession::GetPlaybackInfo);
  PlayerStatus status{
      .program = program_name(words_of(session, &IMediaSession::get_SourceAppUserModelId)),
      .title = words_of(media, &IMediaProperties::get_Title),
      .artist = words_of(media, &IMediaProperties::get_Artist),
      .playing = value_of(playback, &IMediaPlayback::get_PlaybackStatus) == MediaState::kPlaying,
      .has_volume = false,
      .shuffle = value_of(part_of(playback, &IMediaPlayback::get_IsShuffleActive),
                          &IOptional<bool>::get_Value),
      .repeat = value_of(part_of(playback, &IMediaPlayback::get_AutoRepeatMode),
                         &IOptional<MediaRepeat>::get_Value) != MediaRepeat::kNone};
  read_place(part_of(session, &IMediaSession::GetTimelineProperties), status);
  return status;
}

void pass_on(IMediaSession& session, const TransportCommand& command) {
  com_from<IMediaSession::Attempt>([&](auto made) {
    return std::visit(Overloaded{
                          [&](SetPlaying playing) {
                            return playing.on ? session.TryPlayAsync(made)
                                              : session.TryPauseAsync(made);
                          },
                          [&](SkipTracks skip) {
                            return skip.by > 0 ? session.TrySkipNextAsync(made)
                                               : session.TrySkipPreviousAsync(made);
                          },
                          [&](SeekTo to) {
                            return session.TryChangePlaybackPositionAsync(
                                static_cast<INT64>(to.seconds * kTimeUnitsASecond), made);
                          },
                          [](SetVolume) { return E_NOTIMPL; },
                          [&](SetShuffle shuffle) {
                            return session.TryChangeShuffleActiveAsync(shuffle.on, made);
                          },
                          [&](SetRepeat repeat) {
                            return session.TryChangeAutoRepeatModeAsync(
                                repeat.on ? MediaRepeat::kList : MediaRepeat::kNone, made);
                          },
                      },
                      command);
  });
}

}  // namespace

void follow_media_sessions(IMediaSessionsFactory& factory, PlayerLink& link,
                           const std::stop_token& stop) {
  Com<IMediaSessions> sessions;
  CoverFile cover;
  while (!stop.stop_requested()) {
    if (!sessions) {
      sessions = awaited(com_from<IAsyncOperation<IMediaSessions*>>(
                             [&](auto made) { return factory.RequestAsync(made); }),
                         stop);
    }
    const auto session = part_of(sessions, &IMediaSessions::GetCurrentSession);
    const auto media = awaited(part_of(session, &IMediaSession::TryGetMediaPropertiesAsync), stop);
    PlayerStatus status = status_of(session, media);
    status.cover = cover.keep(cover_bytes(media, stop));
    link.status.set(status.playing || !status.title.empty() ? std::optional{status} : std::nullopt);
    for (const TransportCommand& command :
         link.commands.await(std::chrono::milliseconds{500}, stop)) {
      if (session) pass_on(*session, command);
    }
  }
}

void follow_other_players(PlayerLink& link, const std::stop_token& stop) {
  const ComThread com{COINIT_MULTITHREADED};
  constexpr std::wstring_view kClass = IMediaSessionsFactory::kClass;
  HSTRING letters = nullptr;
  ::WindowsCreateString(kClass.data(), kClass.size(), &letters);
  const RuntimeString name{letters};
  const auto factory = com_from<IMediaSessionsFactory>([&](auto made) {
    return ::RoGetActivationFactory(name.get(), IMediaSessionsFactory::kId,
                                    reinterpret_cast<void**>(made));
  });
  if (factory) follow_media_sessions(*factory, link, stop);
}

}  // namespace emberscope::platform
