#include "app/command_line/reference.hpp"

#include <fmt/format.h>

#include "app/command_line/command_line.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/files/library/library_files.hpp"
#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

struct Section {
  std::string title;
  std::string introduction;
  std::vector<Listed> rows;
};

Section settings_section(std::string title, std::string introduction, SavedWith saved_with) {
  const Settings defaults{{.look = built_in_library().plain_look()}, {}};
  Section section{std::move(title), std::move(introduction), {}};
  for (const Setting& setting : setting_table()) {
    if (setting.saved_with != saved_with) continue;
    const std::string value = to_text(setting, setting.get(defaults));
    section.rows.push_back(
        {std::string{setting.key},
         fmt::format("{}. Takes {}; {} at first.", setting.help, accepted_values(setting),
                     value.empty() ? "empty" : value)});
  }
  return section;
}

Section choices_section(std::string title, std::string introduction, const Setting& setting) {
  Section section{std::move(title), std::move(introduction), {}};
  for (const auto& [name, description] : setting.choices) {
    section.rows.push_back({std::string{name}, std::string{description}});
  }
  return section;
}

Section formula_section() {
  Section section{
      "Formulas",
      "Besides these, a formula knows each signal, + - * / ^, comparisons, && || and ? :.",
      {}};
  const auto add = [&](std::span<const Entry> entries, std::string_view where) {
    for (const auto& [name, description] : entries)
      section.rows.push_back({std::string{name}, fmt::format("{}{}", description, where)});
  };
  add(point_names(FormulaKind::kWarp), " (warps)");
  add(point_names(FormulaKind::kWave), " (waves)");
  add(common_names(), "");
  add(formula_functions(), "");
  return section;
}

std::vector<Section> sections() {
  std::vector<Section> all;
  for (Usage& usage : usages())
    all.push_back({usage.synopsis, usage.description, std::move(usage.options)});
  all.insert(
      all.end(),
      {
          {"Exit status",
           "A failure prints one line that names the file, line or option, and the cause.",
           {{"0", "Success, also when SIGINT or SIGTERM ends a live show"},
            {"1", "Any failure but wrong usage"},
            {"2", "Wrong usage"}}},
          {"Keys",
           "Digits go by their place on the keyboard, and so do letters on layouts that are not "
           "Latin.",
           built_in_list("keys")},
          {"Commands", "The words of cue files, key bindings and MIDI mappings.",
           built_in_list("commands")},
          settings_section("Settings that scenes hold",
                           "The first values are those of a scene file that leaves them out.",
                           SavedWith::kScene),
          settings_section("Settings that are saved",
                           "A change made while the show runs is saved; --set is for one run.",
                           SavedWith::kUser),
          settings_section("Settings that are not saved", "These start afresh at each launch.",
                           SavedWith::kNothing),
          {"Signals", "What a scene can tie a numeric setting to.", built_in_list("signals")},
          formula_section(),
          choices_section("Flames", "For flame.mode.", row_of(kSetting.look.flame.mode)),
          choices_section("Warps", "For warp.mode.", row_of(kSetting.look.warp.mode)),
          choices_section("Waves", "For wave.mode and wave2.mode.",
                          row_of(kSetting.look.wave.mode)),
          choices_section("Heat tables", "For wave.table and wave2.table.",
                          row_of(kSetting.look.wave.pen.table)),
          choices_section("Edges", "For edge.mode.", row_of(kSetting.look.edge.mode)),
          choices_section("Palette layouts", "For palette.layout.",
                          row_of(kSetting.look.palette.layout)),
          choices_section("Transitions", "For change.style.", row_of(kSetting.change_style)),
          choices_section("Waits", "For change.wait.", row_of(kSetting.change_wait)),
          choices_section("Mirrors", "For mirror.mode.", row_of(kSetting.look.mirror)),
          choices_section("Snare marks", "For drums.snare.", row_of(kSetting.look.drums.snare)),
          choices_section("Cymbal marks", "For drums.hat.", row_of(kSetting.look.drums.hat)),
          choices_section("Reactions", "For reaction.mode.", row_of(kSetting.look.reaction.mode)),
          choices_section("Copies", "For copies.mode.", row_of(kSetting.look.copies.mode)),
          choices_section("Views", "For view.mode.", row_of(kSetting.look.view.mode)),
          choices_section("Materials", "For material.mode.", row_of(kSetting.look.material.mode)),
          choices_section("Grounds", "For ground.mode.", row_of(kSetting.look.ground.mode)),
          {"Palettes", "For palette.name.", built_in_list("palettes")},
          {"Scenes", "For --scene.", built_in_list("scenes")},
          {"Set lists", "For director.set.", built_in_list("sets")},
      });
  return all;
}

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) escaped += letter == '-' ? "\\-" : std::string{letter};
  return escaped;
}

}  // namespace

std::string markdown_reference() {
  std::string page =
      "# Reference\n\n`emberscope reference markdown` prints this page from the program's own "
      "tables.\n";
  for (const Section& section : sections()) {
    page += fmt::format("\n## {}\n\n{}\n\n| Name | Meaning |\n|---|---|\n", section.title,
                        section.introduction);
    for (const auto& [name, description] : section.rows)
      page += fmt::format("| `{}` | {} |\n", name, description);
  }
  return page;
}

std::string man_page() {
  std::string page =
      ".TH EMBERSCOPE 1\n.SH NAME\nemberscope \\- music visualizer that sets your music on fire\n";
  for (const Section& section : sections()) {
    page += fmt::format(".SH \"{}\"\n{}\n", roff(section.title), roff(section.introduction));
    for (const auto& [name, description] : section.rows)
      page += fmt::format(".TP\n.B \"{}\"\n{}\n", roff(name), roff(description));
  }
  return page;
}

void run_reference(std::string_view format) {
  if (format != "markdown" && format != "man")
    throw UsageError("reference: takes markdown or man, not '{}'", excerpt(format));
  fmt::print("{}", format == "man" ? man_page() : markdown_reference());
}

}  // namespace emberscope
