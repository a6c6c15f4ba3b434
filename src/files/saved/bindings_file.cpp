#include "emberscope/files/saved/bindings_file.hpp"

#include "emberscope/base/text.hpp"
#include "files/toml/save_document.hpp"

namespace emberscope {

void parse_bindings(std::string_view text, const Path& file, Problems& problems,
                    const Binder& bind) {
  attempt(problems, [&] {
    for_each_entry(parse_document(text, file), file, problems, [&](auto keys, const auto& words) {
      if (keys.size() != 2 || !same_name(keys[0], "bindings")) {
        throw Error("'{}' is not in the table [bindings]", excerpt(dotted(keys)));
      }
      bind(keys[1], words);
    });
  });
}

void read_bindings(const Path& path, Problems& problems, const Binder& bind) {
  if (!is_present(path)) return;
  attempt(problems, [&] { parse_bindings(read_text(path, kMebibyte), path, problems, bind); });
}

void store_binding(const Path& path, std::string_view trigger, std::string_view words) {
  edit_document(path, [&](toml::table& document) {
    toml::table& bindings = subtable(document, "bindings");
    erase_key(bindings, trigger);
    if (!words.empty()) bindings.insert(trigger, words);
  });
}

}  // namespace emberscope
