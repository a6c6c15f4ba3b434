#include "ui/widgets/gui.hpp"

#include <utility>

#include <imgui_internal.h>

namespace emberscope {
namespace {

/// X11 tells little of a screen's density, so a large window stands in for a dense one.
float scale_for(Size window) {
  const float side = real(std::min(window.width, window.height));
  return side < 600 ? 0.85F : std::max(std::floor(side / 215) / 4, 1.0F);
}

}  // namespace

Gui::Gui(std::span<const FontData> fonts, Textures textures)
    : fonts_(fonts), textures_(std::move(textures)) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
  io.UserData = this;
}

bool Gui::prepare(Size size, float density) {
  const float scale = scale_for(size);
  if (std::exchange(scale_, scale) != scale) apply_theme(scale);
  ImGui::GetIO().FontGlobalScale = 1 / density;
  if (labels_) labels_->clear();
  return fonts_.update(17 * scale * density);
}

void Gui::note_label(std::string_view text, const Box& box) {
  if (!labels_ || text.empty()) return;
  const ImDrawList& drawing = *ImGui::GetWindowDrawList();
  const ImRect shown{drawing.GetClipRectMin(), drawing.GetClipRectMax()};
  labels_->push_back({std::string{text}, box, shown.Contains(box.at(0.5F, 0.5F))});
}

bool has_popup() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

void close_popup() {
  ImGui::ClosePopupToLevel(ImGui::GetCurrentContext()->OpenPopupStack.Size - 1, true);
}

}  // namespace emberscope
