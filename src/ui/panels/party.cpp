#include "emberscope/base/text.hpp"
#include "ui/panels/panels.hpp"

namespace emberscope {

void party_panel(const Panel& panel, PanelState& state) {
  heading("Director");
  setting_row(panel, "director.on");
  setting_row(panel, "director.wildness", "calm to wild");
  setting_row(panel, "director.stay", "least stay (s)");
  setting_row(panel, "director.favourites", "starred only");
  setting_row(panel, "change.style", "transition");

  heading("Locked against the director");
  setting_group(panel, "lock");

  heading("Words and logos");
  if (text_entry("A message to burn in", "Burn", state.message)) {
    panel.send(set("message.text", Words{std::string{cut_to(state.message, Words::kLongest)}}));
  }
  setting_row(panel, "message.repeat", "repeat (s)");
  setting_row(panel, "message.titles", "track titles");
  text("For a logo, drop a PNG, JPEG or PCX on the window.", kFaint);

  heading("Light");
  setting_row(panel, "flash.limit", "flash limiter");
  setting_row(panel, "show.blackout");
}

}  // namespace emberscope
