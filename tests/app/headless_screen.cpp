#include "app/headless_screen.hpp"

namespace emberscope {

void HeadlessScreen::show(const Snapshot& now, const Pictures& pictures) {
  if (hidden) return;
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {real(size_.width), real(size_.height)};
  io.DeltaTime = kTickSeconds;
  if (gui_.prepare(size_, 1)) io.Fonts->Build();

  // Each of these is a show of its own, which takes the sanitizers long.
  Pictures without_thumbnails = pictures;
  without_thumbnails.thumbnail = [](const SceneRef&) { return nullptr; };
  without_thumbnails.sample = [](const Setting&, Mode) { return nullptr; };
  const auto fitted = [&](Size area) {
    const Size own = now.show.size;
    const float scale =
        std::min(real(area.width) / real(own.width), real(area.height) / real(own.height));
    return Box{{}, {scale * real(own.width), scale * real(own.height)}};
  };
  const std::array<std::string, 2> displays{"0: Laptop", "1: Projector"};
  ImGui::NewFrame();
  gestures_.emplace_back(screen_.draw(now, without_thumbnails, {presence, displays, fitted}));
  ImGui::Render();
}

std::optional<Box> HeadlessScreen::find(std::string_view path) const {
  for (const Gui::Label& label : gui_.labels()) {
    if (label.text == path && label.in_sight) return label.box;
    if (path.starts_with(label.text + '/')) path.remove_prefix(label.text.size() + 1);
  }
  return std::nullopt;
}

std::string HeadlessScreen::words() const {
  std::string words;
  for (const Gui::Label& label : gui_.labels()) words += label.in_sight ? label.text + '\n' : "";
  return words;
}

}  // namespace emberscope
