#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

/// `members` are of kSetting.
void style_rows(const Panel& panel, const WordStyle& members) {
  setting_rows(panel,
               {{members.mode, "Style"}, {members.font, "Typeface"}, {members.colour, "Colour"}});
}

void message_rows(const Panel& panel, std::string& entered) {
  MessageList list = panel.settings.message.list;
  const bool submitted = text_box("Words that show, and burn away", entered, free_width());
  const Words words{std::string{cut_to(trimmed(entered), Words::kLongest)}};
  const float half = share_of_line(2);
  ImGui::BeginDisabled(words.text.empty());
  if (button(Icon::kFlame, "Show now", half) || (submitted && !words.text.empty()))
    panel.send(set(kSetting.message.text, words));
  ImGui::SameLine();
  ImGui::BeginDisabled(list.messages.size() == MessageList::kLongest);
  if (button(Icon::kRepeat, "Keep showing", half)) {
    list.messages.push_back(words);
    entered.clear();
  }
  ImGui::EndDisabled();
  ImGui::EndDisabled();
  tooltip("Adds it to the messages that take turns");

  for (int place = 0; place < std::ssize(list.messages); ++place) {
    ImGui::PushID(place);
    if (remove_row(list.messages[place].text)) list.messages.erase(list.messages.begin() + place);
    ImGui::PopID();
  }
  if (list != panel.settings.message.list) panel.send(set(kSetting.message.list, list));
  if (!list.messages.empty()) setting_rows(panel, {{kSetting.message.every, "One every", " s"}});
  if (panel.settings.message.repeat > 0)
    setting_rows(panel, {{kSetting.message.repeat, "The last one every", " s"}});
  style_rows(panel, kSetting.message.style);
  setting_rows(panel, {{kSetting.message.titles, "Tracks' titles too"}});
}

void caption_rows(const Panel& panel, PanelState& state) {
  const std::string& caption = panel.settings.caption.text.text;
  std::string& entered = state.caption;
  if (std::exchange(state.caption_seen, caption) != caption) entered = caption;
  if (text_entry("Words that stay on the screen", "Show", entered))
    panel.send(set(kSetting.caption.text, Caption{std::string{cut_to(entered, Words::kLongest)}}));
  if (caption.empty()) return;
  ImGui::PushID("caption");
  if (remove_row("Drag it on the picture.")) panel.send(set(kSetting.caption.text, Caption{}));
  ImGui::PopID();
  style_rows(panel, kSetting.caption.style);
  setting_rows(panel, {{kSetting.caption.placing.size, "Size"}});
  if (fold("Exact place"))
    setting_rows(panel,
                 {{kSetting.caption.placing.x, "Across"}, {kSetting.caption.placing.y, "Up"}});
}

void lyrics_rows(const Panel& panel) {
  constexpr float kNudgeSeconds = 0.25F;
  setting_rows(panel, {{kSetting.lyrics.on, "Show lyrics"}, {kSetting.lyrics.mode, "Shown as"}});
  if (!panel.music.has_lyrics)
    return text(
        "They come from an .lrc or .srt file beside the track, or from its tags. This one has none "
        "with times.",
        kFaint);
  const Setting& delay = row_of(kSetting.lyrics.delay);
  const float notches = 32 * kNudgeSeconds / (delay.range.most - delay.range.least);
  const float now = panel.settings.lyrics.delay;
  const float width = (row_label(now == 0 ? "Nudge them"
                                          : fmt::format("{:.2g} s {}", std::abs(now),
                                                        now < 0 ? "sooner" : "later")) -
                       ImGui::GetStyle().ItemSpacing.x) /
                      2;
  if (button(Icon::kLeft, "Sooner", width)) panel.send(Step{&delay, -1, notches});
  ImGui::SameLine();
  if (button(Icon::kRight, "Later", width)) panel.send(Step{&delay, 1, notches});
  reset_button(panel, delay);
}

}  // namespace

void words_panel(const Panel& panel, PanelState& state) {
  heading("Messages");
  message_rows(panel, state.message);
  heading("Caption");
  caption_rows(panel, state);
  heading("Lyrics");
  lyrics_rows(panel);
}

}  // namespace emberscope
