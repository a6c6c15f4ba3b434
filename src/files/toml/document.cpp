#include "files/toml/document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "emberscope/base/overloaded.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/model/settings/values.hpp"
#include "files/toml/hints.hpp"

namespace emberscope {
namespace {

void collect_leaves(const toml::table& table, std::vector<std::string>& keys,
                    std::vector<Leaf>& leaves) {
  constexpr std::size_t kDeepest = 10;
  for (const auto& [key, node] : table) {
    keys.emplace_back(key.str());
    if (node.is_table() && keys.size() < kDeepest) {
      collect_leaves(*node.as_table(), keys, leaves);
    } else {
      leaves.push_back({keys, &node});
    }
    keys.pop_back();
  }
}

toml::table::iterator find_key(toml::table& table, std::string_view key) {
  auto item = table.begin();
  while (item != table.end() && !same_name(item->first.str(), key)) ++item;
  return item;
}

}  // namespace

std::string with_plain_line_ends(std::string_view text) {
  std::string plain{text.substr(0, text.find('\x1A'))};
  for (std::size_t at = 0; at < plain.size(); ++at) {
    if (plain[at] == '\r' && plain[at + 1] != '\n') plain[at] = '\n';
  }
  return plain;
}

std::vector<Leaf> leaves_of(const toml::table& document) {
  std::vector<std::string> keys;
  std::vector<Leaf> leaves;
  collect_leaves(document, keys, leaves);
  std::ranges::stable_sort(leaves, [](const Leaf& a, const Leaf& b) {
    return a.node->source().begin < b.node->source().begin;
  });
  return leaves;
}

toml::table parse_document(std::string_view text, const Path& file, int newest) {
  // Each dot can nest a table, and the library recurses through them. It limits how many lines
  // can nest in one another, so one dot a line is safe.
  constexpr std::ptrdiff_t kMostDots = 4096;
  std::ptrdiff_t dots = 0;
  for_each_line(text, [&](int /*number*/, std::string_view line) {
    dots += std::max<std::ptrdiff_t>(std::ranges::count(line, '.') - 1, 0);
  });
  if (dots > kMostDots) {
    throw Error("{}: holds more than the limit of {} dots", file.string(), kMostDots);
  }
  toml::table document;
  try {
    document = toml::parse(with_plain_line_ends(text));
  } catch (const toml::parse_error& error) {
    const auto faulty = static_cast<int>(error.source().begin.line);
    std::string hint;
    for_each_line(text, [&](int number, std::string_view line) {
      if (number == faulty) hint = hint_for(line);
    });
    throw Error("{}:{}: {}", file.string(), faulty, hint.empty() ? error.description() : hint);
  }
  if (const auto format = find_key(document, "format"); format != document.end()) {
    // Asked for an integer, toml++ would convert a number of any size, which is undefined.
    const double version = format->second.value_or(0.0);
    const auto line = format->second.source().begin.line;
    if (version < 1 || version != std::floor(version)) {
      throw Error("{}:{}: the format must be a whole number, unquoted", file.string(), line);
    }
    if (version > newest) {
      throw NewerFormat("{}:{}: written by a newer version; this version reads format {}",
                        file.string(), line, newest);
    }
  }
  return document;
}

toml::table read_document(const Path& path, int newest) {
  return parse_document(is_present(path) ? read_text(path, kMebibyte) : "", path, newest);
}

std::string text_of(const toml::node& node) {
  if (node.is_string()) return node.ref<std::string>();
  if (node.is_boolean()) return fmt::to_string(node.ref<bool>());
  if (node.is_integer()) return fmt::to_string(node.ref<std::int64_t>());
  if (node.is_floating_point()) return fmt::to_string(node.ref<double>());
  if (!node.is_array()) throw Error("expected text, a number, true or false");
  std::string items;
  for (const toml::node& item : *node.as_array()) items += text_of(item) + ' ';
  return items;
}

void for_each_entry(const toml::table& document, const Path& file, Problems& problems,
                    const EntryVisitor& visit) {
  // Finding the nearest names for a refusal takes a while.
  constexpr std::size_t kMostProblems = 100;
  const std::size_t of_other_files = problems.size();

  std::set<std::string> seen;
  for (const Leaf& leaf : leaves_of(document)) {
    const std::string key = lower_case(dotted(leaf.keys));
    if (key == "format") continue;
    if (problems.size() - of_other_files == kMostProblems) {
      problems.push_back(
          fmt::format("{}: has too many faults; the rest is not read", file.string()));
      return;
    }
    attempt(problems, [&] {
      blame(fmt::format("{}:{}", file.string(), leaf.node->source().begin.line), [&] {
        if (!seen.insert(key).second) throw Error("'{}' is given twice", excerpt(key));
        visit(leaf.keys, text_of(*leaf.node));
      });
    });
  }
}

std::string dotted(std::span<const std::string> keys) {
  return fmt::to_string(fmt::join(keys, "."));
}

void put_value(toml::table& table, std::string_view key, const Setting& setting,
               const Value& value) {
  const std::string text = to_text(setting, value);
  std::visit(Overloaded{
                 [&](bool on) { table.insert(key, on); },
                 [&](int number) { table.insert(key, number); },
                 // By way of its text, 0.1F becomes 0.1 and not 0.10000000149.
                 [&](float) { table.insert(key, *to_number(text)); },
                 [&](const auto&) { table.insert(key, text); },
             },
             value);
}

void put_exactly(toml::table& table, std::string_view key, float number) {
  const double six_digits = *to_number(fmt::format("{:g}", number));
  if (static_cast<float>(six_digits) == number) {
    table.insert(key, six_digits);
  } else {
    table.insert(key, fmt::to_string(number));
  }
}

void put_setting(toml::table& document, const Setting& setting, const Value& value) {
  erase_key(document, setting.key);
  toml::table& group = subtable(document, setting.group());
  erase_key(group, setting.label());
  if (const float* number = std::get_if<float>(&value)) {
    put_exactly(group, setting.label(), *number);
  } else {
    put_value(group, setting.label(), setting, value);
  }
}

void erase_key(toml::table& table, std::string_view key) {
  if (const auto found = find_key(table, key); found != table.end()) table.erase(found);
}

toml::table& subtable(toml::table& table, std::string_view key) {
  auto found = find_key(table, key);
  if (found == table.end()) found = table.insert(key, toml::table{}).first;
  if (!found->second.is_table()) throw Error("'{}' should be a table", key);
  return *found->second.as_table();
}

int stated_format(const toml::table& document) {
  const auto found = std::find_if(document.begin(), document.end(), [](const auto& entry) {
    return same_name(entry.first.str(), "format");
  });
  return found == document.end() ? 1 : found->second.value_or(1);
}

toml::table with_format(toml::table document) {
  const int format = stated_format(document);
  erase_key(document, "format");
  document.insert("format", format);
  return document;
}

}  // namespace emberscope
