#include "emberscope/model/settings/setting.hpp"

#include "emberscope/base/text.hpp"

namespace emberscope {

std::string Setting::title() const {
  if (key == "director.set") return "set list";
  if (label() == "mode" || label() == "name" || label() == "on") return std::string{group()};
  if (group() == "window" || group() == "show" || group() == "master" || group() == "finish")
    return std::string{label()};
  return std::string{group()} + ' ' + std::string{label()};
}

Value Setting::get(const Settings& settings) const {
  // `locate` only takes an address, and nothing is written through it here.
  return std::visit([](const auto* member) { return Value{*member}; },
                    locate(const_cast<Settings&>(settings)));
}

void Setting::set(Settings& settings, const Value& value) const {
  std::visit([&]<typename Type>(Type* member) { *member = std::get<Type>(value); },
             locate(settings));
}

Value Setting::blank() const {
  static const Settings defaults;
  return get(defaults);
}

const Setting& find_setting(std::string_view key) {
  return setting_table()[index_by_name("setting", key, setting_table(), &Setting::key)];
}

}  // namespace emberscope
