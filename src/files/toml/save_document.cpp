#include "files/toml/save_document.hpp"

#include <algorithm>
#include <map>

#include "emberscope/base/text.hpp"
#include "files/toml/toml_text.hpp"

namespace emberscope {
namespace {

/// The same for all the ways in which one key can be written.
std::string plain_key(TomlText::Keys keys) { return lower_case(name_from(dotted(keys))); }

const toml::node* node_at(const toml::table& document, TomlText::Keys keys) {
  const toml::node* node = &document;
  for (const std::string& key : keys)
    node = node != nullptr && node->is_table() ? node->as_table()->get(key) : nullptr;
  return node;
}

/// Whatever their spelling: 1, 1.0 and "1" are read alike.
bool read_alike(const toml::node& one, const toml::node& other) {
  const bool plain = !one.is_array() && !other.is_array();
  const auto text = [&](const toml::node& node) {
    return plain && (node.is_string() || node.is_number() || node.is_boolean())
               ? text_of(node)
               : toml_literal(node);
  };
  return text(one) == text(other);
}

/// Takes out the table that has the place of a value.
void make_way_for(TomlText& text, TomlText::Keys keys) {
  std::vector<std::string> spelled;
  const toml::table* table = &text.document();
  for (const std::string& key : keys) {
    const auto found = std::find_if(table->begin(), table->end(), [&](const auto& entry) {
      return same_name(entry.first.str(), key);
    });
    if (found == table->end() || !found->second.is_table()) return;
    spelled.emplace_back(found->first.str());
    table = found->second.as_table();
  }
  text.erase(spelled);
}

bool is_damaged(const Path& path, int newest) {
  try {
    read_document(path, newest);
    return false;
  } catch (const NewerFormat&) {
    throw;
  } catch (const Error&) {
    return true;
  }
}

FileEdit save(const LockedFile& file, toml::table document) {
  const std::string earlier = file.contents().value_or("");
  return file.write(blame("not saved", [&] {
    return text_holding(with_format(std::move(document)), earlier, file.path());
  }));
}

}  // namespace

std::string text_holding(const toml::table& wanted, std::string_view earlier, const Path& file) {
  const toml::table had = parse_document(earlier, file, stated_format(wanted));
  // Values that stand before any table come first, as they must in a new file.
  std::vector<Leaf> goal = leaves_of(wanted);
  std::ranges::stable_partition(goal, [](const Leaf& leaf) { return leaf.keys.size() == 1; });

  std::map<std::string, const toml::node*> missing;
  for (const Leaf& leaf : goal) missing[plain_key(leaf.keys)] = leaf.node;
  const auto values = missing;

  TomlText text{with_plain_line_ends(earlier)};
  blame(file.string(), [&] {
    for (const auto& [keys, node] : leaves_of(had)) {
      // A key that is given twice is changed only where `wanted` has it as it is written.
      const auto alike = values.find(plain_key(keys));
      const bool first = missing.erase(plain_key(keys)) > 0;
      const toml::node* value = node_at(wanted, keys);
      if (value == nullptr && first) value = alike->second;
      if (value == nullptr || value->is_table()) {
        text.erase(keys);
      } else if (!read_alike(*node, *value)) {
        text.replace(keys, *value);
      }
    }
    for (const auto& [keys, node] : goal) {
      if (!missing.contains(plain_key(keys))) continue;
      make_way_for(text, keys);
      text.insert(keys, *node);
    }
  });
  // Nothing is written that would not be read back.
  parse_document(text.text(), file, stated_format(wanted));
  return text.text();
}

void edit_document(const Path& path, const std::function<void(toml::table&)>& edit) {
  const LockedFile file{path};
  save(file, blame("not saved", [&] {
         toml::table document = read_document(path);
         blame(path.string(), [&] { edit(document); });
         return document;
       }));
}

FileEdit replace_document(const LockedFile& file, toml::table document) {
  if (blame("not saved", [&] { return is_damaged(file.path(), stated_format(document)); }))
    file.set_aside(".damaged");
  return save(file, std::move(document));
}

}  // namespace emberscope
