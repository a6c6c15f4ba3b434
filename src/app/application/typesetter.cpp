#include "app/application/typesetter.hpp"

#include "emberscope/files/pictures/typeset.hpp"

namespace emberscope {

void Typesetter::note(const Change& change) {
  const auto* made = std::get_if<SettingChange>(&change.what);
  // What the program sets has been drawn.
  if (made == nullptr || change.origin == Origin::kProgram) return;
  const Value& value = made->after;
  if (std::holds_alternative<StampRef>(value)) ++counts_[&row_of(kSetting.message.text)];
  if (std::holds_alternative<Words>(value) || std::holds_alternative<Caption>(value) ||
      std::holds_alternative<MessageList>(value))
    draw({made->setting, value});
  for (const Set& words : words_styled_by(*made->setting, settings_)) draw(words);
}

void Typesetter::draw(const Set& words) {
  const std::uint64_t number = ++counts_[words.setting];
  drawing_.start([this, number, settings = settings_, command = Command{words}]() mutable {
    typeset_words(command, settings);
    return [this, number, command] {
      if (counts_[std::get<Set>(command).setting] == number)
        follow_ups_.push_back({Origin::kProgram, {command}});
    };
  });
}

}  // namespace emberscope
