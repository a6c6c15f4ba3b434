#pragma once

#include <initializer_list>

#include "ui/controls/panel.hpp"

namespace emberscope {

constexpr float kLabelEms = 8.6F;

struct SettingRow {
  /// `member` is one of kSetting's.
  template <SettingType Type>
  SettingRow(const Type& member, std::string_view its_label, std::string_view its_unit = {},
             std::string_view its_zero = {})
      : setting(row_of(member)), label(its_label), unit(its_unit), zero(its_zero) {}

  const Setting& setting;
  std::string_view label;
  /// Without one, a range that ends at 1 is shown in percent. With "°", turns are shown in degrees.
  std::string_view unit;
  std::string_view zero;  ///< What 0 is called, if it is more than a number.
};

/// For each, its label, the control that suits it and, once it is changed, a button that resets it.
void setting_rows(const Panel& panel, std::initializer_list<SettingRow> rows);

/// At the end of the last item's line, if the setting has been changed.
void reset_button(const Panel& panel, const Setting& setting);

/// Starts a row of the same shape. Gives the width that its control may have.
float row_label(std::string_view label);
/// Of so much room beside a label, what the reset button leaves.
float control_width(float room);

}  // namespace emberscope
