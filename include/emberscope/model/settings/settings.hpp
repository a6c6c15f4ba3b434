#pragma once

#include <type_traits>

#include "emberscope/model/settings/program_settings.hpp"
#include "emberscope/model/settings/setting.hpp"

namespace emberscope {

/// Everything that can be set. settings_table.cpp has a row for each member.
struct Settings : ShowSettings, ProgramSettings {};

/// Every setting at its default. Code names a setting by its member here, as in
/// `kSetting.master.calm`, so that the compiler checks both the name and the type.
extern const Settings kSetting;

template <typename Type>
concept SettingType = std::is_constructible_v<Place, Type*>;

/// `place` lies in kSetting.
const Setting& row_at(Place place);

/// `member` is one of kSetting's.
template <SettingType Type>
const Setting& row_of(const Type& member) {
  return row_at(const_cast<Type*>(&member));
}

}  // namespace emberscope
