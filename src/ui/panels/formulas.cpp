#include "ui/panels/formulas.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

struct FormulaExample {
  FormulaKind kind;
  Entry entry;
  std::string_view x;
  std::string_view y;
};

// clang-format off
constexpr std::array kFormulaExamples{
    FormulaExample{FormulaKind::kWarp, {"rise", "Upward, swaying from side to side"}, "0.3 * sin(4*y - 2*t)", "0.6"},
    FormulaExample{FormulaKind::kWarp, {"turn", "Round the middle"}, "-y", "x"},
    FormulaExample{FormulaKind::kWarp, {"burst", "Outward on each beat"}, "x * (0.3 + 2*beat)", "y * (0.3 + 2*beat)"},
    FormulaExample{FormulaKind::kWarp, {"rings", "Rings that turn against each other"}, "0.3*x - y * sin(9*r - t)", "0.3*y + x * sin(9*r - t)"},
    FormulaExample{FormulaKind::kWarp, {"breeze", "Wandering air"}, "0.6 * noise(2*x + t, 2*y)", "0.3 + 0.6 * noise(2*x, 2*y - t)"},
    FormulaExample{FormulaKind::kWave, {"line", "The waveform, from side to side"}, "3.6 * u - 1.8", "0.5 * s"},
    FormulaExample{FormulaKind::kWave, {"ring", "The waveform round a circle"}, "(0.5 + 0.2*s) * cos(2*pi*u)", "(0.5 + 0.2*s) * sin(2*pi*u)"},
    FormulaExample{FormulaKind::kWave, {"hills", "The spectrum along the bottom"}, "3.6 * u - 1.8", "f - 1"},
    FormulaExample{FormulaKind::kWave, {"knot", "A figure that folds through itself"}, "0.8 * sin(6*pi*u + t)", "(0.4 + 0.3*bass) * sin(4*pi*u)"},
    FormulaExample{FormulaKind::kWave, {"spiral", "Unwinding from the middle"}, "u * (0.8 + 0.2*f) * cos(18*u - t)", "u * (0.8 + 0.2*f) * sin(18*u - t)"},
};
// clang-format on

Formula formula_of(const Panel& panel, const Setting& setting) {
  return std::get<Formula>(setting.get(panel.settings));
}

/// A function gets a value that this kind of formula knows for each of its arguments.
std::string ready_to_use(std::string_view name, FormulaKind kind) {
  const std::size_t bracket = name.find('(');
  if (bracket == std::string_view::npos) return std::string{name};
  const std::vector arguments(std::ranges::count(name, ',') + 1, point_names(kind).front().name);
  return fmt::format("{}({})", name.substr(0, bracket), fmt::join(arguments, ", "));
}

void examples_list(const Panel& panel, const Setting& x, const Setting& y) {
  const Formula like = formula_of(panel, x);
  for (const FormulaExample& example : kFormulaExamples) {
    if (example.kind != like.kind() ||
        !choice(example.entry.name, example.entry.description, false))
      continue;
    panel.send(Set{&x, like.with_text(example.x)});
    panel.send(Set{&y, like.with_text(example.y)});
  }
}

}  // namespace

void FormulaBoxes::draw(const Panel& panel, const FormulaPair& members) {
  const Setting& x = row_of(members.x);
  const Setting& y = row_of(members.y);
  box(panel, x);
  box(panel, y);
  ImGui::PushID(&x);
  ImGui::Indent(ems(2.2F));
  const float half = share_of_line(2);
  if (begin_picker("Examples", half)) {
    examples_list(panel, x, y);
    ImGui::EndCombo();
  }
  ImGui::SameLine();
  ImGui::PushID("names");
  if (begin_picker("Names", half)) {
    names_list(panel, last_typed_in_ == &y ? y : x);
    ImGui::EndCombo();
  }
  ImGui::PopID();
  for (const Setting* setting : {&x, &y}) {
    const Draft& draft = drafts_[setting];
    if (draft.mistake.empty()) continue;
    text(fmt::format("{}: {}", setting->label(), draft.mistake), kAlarm);
    text("Still showing " + excerpt(draft.last_seen), kFaint);
  }
  ImGui::Unindent(ems(2.2F));
  ImGui::PopID();
}

void FormulaBoxes::box(const Panel& panel, const Setting& setting) {
  Draft& draft = drafts_[&setting];
  const std::string now{formula_of(panel, setting).text()};
  if (std::exchange(draft.last_seen, now) != now &&
      !(last_typed_in_ == &setting && ImGui::GetIO().WantTextInput)) {
    draft = {now, now};
    std::ranges::replace(draft.typed, '\n', ' ');
  }

  ImGui::PushID(&setting);
  ImGui::Dummy({ems(2.2F), ImGui::GetFrameHeight()});
  draw_text(fmt::format("{} =", setting.label()), last_item(),
            draft.mistake.empty() ? kFaint : kAlarm);
  ImGui::SameLine(0, 0);
  text_box("0", draft.typed, free_width());
  if (ImGui::IsItemActive()) last_typed_in_ = &setting;
  if (ImGui::IsItemActive() && text_width(draft.typed) > last_item().size.x - ems(1))
    text_beside(draft.typed);
  if (ImGui::IsItemEdited()) submit(panel, setting);
  tooltip(fmt::format("{}\n\n{}", setting.help, draft.typed));
  ImGui::PopID();
}

void FormulaBoxes::submit(const Panel& panel, const Setting& setting) {
  Draft& draft = drafts_[&setting];
  try {
    const std::string_view typed = trimmed(draft.typed);
    panel.send(Set{&setting, formula_of(panel, setting).with_text(typed.empty() ? "0" : typed)});
    draft.mistake.clear();
  } catch (const Error& error) {
    draft.mistake = error.what();
  }
}

/// A click adds the name to the box.
void FormulaBoxes::names_list(const Panel& panel, const Setting& setting) {
  const auto offer = [&](const Entry& entry) {
    if (!choice(entry.name, entry.description, false)) return;
    std::string& typed = drafts_[&setting].typed;
    const bool awaits_a_value = typed.find_last_of("+-*/^(,?:<>") == typed.find_last_not_of(' ');
    typed +=
        (awaits_a_value ? "" : " + ") + ready_to_use(entry.name, formula_of(panel, setting).kind());
    submit(panel, setting);
  };
  std::ranges::for_each(point_names(formula_of(panel, setting).kind()), offer);
  std::ranges::for_each(common_names(), offer);
  heading("The music");
  std::ranges::for_each(signals(), offer, &Signal::entry);
  heading("Functions, besides + - * / ^ < > and a ? b : c");
  std::ranges::for_each(formula_functions(), offer);
}

}  // namespace emberscope
