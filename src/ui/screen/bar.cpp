#include "ui/screen/bar.hpp"

#include "emberscope/base/text.hpp"
#include "ui/controls/flame_pad.hpp"
#include "ui/controls/moods.hpp"
#include "ui/widgets/section_colours.hpp"

namespace emberscope {
namespace {

constexpr float kButtonEms = 2;
constexpr float kTrackLineEms = 1.6F;
constexpr float kMoodLineEms = 1.8F;
constexpr float kSceneNameEms = 7;
// How many buttons wide each part is.
constexpr float kButtonsAtLeast = 13;
constexpr float kButtonsForAll = 20;
constexpr float kSceneButtons = 6;
constexpr float kWindowButtons = 2;

/// In the colours of the song's sections, if they are known.
std::optional<float> seek_line(const Panel& panel, const PlayerStatus& player, ImVec2 size) {
  const auto place_of = [&](double seconds) { return saturate(real(seconds / player.length)); };
  const SongMapRef& song = panel.music.song;
  if (!song || song->sections.empty()) return slider("seek", place_of(player.seconds), size);
  std::vector<SliderStretch> stretches;
  for (const SongSection& section : song->sections)
    stretches.push_back({place_of(section.start), place_of(section.end), section_colour(section)});
  stretches.back().to = 1;
  return slider("seek", place_of(player.seconds), size, stretches);
}

/// What is playing, and how far it has come.
void track_line(const Panel& panel, const PlayerStatus& player, float width) {
  const float height = ems(kTrackLineEms);
  const Box line{moved(ImGui::GetCursorScreenPos(), ems(0.45F), 0), {width - ems(0.9F), height}};
  const std::string title = track_title(player.artist, player.title);
  const bool seekable = player.length > 0;
  const float title_width =
      seekable ? std::min(text_width(title) + ems(0.6F), 0.45F * width) : line.size.x;
  ImGui::SetCursorScreenPos(line.corner);
  ImGui::InvisibleButton("title", {std::max(title_width, 1.0F), height});
  draw_text(title, last_item(), kInk);
  tooltip(player.program.empty() ? title : title + "\nPlaying in " + player.program);
  if (!seekable) return;

  const std::string length = " / " + clock_time(player.length);
  const float time_width = ems(0.56F * real(2 * length.size() - 4));
  ImGui::SameLine();
  const auto held = seek_line(panel, player, {line.size.x - title_width - time_width, height});
  const double seconds = held ? *held * player.length : player.seconds;
  if (ImGui::IsItemDeactivated()) panel.send(SeekTo{seconds});
  draw_text(clock_time(seconds) + length, line, kFaint, 1);
}

/// A button for each mood that fits, and one for the track's lyrics.
void mood_line(const Panel& panel, PanelState& state, float width) {
  const Box line{ImGui::GetCursorScreenPos(), {width, ems(kMoodLineEms)}};
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ems(0.6F), ems(0.15F)});
  const float lyrics_width = panel.music.has_lyrics ? ems(5.6F) : 0;
  float left = ems(0.35F);
  for (const MoodChoice& mood : mood_choices(panel)) {
    const float own = std::min(text_width(mood.title), ems(9)) + ems(1.6F);
    if (left + own > width - lyrics_width - ems(2.3F)) break;
    ImGui::SetCursorScreenPos(moved(line.corner, left, ems(0.2F)));
    if (button(Icon::kBlank, mood.title, own, mood.is_on)) panel.send(mood.request);
    tooltip(mood.is_on                 ? "Leave this mood"
            : mood.description.empty() ? "A mood of yours"
                                       : mood.description);
    left += own + ems(0.3F);
  }
  ImGui::SetCursorScreenPos(moved(line.corner, left, ems(0.2F)));
  if (icon_button("new mood", Icon::kAdd, ImGui::GetFrameHeight(), kFaint)) {
    state.tab = Tab::kScenes;
    if (!state.draft) state.draft = {{.shuffled = true, .mood = mood_now(panel.settings)}};
    if (!panel.settings.window.desk) panel.send(set(kSetting.window.panels, true));
  }
  tooltip("Make a mood of your own");
  if (panel.music.has_lyrics) {
    ImGui::SetCursorScreenPos(moved(line.at(1, 0), -lyrics_width - ems(0.35F), ems(0.2F)));
    request_button(panel, Icon::kLyrics, "Lyrics", toggle(kSetting.lyrics.on), lyrics_width,
                   panel.settings.lyrics.on);
  }
  ImGui::PopStyleVar();
  ImGui::SetCursorScreenPos(line.at(0, 1));
}

