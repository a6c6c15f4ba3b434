// The row of a plan's blocks, and the picker that swaps one's scene.

#include <fmt/format.h>

#include "ui/controls/tiles.hpp"
#include "ui/timeline/timeline.hpp"
#include "ui/widgets/section_colours.hpp"

namespace emberscope {
namespace {

/// The middle of the picture, or as many of it side by side as there is room for.
void fill_with_picture(const PictureRef& picture, const Box& box) {
  const float whole_width = box.size.y * real(picture->size.width) / real(picture->size.height);
  const int count = static_cast<int>(std::ceil(box.size.x / whole_width));
  const float margin = (1 - box.size.x / (whole_width * real(count))) / 2;
  for (int tile = 0; tile < count; ++tile) {
    ImGui::GetWindowDrawList()->AddImage(
        Gui::current().texture(picture), box.at(real(tile) / real(count), 0),
        box.at(real(tile + 1) / real(count), 1), {margin, 0}, {1 - margin, 1});
  }
}

void draw_block(const Panel& panel, const PlanBlock& block, const SongSection& section,
                const Box& box) {
  const Box label{box.corner, {box.size.x, ems(1.15F)}};
  const Box picture{label.at(0, 1), moved(box.size, 0, -label.size.y)};
  fill_box(box, kWell, 0);
  fill_box(label, dimmed(section_colour(section)), 0);
  if (box.size.x < ems(0.8F)) return;
  if (const PictureRef thumbnail = panel.pictures.thumbnail(block.shown.scene))
    fill_with_picture(thumbnail, picture);
  draw_text(block.shown.scene->title(),
            {moved(label.corner, ems(0.25F), 0), moved(label.size, -ems(0.35F), 0)}, kInk, 0,
            Fonts::Face::kSmall);
  if (!block.locked) return;
  const Box badge{picture.corner, {std::min(ems(1.2F), box.size.x), ems(1.2F)}};
  fill_box(badge, IM_COL32(0, 0, 0, 190), 0);
  draw_icon(Icon::kLock, {moved(badge.corner, 0, ems(0.15F)), moved(badge.size, 0, -ems(0.3F))},
            kAccent);
}

/// Gives where the edge is while it is dragged.
std::optional<double> edge_handle(const Panel& panel, const ClipMusic& music, const TimeAxis& axis,
                                  std::size_t block) {
  const Plan& plan = *music.planned.plan;
  const Box handle{{axis.x_of(plan.blocks[block].start) - ems(0.3F), axis.box.corner.y},
                   {ems(0.6F), axis.box.size.y}};
  ImGui::SetCursorScreenPos(handle.corner);
  ImGui::InvisibleButton(fmt::format("edge {}", block).c_str(), handle.size);
  Gui::current().note_label(fmt::format("edge {}", block), handle);
  const MoveEdge move{block, axis.seconds_at_mouse()};
  if (ImGui::IsItemDeactivated() && edge_for(plan, move) != plan.blocks[block].start)
    panel.send(EditPlan{music.path, move});
  if (ImGui::IsItemActive() || ImGui::IsItemDeactivated()) return edge_for(plan, move);
  tooltip("Drag to change the scene at another bar");
  return ImGui::IsItemHovered() ? std::optional{plan.blocks[block].start} : std::nullopt;
}

}  // namespace

void Timeline::draw_blocks(const Panel& panel, const ClipMusic& music, const TimeAxis& axis) {
  const Plan& plan = *music.planned.plan;
  const auto box_of = [&](std::size_t block, const std::vector<double>& edges) {
    return axis.box_of({edges[block], edges[block + 1]});
  };
  std::vector<double> edges{0};
  for (std::size_t block = 0; block < plan.blocks.size(); ++block)
    edges.push_back(plan.end_of(block));

  // Of items that overlap, the first takes the click.
  std::optional<double> held_edge;
  for (std::size_t block = 1; block < plan.blocks.size(); ++block) {
    const bool has_room = box_of(block - 1, edges).size.x > 0 && box_of(block, edges).size.x > 0 &&
                          axis.box_of({edges[block - 1], edges[block + 1]}).size.x > ems(2);
    if (const auto edge = has_room ? edge_handle(panel, music, axis, block) : std::nullopt)
      held_edge = edges[block] = *edge;
  }
  for (std::size_t block = 0; block < plan.blocks.size(); ++block) {
    Box box = box_of(block, edges);
    if (box.size.x < 1) continue;
    box.size.x = std::max(box.size.x - 2, 1.0F);
    const PlanBlock& own = plan.blocks[block];
    const SongSection& section = plan.song->sections[own.section];
    draw_block(panel, own, section, box);
    ImGui::SetCursorScreenPos(box.corner);
    const bool clicked = ImGui::InvisibleButton(fmt::format("block {}", block).c_str(), box.size);
    Gui::current().note_label(fmt::format("block {}", block + 1), box);
    if (clicked) play_from(panel, music, own.start);
    const bool opens =
        ImGui::IsItemClicked(ImGuiMouseButton_Right) ||
        (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left));
    if (clicked || opens) chosen_ = block_ = block;
    wants_picker_ |= opens;
    draw_frame(box, block == block_);
    tooltip(fmt::format("{}, for section {} at {}", own.shown.scene->title(), letters_of(section),
                        clock_time(own.start)));
  }
  if (held_edge)
    fill_box(
        {{axis.x_of(*held_edge) - ems(0.17F), axis.box.corner.y}, {ems(0.24F), axis.box.size.y}},
        kInk, 0);
}

void Timeline::draw_scene_picker(const Panel& panel, const ClipMusic& music) {
  if (std::exchange(wants_picker_, false)) ImGui::OpenPopup("scenes");
  // At the right, so that the picture stays in sight.
  const ImVec2 above{ImGui::GetIO().DisplaySize.x - ems(0.4F), ImGui::GetWindowPos().y - ems(0.4F)};
  ImGui::SetNextWindowPos(above, ImGuiCond_Always, {1, 1});
  ImGui::SetNextWindowSize({std::min(ems(34), above.x), std::min(ems(34), above.y - ems(0.4F))});
  if (!ImGui::BeginPopup("scenes")) return;
  const Plan& plan = *music.planned.plan;
  const SceneRef& planned = plan.blocks[block_].shown.scene;
  heading(fmt::format("In place of {}, at {}", planned->title(),
                      clock_time(plan.blocks[block_].start)));
  search_row(search_);
  ImGui::BeginChild("tiles");
  TileGrid grid{4};
  SceneRef picked;
  for (const SceneRef& scene : scenes_found(panel, search_, own_scenes_first(panel.show))) {
    const Box picture = grid.next_picture();
    ImGui::PushID(scene.get());
    draw_tile(panel, scene, scene->title(), picture, scene == planned ? kAccent : kInk);
    if (ImGui::InvisibleButton("pick", tile_size(picture))) picked = scene;
    draw_frame(picture, scene == planned);
    tooltip(scene->description);
    ImGui::PopID();
  }
  ImGui::EndChild();
  if (picked) {
    panel.send(EditPlan{music.path, SwapScene{block_, picked->name}});
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

}  // namespace emberscope
