#pragma once

#include "emberscope/platform/players.hpp"
#include "platform/windows/windows.hpp"
// It needs the one above.
#include <inspectable.h>

// Windows.Media.Control, for which MinGW-w64 has no header. A method is found by its place, so each
// interface lists them in the system's order, up to the last that is used. Times are in 100 ns.

namespace emberscope::platform {

template <typename Result>
struct IAsyncOperation : IInspectable {
  virtual HRESULT put_Completed(IUnknown*) = 0;
  virtual HRESULT get_Completed(IUnknown**) = 0;
  virtual HRESULT GetResults(Result*) = 0;
};

template <typename Value>
struct IOptional : IInspectable {
  virtual HRESULT get_Value(Value*) = 0;
};

struct IStreamReference : IInspectable {
  virtual HRESULT OpenReadAsync(IAsyncOperation<IInspectable*>**) = 0;
};

struct IMediaProperties : IInspectable {
  virtual HRESULT get_Title(HSTRING*) = 0;
  virtual HRESULT get_Subtitle(HSTRING*) = 0;
  virtual HRESULT get_AlbumArtist(HSTRING*) = 0;
  virtual HRESULT get_Artist(HSTRING*) = 0;
  virtual HRESULT get_AlbumTitle(HSTRING*) = 0;
  virtual HRESULT get_TrackNumber(INT32*) = 0;
  virtual HRESULT get_Genres(IInspectable**) = 0;
  virtual HRESULT get_AlbumTrackCount(INT32*) = 0;
  virtual HRESULT get_PlaybackType(IInspectable**) = 0;
  virtual HRESULT get_Thumbnail(IStreamReference**) = 0;
};

struct IMediaTimeline : IInspectable {
  virtual HRESULT get_StartTime(INT64*) = 0;
  virtual HRESULT get_EndTime(INT64*) = 0;
  virtual HRESULT get_MinSeekTime(INT64*) = 0;
  virtual HRESULT get_MaxSeekTime(INT64*) = 0;
  virtual HRESULT get_Position(INT64*) = 0;
  virtual HRESULT get_LastUpdatedTime(INT64*) = 0;  ///< Since 1601.
};

enum class MediaState : INT32 { kClosed, kOpened, kChanging, kStopped, kPlaying, kPaused };
enum class MediaRepeat : INT32 { kNone, kTrack, kList };

struct IMediaPlayback : IInspectable {
  virtual HRESULT get_Controls(IInspectable**) = 0;
  virtual HRESULT get_PlaybackStatus(MediaState*) = 0;
  virtual HRESULT get_PlaybackType(IInspectable**) = 0;
  virtual HRESULT get_AutoRepeatMode(IOptional<MediaRepeat>**) = 0;
  virtual HRESULT get_PlaybackRate(IInspectable**) = 0;
  virtual HRESULT get_IsShuffleActive(IOptional<bool>**) = 0;
};

struct IMediaSession : IInspectable {
  using Attempt = IAsyncOperation<bool>;

  virtual HRESULT get_SourceAppUserModelId(HSTRING*) = 0;
  virtual HRESULT TryGetMediaPropertiesAsync(IAsyncOperation<IMediaProperties*>**) = 0;
  virtual HRESULT GetTimelineProperties(IMediaTimeline**) = 0;
  virtual HRESULT GetPlaybackInfo(IMediaPlayback**) = 0;
  virtual HRESULT TryPlayAsync(Attempt**) = 0;
  virtual HRESULT TryPauseAsync(Attempt**) = 0;
  virtual HRESULT TryStopAsync(Attempt**) = 0;
  virtual HRESULT TryRecordAsync(Attempt**) = 0;
  virtual HRESULT TryFastForwardAsync(Attempt**) = 0;
  virtual HRESULT TryRewindAsync(Attempt**) = 0;
  virtual HRESULT TrySkipNextAsync(Attempt**) = 0;
  virtual HRESULT TrySkipPreviousAsync(Attempt**) = 0;
  virtual HRESULT TryChangeChannelUpAsync(Attempt**) = 0;
  virtual HRESULT TryChangeChannelDownAsync(Attempt**) = 0;
  virtual HRESULT TryTogglePlayPauseAsync(Attempt**) = 0;
  virtual HRESULT TryChangeAutoRepeatModeAsync(MediaRepeat, Attempt**) = 0;
  virtual HRESULT TryChangePlaybackRateAsync(double, Attempt**) = 0;
  virtual HRESULT TryChangeShuffleActiveAsync(bool, Attempt**) = 0;
  virtual HRESULT TryChangePlaybackPositionAsync(INT64, Attempt**) = 0;
};

struct IMediaSessions : IInspectable {
  virtual HRESULT GetCurrentSession(IMediaSession**) = 0;
};

struct IMediaSessionsFactory : IInspectable {
  static constexpr IID kId{
      0x2050C4EE, 0x11A0, 0x57DE, {0xAE, 0xD7, 0xC9, 0x7C, 0x70, 0x33, 0x82, 0x45}};
  static constexpr std::wstring_view kClass =
      L"Windows.Media.Control.GlobalSystemMediaTransportControlsSessionManager";

  virtual HRESULT RequestAsync(IAsyncOperation<IMediaSessions*>**) = 0;
};

/// `follow_other_players`, once the system has given its factory.
void follow_media_sessions(IMediaSessionsFactory& factory, PlayerLink& link,
                           const std::stop_token& stop);

}  // namespace emberscope::platform
