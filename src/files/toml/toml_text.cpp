#include "files/toml/toml_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// The library leaves some keys bare that cannot be, such as one with an apostrophe.
std::string key_text(TomlText::Keys keys) {
  const auto is_bare = [](unsigned char letter) {
    return letter < 128 && (std::isalnum(letter) != 0 || letter == '_' || letter == '-');
  };
  std::vector<std::string> parts;
  for (const std::string& key : keys) {
    const bool bare = !key.empty() && std::ranges::all_of(key, is_bare);
    parts.push_back(bare ? key : toml_literal(toml::value{key}));
  }
  return fmt::to_string(fmt::join(parts, "."));
}

bool has_item(const toml::array& array, const toml::node& wanted) {
  return std::ranges::any_of(
      array, [&](const toml::node& item) { return toml_literal(item) == toml_literal(wanted); });
}

/// Whether each item is either where it was, or a new one in the place of another.
bool keeps_its_places(const toml::array& earlier, const toml::array& items) {
  return std::ranges::equal(earlier, items, [&](const toml::node& was, const toml::node& now) {
    return toml_literal(was) == toml_literal(now) || !has_item(earlier, now);
  });
}

}  // namespace

std::string toml_literal(const toml::node& node) {
  std::ostringstream text;
  text << toml::toml_formatter{node, toml::format_flags::allow_unicode_strings |
                                         toml::format_flags::relaxed_float_precision};
  return text.str();
}

TomlText::TomlText(std::string text) : text_(std::move(text)), document_(toml::parse(text_)) {}

void TomlText::replace(Keys keys, const toml::node& value) {
  const auto earlier = [&]() -> const toml::node& {
    return *scope_of(keys).table->get(keys.back());
  };
  const toml::array* items = value.as_array();
  if (items == nullptr || !earlier().is_array()) {
    lift_comments(keys);
    splice(span_of(earlier()), toml_literal(value));
  } else if (keeps_its_places(*earlier().as_array(), *items)) {
    for (std::size_t i = 0; i < items->size(); ++i) {
      const toml::node& item = (*earlier().as_array())[i];
      if (toml_literal(item) != toml_literal((*items)[i]))
        splice(span_of(item), toml_literal((*items)[i]));
    }
  } else {
    splice(span_of(earlier()), commented_array(*earlier().as_array(), *items));
  }
}

void TomlText::erase(Keys keys) {
  const auto find = [&] {
    const toml::table* table = scope_of(keys).table;
    return table != nullptr ? table->get(keys.back()) : nullptr;
  };
  // A table with no header or braces of its own goes with its last value.
  while (find() != nullptr && find()->is_table() && !find()->as_table()->empty()) {
    std::vector inner(keys.begin(), keys.end());
    inner.emplace_back(find()->as_table()->begin()->first.str());
    erase(inner);
  }
  if (find() == nullptr) return;

  lift_comments(keys);
  const Scope scope = scope_of(keys);
  const Span value = span_of(*find());
  if (find()->is_table() && !find()->as_table()->is_inline())
    return erase_lines({line_start(value.begin), text_.find(']', value.begin) + 1});
  const std::size_t key = offset_of(scope.table->find(keys.back())->first.source().begin);
  const Span entry{entry_start(key, scope.braced), value.end};
  scope.braced ? erase_braced(entry) : erase_lines(entry);
}

void TomlText::insert(Keys keys, const toml::node& value) {
  Scope scope{&document_, false};
  std::vector<std::string> path;
  for (; keys.size() > 1; keys = keys.subspan(1)) {
    const auto inner =
        std::find_if(scope.table->begin(), scope.table->end(), [&](const auto& entry) {
          return entry.second.is_table() && same_name(entry.first.str(), keys.front());
        });
    if (inner == scope.table->end()) break;
    path.emplace_back(inner->first.str());
    scope = {inner->second.as_table(), scope.braced || inner->second.as_table()->is_inline()};
  }

  const std::string entry = fmt::format("{} = {}", key_text(keys), toml_literal(value));
  const bool needs_header = path.empty() && keys.size() > 1;
  if (!needs_header && insert_after_last(scope, entry)) return;
  const std::size_t start = path.empty() ? line_start(0) : span_of(*scope.table).begin;
  if (scope.braced) {
    splice({start + 1, start + 1}, entry);
  } else if (path.empty() && !needs_header) {
    splice({start, start}, entry + '\n');
  } else if (!path.empty() && has_header(*scope.table)) {
    splice({line_end(start), line_end(start)}, '\n' + entry);
  } else {
    path.insert(path.end(), keys.begin(), keys.end() - 1);
    splice({text_.size(), text_.size()},
           fmt::format("{}\n[{}]\n{} = {}\n", text_.ends_with('\n') ? "" : "\n", key_text(path),
                       key_text(keys.last(1)), toml_literal(value)));
  }
}

/// The library's columns count letters.
std::size_t TomlText::offset_of(toml::source_position position) const {
  std::size_t at = line_start(0);
  for (unsigned line = 1; line < position.line; ++line) at = text_.find('\n', at) + 1;
  for (unsigned column = 1; column < position.column && at < text_.size(); ++column) {
    do ++at;
    while ((text_[at] & 0xC0) == 0x80);
  }
  return at;
}

TomlText::Span TomlText::span_of(const toml::node& node) const {
  return {offset_of(node.source().begin), offset_of(node.source().end)};
}