/// For as long as it is off.
void limiter_line(const Panel& panel, float width) {
  const float height = ems(kTrackLineEms);
  const Box line{ImGui::GetCursorScreenPos(), {width, height}};
  const float button_width = ems(5.5F);
  draw_icon(Icon::kWarning, {line.corner, {ems(kButtonEms), height}}, kAlarm);
  draw_text("The flash limiter is off",
            {moved(line.corner, ems(kButtonEms), 0),
             moved(line.size, -ems(kButtonEms) - button_width, 0)},
            kAlarm);
  ImGui::SetCursorScreenPos(moved(line.at(1, 0), -button_width, 0));
  if (button(Icon::kBlank, "Turn it on", button_width, true))
    panel.send(set(kSetting.flash_limit, true));
  ImGui::SetCursorScreenPos(line.at(0, 1));
}

/// Opens a popup above the last item if that was `clicked`. Says whether it is open.
bool begin_popup_above(const char* id, bool clicked) {
  if (clicked) ImGui::OpenPopup(id);
  const Box opener = last_item();
  const ImVec2 anchor = moved(opener.at(0.5F, 0), 0, -ems(0.5F));
  ImGui::SetNextWindowPos(anchor, ImGuiCond_Always, {anchor.x / ImGui::GetIO().DisplaySize.x, 1});
  if (!ImGui::BeginPopup(id)) return false;
  // An open popup would swallow the click on another button, so moving to one closes it.
  const ImVec2 mouse = ImGui::GetMousePos();
  if (mouse.y > opener.corner.y && std::abs(mouse.x - anchor.x) > 0.75F * opener.size.x)
    ImGui::CloseCurrentPopup();
  return true;
}

/// Says whether it was clicked.
bool bar_button(const Panel& panel, float side, Icon icon, const Request& request, const char* help,
                bool lit = false) {
  const bool clicked = icon_button(help, icon, side, lit ? kAccent : kInk);
  bind_to(panel, clicked, request, help);
  ImGui::SameLine(0, 0);
  return clicked;
}

void transport_buttons(const Panel& panel, float side) {
  const std::optional<PlayerStatus>& player = panel.music.player;
  const bool clicked = icon_button("open", Icon::kFolder, side);
  tooltip("Open music", panel.key_for(FileChoice::kFiles));
  if (begin_popup_above("open menu", clicked)) {
    open_items(panel);
    ImGui::EndPopup();
  }
  ImGui::SameLine(0, 0);
  if (!player) return;
  bar_button(panel, side, Icon::kPreviousTrack, PlayerAction::kPreviousTrack, "Previous track");
  bar_button(panel, side, player->playing ? Icon::kPause : Icon::kPlay, PlayerAction::kTogglePause,
             player->playing ? "Pause" : "Play");
  bar_button(panel, side, Icon::kNextTrack, PlayerAction::kNextTrack, "Next track");
}

void scene_buttons(const Panel& panel, float side, float name_width) {
  const Scene& scene = *panel.show.scene;
  const bool starred = rating_of(panel.show.ratings, scene.name) == Rating::kStarred;
  const bool held = !panel.settings.director.on;
  bar_button(panel, side, Icon::kLeft, Action::kPreviousScene, "Previous scene");
  ImGui::Dummy({name_width, side});
  const SceneRef& coming = panel.show.coming;
  draw_text(coming ? coming->title() + "…" : scene.title(), last_item(), coming ? kAccent : kInk,
            0.5F);
  ImGui::SameLine(0, 0);
  bar_button(panel, side, Icon::kRight, Action::kNextScene, "Next scene");
  bar_button(panel, side, Icon::kHold, toggle(kSetting.director.on),
             held ? "Let scenes change again" : "Hold this scene", held);
  bar_button(panel, side, starred ? Icon::kStar : Icon::kStarOutline, Action::kStar,
             starred ? "Take the star away" : "Star it, to see it more often", starred);

  const bool clicked = icon_button("flame", Icon::kFlame, side);
  tooltip("Which way it burns", "Shift+arrows");
  if (begin_popup_above("flame pad", clicked)) {
    flame_pad(panel, ems(4.5F), ems(11));
    if (button(Icon::kReset, "As the scene has it", ems(15.3F)))
      panel.send(set(kSetting.look.flame.mode, panel.defaults.look.flame.mode));
    ImGui::EndPopup();
  }
  ImGui::SameLine(0, 0);
  bar_button(panel, side, Icon::kCalm, toggle(kSetting.master.calm), "Calm: a slow, gentle show",
             panel.settings.master.calm);
}

