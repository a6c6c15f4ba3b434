#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "app/command_line/options.hpp"
#include "emberscope/control/keys/chord.hpp"

// A failure is an Error.

namespace emberscope {

void run_live(const ShowOptions& show, const LiveOptions& options);
void run_render(const ShowOptions& show, const RenderOptions& options);
void run_plan(const ShowOptions& options);
void run_measure(const std::string& scene);
void run_list(std::string_view kind);
void run_beats(const std::string& audio, const BeatsOptions& options);
void run_signals(const std::string& audio);
void run_sections(const std::string& audio);
void run_lyrics(const std::string& file);
void run_palette(const std::string& name);

constexpr std::array<std::string_view, 17> kListKinds{
    "flames",  "warps",     "waves",   "mirrors",  "reactions", "copies",
    "views",   "materials", "grounds", "palettes", "scenes",    "sets",
    "sources", "settings",  "keys",    "commands", "signals"};

struct Listed {
  std::string name;
  std::string description;
};

/// The built-in things of one of kListKinds.
std::vector<Listed> built_in_list(std::string_view kind);

}  // namespace emberscope
