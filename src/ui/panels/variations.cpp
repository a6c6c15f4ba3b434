#include "ui/panels/variations.hpp"

#include "emberscope/model/scene/recombine.hpp"

namespace emberscope {
namespace {

constexpr Size kVariationSize{320, 180};
/// In the order of `mutate`'s kinds.
constexpr std::array kWhatVaries{"Another palette", "Another warp", "Another wave",
                                 "Another mirror"};

/// Says whether it was clicked.
bool variation_tile(const Engine& engine, const char* label, float width) {
  const auto picture = std::make_shared<Picture>(kVariationSize);
  engine.paint(picture->view());
  const Box box{ImGui::GetCursorScreenPos(), {width, nearest(width * 9 / 16)}};
  const bool clicked = ImGui::InvisibleButton(label, moved(box.size, 0, ems(1.4F)));
  ImGui::GetWindowDrawList()->AddImage(Gui::current().texture(picture), box.corner, box.end());
  draw_frame(box, false);
  draw_text(label, {box.at(0, 1), {width, ems(1.3F)}}, kFaint, 0, Fonts::Face::kSmall);
  return clicked;
}

}  // namespace

Variations::Variations(const Panel& panel)
    : random_(panel.show.ticks, Stream::kRecombination), ticks_(panel.show.ticks) {
  draw_afresh(panel, panel.show.scene);
}

void Variations::draw_afresh(const Panel& panel, const SceneRef& parent) {
  engines_.clear();
  for (int kind = 0; kind < std::ssize(kWhatVaries); ++kind) {
    const auto scene =
        std::make_shared<const Scene>(mutate(*parent, kind, *panel.show.library, random_));
    engines_.emplace_back(EngineSetup{
        .field = rescaled(panel.pictures.field, kVariationSize),
        .library = std::make_shared<Library>(Library{{scene->look.palette.name}, {scene}})});
  }
}

bool Variations::draw(const Panel& panel) {
  constexpr std::int64_t kMostTicksAFrame = 3;
  const std::int64_t due = panel.show.ticks - std::exchange(ticks_, panel.show.ticks);
  for (Engine& engine : engines_) {
    engine.apply(Action::kKeepScene);
    for (int tick = 0; tick < std::min(due, kMostTicksAFrame); ++tick)
      engine.step(panel.show.audio, {});
  }

  text("Click the one that you like best. The next four are made from it.", kFaint);
  const float width = share_of_line(2);
  SceneRef chosen;
  for (std::size_t i = 0; i < engines_.size(); ++i) {
    if (i % 2 != 0) ImGui::SameLine();
    if (variation_tile(engines_[i], kWhatVaries[i], width))
      chosen = engines_[i].show().edited_scene();
  }
  if (chosen) panel.send(ShowScene{chosen});
  if (button(Icon::kDice, "Four others", width)) chosen = panel.show.scene;
  if (chosen) draw_afresh(panel, chosen);
  ImGui::SameLine();
  return !button(Icon::kBlank, "Done", width, true);
}

}  // namespace emberscope