void window_buttons(const Panel& panel, float side) {
  const WindowSettings& window = panel.settings.window;
  if (!window.desk)
    bar_button(panel, side, Icon::kPanels, toggle(kSetting.window.panels), "Panels", window.panels);
  const bool clicked = bar_button(
      panel, side, window.fullscreen ? Icon::kWindowed : Icon::kFullScreen,
      toggle(kSetting.window.fullscreen), window.fullscreen ? "Leave full screen" : "Full screen");
  if (clicked && !window.fullscreen) panel.send(set(kSetting.window.panels, false));
}

}  // namespace

float Bar::draw(const Panel& panel, PanelState& state, const Box& room, bool wanted) {
  constexpr float kFadeSeconds = 0.25F;
  const float fade = ImGui::GetIO().DeltaTime / kFadeSeconds;
  opacity_ = saturate(opacity_ + (wanted || in_use_ ? 2 * fade : -fade));
  if (opacity_ == 0) return 0;

  const std::optional<PlayerStatus>& player = panel.music.player;
  const float margin = ems(0.5F);
  const ImVec2 padding{ems(0.4F), ems(0.25F)};
  const float width = std::clamp(room.size.x - 2 * (margin + padding.x), ems(4), ems(52));
  side_ = std::floor(std::min(ems(kButtonEms), width / kButtonsAtLeast));
  const int lines = (player ? 1 : 0) + (panel.settings.flash_limit ? 0 : 1);
  const bool has_moods = room.size.y > ems(14);
  const ImVec2 size{width + 2 * padding.x, side_ + real(lines) * ems(kTrackLineEms) +
                                               (has_moods ? ems(kMoodLineEms) : 0) + 2 * padding.y};

  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, opacity_);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::SetNextWindowBgAlpha(0.9F);
  begin_fixed("bar", {moved(room.at(0.5F, 1), -size.x / 2, -size.y - margin), size},
              ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar();
  if (!panel.settings.flash_limit) limiter_line(panel, width);
  if (has_moods) mood_line(panel, state, width);
  if (player) track_line(panel, *player, width);
  ImGui::SetCursorPos({padding.x, size.y - padding.y - side_});
  draw_buttons(panel, width);
  note_mouse();
  ImGui::End();
  ImGui::PopStyleVar();
  return size.y + margin;
}

/// A mouse that was only left lying on the bar does not keep it up all night.
void Bar::note_mouse() {
  constexpr float kPatienceSeconds = 8;
  const ImGuiIO& io = ImGui::GetIO();
  const bool stirs = io.MouseDelta.x != 0 || io.MouseDelta.y != 0 || ImGui::IsAnyMouseDown();
  still_seconds_ = stirs ? 0 : still_seconds_ + io.DeltaTime;
  in_use_ = still_seconds_ < kPatienceSeconds &&
            ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
}

/// Music on the left, the scene in the middle, the window on the right.
void Bar::draw_buttons(const Panel& panel, float width) const {
  const float left = ImGui::GetCursorPosX();
  const bool roomy = width >= kButtonsForAll * side_;
  const std::optional<PlayerStatus>& player = panel.music.player;
  transport_buttons(panel, side_);
  if (player && roomy) {
    if (icon_button("shuffle", Icon::kShuffle, side_, player->shuffle ? kAccent : kInk))
      panel.send(SetShuffle{!player->shuffle});
    tooltip("Shuffle");
    ImGui::SameLine(0, 0);
  }
  if (player && player->has_volume) draw_volume(panel, *player, roomy);

  const float window_at = left + width - (panel.settings.window.desk ? 1 : kWindowButtons) * side_;
  const float spare = window_at - ImGui::GetCursorPosX() - kSceneButtons * side_;
  const float name_width = spare > ems(4) ? std::min(ems(kSceneNameEms), spare - ems(1)) : 0;
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + (spare - name_width) / 2);
  scene_buttons(panel, side_, name_width);
  ImGui::SetCursorPosX(window_at);
  window_buttons(panel, side_);
}

void Bar::draw_volume(const Panel& panel, const PlayerStatus& player, bool with_slider) const {
  const bool muted = player.volume == 0;
  bar_button(panel, side_, muted ? Icon::kMuted : Icon::kVolume, PlayerAction::kToggleMute,
             muted ? "Unmute" : "Mute");
  if (!with_slider) return;
  volume_slider(panel, player, {2.5F * side_, side_});
  ImGui::SameLine(0, 0);
}

}  // namespace emberscope