std::size_t TomlText::line_start(std::size_t at) const {
  const std::size_t start = at == 0 ? 0 : text_.rfind('\n', at - 1) + 1;
  return start == 0 && text_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : start;
}

std::size_t TomlText::line_end(std::size_t at) const {
  return std::min(text_.find_first_of("\r\n", at), text_.size());
}

/// `key` is the last part of a key that may be dotted.
std::size_t TomlText::entry_start(std::size_t key, bool braced) const {
  return braced ? text_.find_last_of("{,", key - 1) + 1 : line_start(key);
}

bool TomlText::is_in_header(std::size_t at) const {
  return text_[text_.find_first_not_of(" \t", line_start(at))] == '[';
}

/// As opposed to one that only the headers of the tables in it name.
bool TomlText::has_header(const toml::table& table) {
  return std::none_of(table.begin(), table.end(), [&](const auto& entry) {
    return entry.second.source().begin.line == table.source().begin.line;
  });
}

/// Of the last key. Its table is null if there is none.
TomlText::Scope TomlText::scope_of(Keys keys) const {
  Scope scope{&document_, false};
  for (const std::string& key : keys.first(keys.size() - 1)) {
    scope.table = scope.table->get_as<toml::table>(key);
    if (scope.table == nullptr) break;
    scope.braced |= scope.table->is_inline();
  }
  return scope;
}

std::vector<std::vector<std::string>> TomlText::comments_of(const toml::array& array) const {
  std::vector<std::vector<std::string>> comments(array.size() + 1);
  std::size_t from = span_of(array).begin;
  for (std::size_t item = 0; item <= array.size(); ++item) {
    const Span next = item < array.size() ? span_of(array[item]) : Span{span_of(array).end, 0};
    for (std::size_t at = text_.find('#', from); at < next.begin;
         at = text_.find('#', line_end(at))) {
      // One on the line of an item is about that item.
      const bool is_beside = item > 0 && line_start(at) <= from;
      comments[is_beside ? item - 1 : item].push_back(text_.substr(at, line_end(at) - at));
    }
    from = next.end;
  }
  return comments;
}

/// Each comment goes with its item.
std::string TomlText::commented_array(const toml::array& earlier, const toml::array& items) const {
  auto comments = comments_of(earlier);
  if (std::ranges::all_of(comments, &std::vector<std::string>::empty)) return toml_literal(items);
  std::string text = "[\n";
  const auto take = [&](std::vector<std::string>& lines) {
    for (const std::string& line : std::exchange(lines, {})) text += fmt::format("  {}\n", line);
  };
  for (const toml::node& item : items) {
    for (std::size_t i = 0; i < earlier.size(); ++i) {
      if (toml_literal(earlier[i]) == toml_literal(item)) take(comments[i]);
    }
    text += fmt::format("  {},\n", toml_literal(item));
  }
  std::ranges::for_each(comments, take);
  return text + ']';
}

/// Copies those within an array to the lines above it.
void TomlText::lift_comments(Keys keys) {
  const auto* array = scope_of(keys).table->get_as<toml::array>(keys.back());
  if (array == nullptr) return;
  std::string lines;
  for (const std::vector<std::string>& comments : comments_of(*array)) {
    for (const std::string& comment : comments) lines += comment + '\n';
  }
  const std::size_t start = line_start(span_of(*array).begin);
  splice({start, start}, lines);
}

void TomlText::erase_lines(Span span) {
  const std::size_t next_line = std::min(text_.find('\n', span.end), text_.size() - 1) + 1;
  splice({span.begin, std::min(text_.find('#', span.end), next_line)}, "");
}

/// With one of its commas.
void TomlText::erase_braced(Span span) {
  const std::size_t next = text_.find_first_not_of(" \t", span.end);
  if (text_[next] == ',') {
    span.end = next + 1;
  } else if (text_[span.begin - 1] == ',') {
    --span.begin;
  }
  splice(span, "");
}

/// Written as that one is: with its indent, and any dotted keys that lead to the table. Says
/// whether the table has a value to follow.
bool TomlText::insert_after_last(Scope scope, const std::string& entry) {
  const auto place_of = [&](const auto& inner) { return offset_of(inner.first.source().begin); };
  const toml::node* last = nullptr;
  std::size_t key = 0;
  for (const auto& inner : *scope.table) {
    if (place_of(inner) < key || is_in_header(place_of(inner))) continue;
    key = place_of(inner);
    last = &inner.second;
  }
  if (last == nullptr) return false;
  while (last->is_table() && !last->as_table()->is_inline()) {
    const toml::table& dotted = *last->as_table();
    for (const auto& inner : dotted) {
      if (last == &dotted || inner.second.source().begin < last->source().begin)
        last = &inner.second;
    }
  }
  const std::size_t start = entry_start(key, scope.braced);
  const std::string lead = text_.substr(start, key - start);
  const std::size_t end = scope.braced ? span_of(*last).end : line_end(span_of(*last).end);
  splice({end, end}, (scope.braced ? ',' : '\n') + lead + entry);
  return true;
}

/// New lines end as the text's others do.
void TomlText::splice(Span span, const std::string& with) {
  const bool has_crlf = text_.find("\r\n") != std::string::npos;
  std::string added;
  for (const char letter : with) added += letter == '\n' && has_crlf ? "\r\n" : std::string{letter};
  text_.replace(span.begin, span.end - span.begin, added);
  try {
    document_ = toml::parse(text_);
  } catch (const toml::parse_error& error) {
    throw Error("the change would leave no valid TOML: {}", error.description());
  }
}

}  // namespace emberscope
