#include <fmt/format.h>

#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

constexpr float kQueueRowEms = 1.7F;

void queue_tools(const Panel& panel, QueueSearch& search) {
  const float side = ImGui::GetFrameHeight();
  const std::string before = search.words;
  text_box("Search the queue", search.words, free_width() - 2 * side - ems(0.4F));
  if (search.words != before) search.version.reset();
  ImGui::SameLine(0, ems(0.4F));
  if (icon_button("add", Icon::kAdd, side)) ImGui::OpenPopup("add menu");
  tooltip("Add to the queue");
  if (ImGui::BeginPopup("add menu")) {
    if (menu_item(Icon::kNote, "Add files…")) panel.send(FileChoice::kMoreFiles);
    if (menu_item(Icon::kFolder, "Add a folder…")) panel.send(FileChoice::kAnotherFolder);
    ImGui::EndPopup();
  }
  ImGui::SameLine(0, 0);
  if (icon_button("clear", Icon::kDelete, side)) ImGui::OpenPopup("clear menu");
  tooltip("Empty the queue");
  if (ImGui::BeginPopup("clear menu")) {
    if (menu_item(Icon::kDelete, "Empty the queue")) panel.send(PlayerAction::kClearQueue);
    ImGui::EndPopup();
  }
}

int row_in_queue(const Panel& panel, int track) {
  return static_cast<int>(panel.music.queue->row_of(track));
}

/// Lets the last item be dragged onto another row, and take one.
void drag_row(const Panel& panel, int track) {
  if (ImGui::BeginDragDropSource()) {
    ImGui::SetDragDropPayload("track", &track, sizeof track);
    text((*panel.music.queue)[track].title);
    ImGui::EndDragDropSource();
  }
  if (!ImGui::BeginDragDropTarget()) return;
  if (const ImGuiPayload* dragged = ImGui::AcceptDragDropPayload("track"))
    panel.send(MoveTrack{row_in_queue(panel, *static_cast<const int*>(dragged->Data)),
                         row_in_queue(panel, track)});
  ImGui::EndDragDropTarget();
}

void queue_row(const Panel& panel, int track, float height) {
  const QueuedTrack& entry = (*panel.music.queue)[track];
  const bool current = track == panel.music.queue_track;
  const Box row{ImGui::GetCursorScreenPos(), {free_width(), height}};
  const bool hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                       ImGui::IsMouseHoveringRect(row.corner, row.end());
  if (current || hovered) fill_box(row, current ? kWell : kGlint);

  ImGui::PushID(track);
  if (ImGui::InvisibleButton("row", {std::max(row.size.x - height, 1.0F), height}))
    panel.send(PlayTrack{row_in_queue(panel, track)});
  drag_row(panel, track);
  const Box words{moved(row.corner, ems(0.5F), 0), moved(row.size, -ems(3.8F), 0)};
  const float indent = text_width(entry.title) + ems(0.6F);
  draw_text(entry.title, words, current ? kAccent : kInk);
  draw_text(entry.artist, {moved(words.corner, indent, 0), moved(words.size, -indent, 0)}, kFaint);
  if (hovered) {
    ImGui::SameLine(0, 0);
    if (icon_button("remove", Icon::kClose, height, kFaint))
      panel.send(RemoveTrack{row_in_queue(panel, track)});
    tooltip("Take it off the queue");
  } else if (entry.length > 0) {
    draw_text(clock_time(entry.length), {row.corner, moved(row.size, -ems(0.5F), 0)}, kFaint, 1);
  }
  ImGui::PopID();
}

/// Keeps the playing track in sight, and reaches far rows while one is dragged.
void scroll_queue(const Panel& panel, QueueSearch& search, float row_height) {
  const float height = ImGui::GetWindowHeight();
  const auto current = std::ranges::find(search.found, panel.music.queue_track);
  const bool moved_on = std::exchange(search.followed, panel.music.queue_track) != search.followed;
  if (moved_on && current != search.found.end() && !ImGui::IsWindowHovered())
    ImGui::SetScrollY(row_height * real(current - search.found.begin()) - height / 3);
  if (ImGui::GetDragDropPayload() == nullptr || !ImGui::IsMousePosValid()) return;
  constexpr float kRowsASecond = 12;  // For each row's height that the mouse is past the margin.
  const float y = ImGui::GetMousePos().y - ImGui::GetWindowPos().y;
  const float past = std::min(y - row_height / 2, 0.0F) + std::max(y - height + row_height, 0.0F);
  ImGui::SetScrollY(ImGui::GetScrollY() + past * kRowsASecond * ImGui::GetIO().DeltaTime);
}

}  // namespace

void queue_list(const Panel& panel, QueueSearch& search) {
  const TrackQueue& queue = *panel.music.queue;
  queue_tools(panel, search);
  if (std::exchange(search.version, queue.version()) != queue.version())
    search.found = queue.search(search.words);

  const float row_height = nearest(ems(kQueueRowEms));
  ImGui::BeginChild("queue", {0, -ImGui::GetTextLineHeightWithSpacing()});
  scroll_queue(panel, search, row_height);
  ImGuiListClipper rows;
  rows.Begin(static_cast<int>(search.found.size()), row_height);
  while (rows.Step()) {
    for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
      ImGui::SetCursorPosY(row_height * real(row));
      queue_row(panel, search.found[row], row_height);
    }
  }
  ImGui::EndChild();
  const std::size_t all = queue.order().size();
  text(search.found.size() < all
           ? fmt::format("{} of {} found", search.found.size(), all)
           : fmt::format("{} in all. Click one to play it; drag to move it.", all),
       kFaint);
}

}  // namespace emberscope
