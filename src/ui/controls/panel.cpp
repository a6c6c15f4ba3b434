#include "ui/controls/panel.hpp"

namespace emberscope {

void midi_items(const Panel& panel, const std::string& words) {
  if (menu_item(Icon::kPanels, "Learn a MIDI knob or pad")) panel.send(LearnMidi{words});
  for (const ControlHelp& binding : panel.now.controllers.midi_bindings) {
    if (binding.effect == words && menu_item(Icon::kClose, "Forget " + binding.control))
      forget(panel, binding);
  }
}

void forget(const Panel& panel, const ControlHelp& binding) {
  panel.send(BindMidi{parse_midi_control(binding.control).as_sent(), nullptr});
}

void learnable(const Panel& panel, const std::string& words) {
  ImGui::PushID(words.c_str());
  if (ImGui::BeginPopupContextItem("midi")) {
    midi_items(panel, words);
    ImGui::EndPopup();
  }
  ImGui::PopID();
}

void bind_to(const Panel& panel, bool clicked, const Request& request, std::string_view help) {
  if (clicked) panel.send(request);
  if (ImGui::IsItemHovered())
    tooltip(help.empty() ? describe(request) : help, panel.key_for(request));
  learnable(panel, words_for(request));
}

void request_button(const Panel& panel, Icon icon, std::string_view label, const Request& request,
                    float width, bool lit) {
  bind_to(panel, button(icon, label, width, lit), request, {});
}

void request_item(const Panel& panel, Icon icon, std::string_view label, const Request& request,
                  bool lit) {
  if (menu_item(icon, label, panel.key_for(request), lit)) panel.send(request);
}

void folder_button(const Panel& panel, const Path& file) {
  ImGui::PushID(file.string().c_str());
  if (button(Icon::kFolder, "Show in folder")) panel.send(ShowInFolder{file});
  ImGui::PopID();
}

void picture_rows(const Panel& panel, const ArtworkRef& member, FileChoice purpose) {
  const auto picture = std::get<ArtworkRef>(row_of(member).get(panel.settings));
  if (button(Icon::kImage, picture ? "Choose another picture…" : "Choose a picture…", free_width()))
    panel.send(purpose);
  if (picture && remove_row(Path{picture->name()}.filename().string()))
    panel.send(set(member, ArtworkRef{}));
}

bool remove_row(std::string_view name) {
  ImGui::Dummy({free_width() - ems(6.5F), ImGui::GetFrameHeight()});
  draw_text(name, last_item(), kFaint);
  ImGui::SameLine();
  return button(Icon::kClose, "Remove", free_width());
}

void open_items(const Panel& panel) {
  request_item(panel, Icon::kNote, "Open files…", FileChoice::kFiles);
  request_item(panel, Icon::kFolder, "Open a folder…", FileChoice::kFolder);
}

void volume_slider(const Panel& panel, const PlayerStatus& player, ImVec2 size) {
  if (!player.has_volume) return ImGui::Dummy(size);
  const auto held = slider("volume", player.volume, size);
  if (held && *held != player.volume) panel.send(SetVolume{*held});
  tooltip("Volume", panel.key_for(step_on(kSetting.player.volume)));
  learnable(panel, "set player.volume");
}

void draw_cover(const Panel& panel, const PlayerStatus& player, const Box& box) {
  const std::shared_ptr<const Picture> cover = panel.pictures.cover(player.cover);
  if (!cover) {
    fill_box(box, kWell);
    return draw_icon(Icon::kNote, box, kFaint);
  }
  // One that is not square shows its middle.
  const Vec2 shape = cover->size.corner();
  const float side = std::min(shape.x, shape.y);
  const ImVec2 margin{(1 - side / shape.x) / 2, (1 - side / shape.y) / 2};
  ImGui::GetWindowDrawList()->AddImage(Gui::current().texture(cover), box.corner, box.end(), margin,
                                       {1 - margin.x, 1 - margin.y},
                                       ImGui::GetColorU32(IM_COL32_WHITE));
}

}  // namespace emberscope
