#include "emberscope/model/settings/setting.hpp"

#include <stdexcept>

#include "emberscope/base/text.hpp"
#include "emberscope/model/settings/settings.hpp"

namespace emberscope {
namespace {

// `locate` only takes an address, so it may be given settings that are not to be written.
Place place_in(const ShowSettings& settings, const Setting& setting) {
  return std::get<Setting::InShow>(setting.locate)(const_cast<ShowSettings&>(settings));
}

Place place_in(const ProgramSettings& settings, const Setting& setting) {
  return std::get<Setting::InProgram>(setting.locate)(const_cast<ProgramSettings&>(settings));
}

Place place_in(const Settings& settings, const Setting& setting) {
  const ShowSettings& show = settings;
  const ProgramSettings& program = settings;
  return setting.of_show() ? place_in(show, setting) : place_in(program, setting);
}

Value value_in(Place place) {
  return std::visit([](const auto* member) { return Value{*member}; }, place);
}

void assign(Place place, const Value& value) {
  std::visit([&]<typename Type>(Type* member) { *member = std::get<Type>(value); }, place);
}

}  // namespace

const Settings kSetting;

std::string Setting::title() const {
  if (!own_title.empty()) return std::string{own_title};
  if (label() == "mode" || label() == "name" || label() == "on") return std::string{group()};
  if (group() == "window" || group() == "show" || group() == "master" || group() == "finish")
    return std::string{label()};
  return std::string{group()} + ' ' + std::string{label()};
}

Value Setting::get(const ShowSettings& settings) const {
  return value_in(place_in(settings, *this));
}

Value Setting::get(const ProgramSettings& settings) const {
  return value_in(place_in(settings, *this));
}

Value Setting::get(const Settings& settings) const { return value_in(place_in(settings, *this)); }

void Setting::set(ShowSettings& settings, const Value& value) const {
  assign(place_in(settings, *this), value);
}

void Setting::set(ProgramSettings& settings, const Value& value) const {
  assign(place_in(settings, *this), value);
}

Value Setting::blank() const { return get(kSetting); }

const Setting& find_setting(std::string_view key) {
  return setting_table()[index_by_name("setting", key, setting_table(), &Setting::key)];
}

const Setting& row_at(Place place) {
  for (const Setting& setting : setting_table()) {
    if (place_in(kSetting, setting) == place) return setting;
  }
  throw std::logic_error("a setting is named by something other than a member of kSetting");
}

}  // namespace emberscope
