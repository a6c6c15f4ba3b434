#include <gmock/gmock.h>

#include <thread>

#include "emberscope/base/file_url.hpp"
#include "emberscope/base/worker.hpp"
#include "emberscope/platform/desktop.hpp"
#include "platform/windows/media_sessions.hpp"
// It needs the one above.
#include <winstring.h>

namespace emberscope::platform {
namespace {

template <typename Holds>
bool comes_true(Holds holds) {
  for (int tries = 0; tries < 2000 && !holds(); ++tries) ::Sleep(10);
  return holds();
}

/// It lives as long as its test.
template <typename Interface>
struct FakeObject : Interface {
  HRESULT QueryInterface(REFIID /*id*/, void** /*object*/) override { return E_NOINTERFACE; }
  ULONG AddRef() override { return 1; }
  ULONG Release() override { return 1; }
  HRESULT GetIids(ULONG* /*count*/, IID** /*ids*/) override { return E_NOTIMPL; }
  HRESULT GetRuntimeClassName(HSTRING* /*name*/) override { return E_NOTIMPL; }
  HRESULT GetTrustLevel(TrustLevel* /*level*/) override { return E_NOTIMPL; }
};

template <typename Place, typename Value>
HRESULT give(Place* place, Value value) {
  *place = value;
  return S_OK;
}

HRESULT give_words(HSTRING* place, std::wstring_view words) {
  return ::WindowsCreateString(words.data(), static_cast<UINT32>(words.size()), place);
}

#define FAILS(method, ...) \
  HRESULT method(__VA_ARGS__) override { return E_FAIL; }

/// It is not ready when it is first asked.
template <typename Result>
struct FakeOperation : FakeObject<IAsyncOperation<Result*>> {
  explicit FakeOperation(Result* its_result) : result(its_result) {}
  FAILS(put_Completed, IUnknown*)
  FAILS(get_Completed, IUnknown**)
  HRESULT GetResults(Result** place) override {
    return ++asked % 2 == 1 ? static_cast<HRESULT>(0x8000000E) : give(place, result);
  }

  Result* result;
  int asked = 0;
};

struct FakeMedia : FakeObject<IMediaProperties> {
  HRESULT get_Title(HSTRING* place) override { return give_words(place, L"Жар %s"); }
  HRESULT get_Artist(HSTRING* place) override { return give_words(place, L"Zoë"); }
  FAILS(get_Subtitle, HSTRING*)
  FAILS(get_AlbumArtist, HSTRING*)
  FAILS(get_AlbumTitle, HSTRING*)
  FAILS(get_TrackNumber, INT32*)
  FAILS(get_Genres, IInspectable**)
  FAILS(get_AlbumTrackCount, INT32*)
  FAILS(get_PlaybackType, IInspectable**)
  FAILS(get_Thumbnail, IStreamReference**)
};

/// It has a title, and fails at nearly all else.
struct FakeSession : FakeObject<IMediaSession> {
  HRESULT get_SourceAppUserModelId(HSTRING* place) override {
    return give_words(place, L"Maker.Tunes_8wekyb!App");
  }
  HRESULT TryGetMediaPropertiesAsync(IAsyncOperation<IMediaProperties*>** place) override {
    return give(place, &reading);
  }
  HRESULT TryChangePlaybackPositionAsync(INT64 place, Attempt** /*made*/) override {
    sought = place;
    return E_FAIL;
  }
  FAILS(GetTimelineProperties, IMediaTimeline**)
  FAILS(GetPlaybackInfo, IMediaPlayback**)
  FAILS(TryPlayAsync, Attempt**)
  FAILS(TryPauseAsync, Attempt**)
  FAILS(TryStopAsync, Attempt**)
  FAILS(TryRecordAsync, Attempt**)
  FAILS(TryFastForwardAsync, Attempt**)
  FAILS(TryRewindAsync, Attempt**)
  FAILS(TrySkipNextAsync, Attempt**)
  FAILS(TrySkipPreviousAsync, Attempt**)
  FAILS(TryChangeChannelUpAsync, Attempt**)
  FAILS(TryChangeChannelDownAsync, Attempt**)
  FAILS(TryTogglePlayPauseAsync, Attempt**)
  FAILS(TryChangeAutoRepeatModeAsync, MediaRepeat, Attempt**)
  FAILS(TryChangePlaybackRateAsync, double, Attempt**)
  FAILS(TryChangeShuffleActiveAsync, bool, Attempt**)

