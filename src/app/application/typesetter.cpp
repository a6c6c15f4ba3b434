#include "app/application/typesetter.hpp"

#include "emberscope/files/pictures/typeset.hpp"

namespace emberscope {
namespace {

bool is_drawn(const Value& value) {
  if (const auto* words = std::get_if<Words>(&value)) return words->stamp != nullptr;
  const auto* caption = std::get_if<Caption>(&value);
  return caption == nullptr || caption->lettering != nullptr;
}

}  // namespace

void Typesetter::note(const Change& change) {
  const auto* made = std::get_if<SettingChange>(&change.what);
  if (made == nullptr) return;
  const Value& value = made->after;
  const bool is_message =
      std::holds_alternative<Words>(value) || std::holds_alternative<StampRef>(value);
  if (!is_message && !std::holds_alternative<Caption>(value)) return;
  std::uint64_t* count = is_message ? &messages_ : &captions_;
  const std::uint64_t number = ++*count;
  if (is_drawn(value)) return;

  drawing_.start([this, count, number, command = Command{Set{made->setting, value}}]() mutable {
    typeset_words(command);
    return [this, count, number, command] {
      // Blank words draw nothing.
      if (*count == number && is_drawn(std::get<Set>(command).value))
        follow_ups_.push_back({Origin::kProgram, {command}});
    };
  });
}

}  // namespace emberscope
