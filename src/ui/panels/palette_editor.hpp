#pragma once

#include "emberscope/stages/gradient.hpp"
#include "ui/controls/panel.hpp"

namespace emberscope {

/// Its name; empty if none shows.
std::string_view second_palette_in_use(const Settings& settings);

/// Edits the scene's palette as a few colour stops. Each change shows at once, and can be undone.
class PaletteEditor {
 public:
  /// Takes the whole panel. Says whether to go on.
  bool draw(const Panel& panel);

 private:
  void follow(const PaletteRef& showing);
  void strip();
  void handle(std::size_t index, const Box& strip);
  void stop_controls();
  void sources(const Panel& panel);
  void paste(const Panel& panel);
  bool last_row(const Panel& panel);

  Gradient stops_;
  std::size_t chosen_ = 0;
  PaletteRef seen_;
  std::vector<PaletteRef> sent_;  ///< Sent, and not yet showing.
  std::string name_;
  std::string problem_;
};

}  // namespace emberscope