  FakeMedia media;
  FakeOperation<IMediaProperties> reading{&media};
  std::atomic<INT64> sought = 0;
};

#undef FAILS

struct FakeSessions : FakeObject<IMediaSessions> {
  HRESULT GetCurrentSession(IMediaSession** place) override { return give(place, current.load()); }

  std::atomic<IMediaSession*> current = nullptr;
};

struct FakeFactory : FakeObject<IMediaSessionsFactory> {
  HRESULT RequestAsync(IAsyncOperation<IMediaSessions*>** place) override {
    return give(place, &request);
  }

  FakeSessions sessions;
  FakeOperation<IMediaSessions> request{&sessions};
};

TEST(OnWindows, AnotherPlayerIsFollowedAsItComesAndGoes) {
  FakeFactory factory;
  FakeSession session;
  PlayerLink link;
  const std::jthread following{
      [&](const std::stop_token& stop) { follow_media_sessions(factory, link, stop); }};
  factory.sessions.current = &session;
  ASSERT_TRUE(comes_true([&] { return link.status.get().has_value(); }));
  const PlayerStatus status = link.status.get().value_or(PlayerStatus{});
  EXPECT_EQ(std::tie(status.program, status.artist, status.title),
            std::tuple("Tunes", "Zoë", "Жар %s"));
  link.commands.post(SeekTo{1.5});
  EXPECT_TRUE(comes_true([&] { return session.sought == 15'000'000; }));
  factory.sessions.current = nullptr;
  EXPECT_TRUE(comes_true([&] { return !link.status.get(); }));
}

TEST(OnWindows, TheMediaKeysAreHeldOnlyWhileOurPlayerIsHeard) {
  const auto is_free = [] {
    return ::RegisterHotKey(nullptr, 1, 0, VK_MEDIA_NEXT_TRACK) != FALSE &&
           ::UnregisterHotKey(nullptr, 1) != FALSE;
  };
  PlayerLink link;
  link.status.set(PlayerStatus{});
  const std::jthread offering{[&](const std::stop_token& stop) { offer_player(link, stop); }};
  std::vector<TransportCommand> commands;
  ASSERT_TRUE(comes_true([&] {
    ::keybd_event(VK_MEDIA_NEXT_TRACK, 0, KEYEVENTF_EXTENDEDKEY, 0);
    ::keybd_event(VK_MEDIA_NEXT_TRACK, 0, KEYEVENTF_EXTENDEDKEY | KEYEVENTF_KEYUP, 0);
    if (commands.empty()) commands = link.commands.take();
    return !commands.empty();
  }));
  EXPECT_EQ(std::get<SkipTracks>(commands.front()).by, 1);
  EXPECT_FALSE(is_free());
  link.status.set(std::nullopt);
  EXPECT_TRUE(comes_true(is_free));
}

// A menu has the same kind of loop as a drag, and needs no hand.
TEST(OnWindows, TheShowGoesOnWithinTheSystemsOwnLoop) {
  int frames = 0;
  const auto work = work_in_system_loops([&] {
    if (++frames == 5) ::EndMenu();
  });
  const Handle<std::remove_pointer_t<HWND>, ::DestroyWindow> window{::CreateWindowW(
      L"STATIC", L"", WS_VISIBLE, 0, 0, 99, 99, nullptr, nullptr, nullptr, nullptr)};
  ::Sleep(50);
  for (MSG message{}; ::PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != FALSE;)
    ::DispatchMessageW(&message);
  EXPECT_EQ(frames, 0);
  const Handle<std::remove_pointer_t<HMENU>, ::DestroyMenu> menu{::CreatePopupMenu()};
  ::AppendMenuW(menu.get(), MF_STRING, 1, L"item");
  ::TrackPopupMenu(menu.get(), 0, 0, 0, 0, window.get(), nullptr);
  EXPECT_GE(frames, 5);
}

TEST(OnWindows, APathToAShareStaysOne) {
  const Path track = LR"(\\nas\music\a b.mp3)";
  EXPECT_EQ(absolute_path(track).native(), track.native());
  EXPECT_EQ(path_in("C:/lists", track).native(), track.native());
  EXPECT_EQ(path_in_url(file_url(track)), "//nas/music/a b.mp3");
  EXPECT_EQ(path_in_url("file://nas/music/a%20b.mp3"), "//nas/music/a b.mp3");
  EXPECT_EQ(path_in_url("file:///C:/a.mp3"), "C:/a.mp3");
}

}  // namespace
}  // namespace emberscope::platform
