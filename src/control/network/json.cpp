#include "emberscope/control/network/json.hpp"

#include <cjson/cJSON.h>

#include <mutex>

#include "emberscope/base/handle.hpp"
#include "emberscope/platform/encoding.hpp"

namespace emberscope {

Json::Json(cJSON* owned) : value_(owned, cJSON_Delete) {}
Json::Json(bool value) : Json(cJSON_CreateBool(value ? 1 : 0)) {}
Json::Json(double number) : Json(cJSON_CreateNumber(number)) {}
Json::Json(const std::string& text) : Json(cJSON_CreateString(platform::as_utf8(text).c_str())) {}

Json Json::null() { return Json{cJSON_CreateNull()}; }

Json Json::object(std::initializer_list<Member> members) {
  Json made{cJSON_CreateObject()};
  for (const auto& [name, value] : members)
    cJSON_AddItemToObject(made.value_.get(), name, cJSON_Duplicate(value.value_.get(), 1));
  return made;
}

Json Json::array(const std::vector<Json>& items) {
  Json made{cJSON_CreateArray()};
  for (const Json& item : items)
    cJSON_AddItemToArray(made.value_.get(), cJSON_Duplicate(item.value_.get(), 1));
  return made;
}

Json Json::parse(std::string_view text) {
  static std::mutex one_at_a_time;  // The library notes the place of a fault in a global.
  const std::scoped_lock lock{one_at_a_time};
  cJSON* parsed = cJSON_ParseWithLength(text.data(), text.size());
  return parsed != nullptr ? Json{parsed} : null();
}

std::string Json::printed() const {
  return Handle<char, cJSON_free>{cJSON_PrintUnformatted(value_.get())}.get();
}

Json Json::part(cJSON* inner) const {
  Json found = null();
  if (inner != nullptr) found.value_ = {value_, inner};
  return found;
}

Json Json::operator[](std::string_view member) const {
  return part(cJSON_GetObjectItemCaseSensitive(value_.get(), std::string{member}.c_str()));
}

std::vector<Json> Json::items() const {
  std::vector<Json> found;
  for (cJSON* item = value_->child; item != nullptr; item = item->next) found.push_back(part(item));
  return found;
}

std::string Json::text() const {
  const char* letters = cJSON_GetStringValue(value_.get());
  return letters != nullptr ? platform::as_utf8(letters) : "";
}

double Json::number() const { return cJSON_IsNumber(value_.get()) != 0 ? value_->valuedouble : 0; }

bool Json::is_true() const { return cJSON_IsTrue(value_.get()) != 0; }

}  // namespace emberscope
