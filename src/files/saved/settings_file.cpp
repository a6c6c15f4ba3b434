#include "emberscope/files/saved/settings_file.hpp"

#include "emberscope/base/text.hpp"
#include "emberscope/files/library/loader.hpp"
#include "emberscope/model/settings/values.hpp"
#include "files/toml/save_document.hpp"

namespace emberscope {
namespace {

constexpr std::array<std::string_view, 3> kRatingNames{"plain", "starred", "banned"};

Command restoring(std::span<const std::string> keys, const std::string& text,
                  const Lookup& lookup) {
  if (keys.size() == 2 && same_name(keys[0], "ratings")) {
    const Rating rating{
        static_cast<int>(index_by_name("rating", text, kRatingNames, std::identity{}))};
    const SceneRef known = lookup.library.scene(keys[1]);
    return Rate{known ? known->name : keys[1], rating};
  }
  const Setting& setting = find_setting(dotted(keys));
  if (setting.saved_with != SavedWith::kUser)
    throw Error("{} is not kept in this file", setting.key);
  return Set{&setting, parse_value(setting, text, lookup)};
}

}  // namespace

Commands parse_settings(std::string_view text, const Path& file, const Lookup& lookup,
                        Problems& problems) {
  Commands commands;
  attempt(problems, [&] {
    for_each_entry(parse_document(text, file), file, problems, [&](auto keys, const auto& value) {
      commands.push_back(restoring(keys, value, lookup));
    });
  });
  // A mood lies over the host's own values, so it comes after them.
  std::ranges::stable_partition(commands, [](const Command& command) {
    const auto* set = std::get_if<Set>(&command);
    return set == nullptr || set->setting != &row_of(kSetting.director.set);
  });
  return commands;
}

Commands read_settings(const Path& path, const Library& library, Problems& problems) {
  std::string text;
  if (is_present(path)) attempt(problems, [&] { text = read_text(path, kMebibyte); });
  const Loader loader = file_loader(library, path.parent_path());
  return parse_settings(text, path, {library, &loader}, problems);
}

void store_settings(const Path& path, std::span<const Command> changes) {
  edit_document(path, [&](toml::table& document) {
    for (const Command& change : changes) {
      if (const auto* set = std::get_if<Set>(&change)) {
        put_setting(document, *set->setting, set->value);
      } else if (const auto* rate = std::get_if<Rate>(&change)) {
        toml::table& ratings = subtable(document, "ratings");
        erase_key(ratings, rate->scene);
        if (rate->rating == Rating::kPlain) continue;
        ratings.insert(rate->scene, kRatingNames[static_cast<std::size_t>(rate->rating)]);
      }
    }
  });
}

}  // namespace emberscope
