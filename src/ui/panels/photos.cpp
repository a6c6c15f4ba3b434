#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

void slideshow_rows(const Panel& panel) {
  const Path& folder = panel.settings.photos.folder.path;
  request_button(panel, Icon::kFolder,
                 folder.empty() ? "Choose a folder…" : "Choose another folder…",
                 FileChoice::kPhotos, free_width());
  if (folder.empty()) return text("Or drop one on the window.", kFaint);
  ImGui::PushID("photos");
  if (remove_row((folder.has_filename() ? folder : folder.parent_path()).filename().string()))
    panel.send(set(kSetting.photos.folder, Folder{}));
  ImGui::PopID();
  setting_rows(panel, {{kSetting.photos.size, "Frame"},
                       {kSetting.photos.seconds, "Each stays for", " s"},
                       {kSetting.photos.pause, "Between two", " s"}});
  text("Photos that are added to the folder join in.", kFaint);
}

void logo_rows(const Panel& panel) {
  picture_rows(panel, kSetting.logo.image, FileChoice::kLogo);
  if (!panel.settings.logo.image) return;
  setting_rows(panel, {{kSetting.logo.shape, "Shape"},
                       {kSetting.logo.placing.size, "Size"},
                       {kSetting.logo.opacity, "Opacity"},
                       {kSetting.logo.heat, "Flames round it"}});
  text("Drag it on the picture.", kFaint);
  if (fold("Exact place"))
    setting_rows(panel, {{kSetting.logo.placing.x, "Across"}, {kSetting.logo.placing.y, "Up"}});
}

}  // namespace

void photos_panel(const Panel& panel, PanelState& /*state*/) {
  heading("Slideshow");
  slideshow_rows(panel);
  heading("Logo");
  logo_rows(panel);
  heading("When a track starts");
  setting_rows(panel, {{kSetting.message.covers, "Show its cover"}});
}

}  // namespace emberscope
