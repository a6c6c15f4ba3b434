#include "emberscope/model/settings/values.hpp"
#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

/// `members` are of kSetting.
void placing_frame(const Panel& panel, const char* name, const Placing& members, const Rect& rect,
                   const Box& picture) {
  const float zoom = picture.size.y / real(panel.show.size.height);
  const float margin = ems(0.4F);
  const Box frame{
      moved(picture.corner, zoom * real(rect.left) - margin, zoom * real(rect.top) - margin),
      {zoom * real(rect.size.width) + 2 * margin, zoom * real(rect.size.height) + 2 * margin}};
  // A window of its own, so that the rest of the picture still takes clicks.
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  begin_fixed(name,
              {moved(frame.corner, -margin, -margin), moved(frame.size, 2 * margin, 2 * margin)},
              ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                  ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar(2);
  ImGui::SetCursorScreenPos(frame.corner);
  ImGui::InvisibleButton(name, frame.size);
  Gui::current().note_label(name, frame);
  draw_frame(frame, true);
  tooltip("Drag to move it");

  // Where it was picked up is kept, since the settings lag a frame or more behind the mouse.
  const ImVec2 drag = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0);
  const auto follow = [&](const float& member, float moved_by, float share) {
    const Setting& setting = row_of(member);
    float& start = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID(&setting));
    if (ImGui::IsItemActivated()) start = as_number(setting.get(panel.settings));
    if (!ImGui::IsItemActive() && !ImGui::IsItemDeactivated()) return;
    // It stops with its frame at the picture's edge, unless it was already further out.
    const float furthest = std::max(std::abs(1 - share), std::abs(start));
    const float place = std::clamp(start + moved_by, -furthest, furthest);
    panel.send(Set{&setting, clamped_value(setting, nearest(1000 * place) / 1000)});
  };
  follow(members.x, 2 * drag.x / picture.size.x, frame.size.x / picture.size.x);
  follow(members.y, -2 * drag.y / picture.size.y, frame.size.y / picture.size.y);
  ImGui::End();
}

}  // namespace

void placing_frames(const Panel& panel, const Box& picture) {
  const std::optional<Rect> logo = panel.show.logo;
  const std::optional<Rect> caption = panel.show.caption;
  if (caption) placing_frame(panel, "caption frame", kSetting.caption.placing, *caption, picture);
  if (logo) placing_frame(panel, "logo frame", kSetting.logo.placing, *logo, picture);
}

}  // namespace emberscope
