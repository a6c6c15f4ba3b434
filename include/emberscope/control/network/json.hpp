#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct cJSON;

namespace emberscope {

/// A JSON value, to write or to read.
class Json {
 public:
  struct Member;

  Json(bool value);
  Json(int number) : Json(static_cast<double>(number)) {}
  Json(double number);
  Json(const std::string& text);
  Json(const char* text) : Json(std::string{text}) {}

  static Json null();
  static Json object(std::initializer_list<Member> members);
  static Json array(const std::vector<Json>& items);
  /// What is no JSON gives null.
  static Json parse(std::string_view text);

  std::string printed() const;

  /// A member or an item that is not there is null, and null reads as empty, 0 or false.
  Json operator[](std::string_view member) const;
  std::vector<Json> items() const;
  std::string text() const;
  double number() const;
  bool is_true() const;

 private:
  explicit Json(cJSON* owned);
  Json part(cJSON* inner) const;

  std::shared_ptr<cJSON> value_;
};

struct Json::Member {
  const char* name;
  Json value;
};

}  // namespace emberscope
