#pragma once

#include <toml++/toml.h>

#include <functional>
#include <string>
#include <string_view>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/files/disk/problems.hpp"
#include "emberscope/model/settings/setting.hpp"

// What all of our TOML files have in common.

namespace emberscope {

/// The versions that this release writes, and the newest that it reads: of scenes, and of the rest.
constexpr int kSceneFormat = 2;
constexpr int kFormat = 1;

class NewerFormat : public Error {
 public:
  using Error::Error;
};

/// Throws an Error that names the file and the line, also if it is of a newer format.
toml::table parse_document(std::string_view text, const Path& file, int newest = kFormat);
/// The same. A file that does not exist is empty.
toml::table read_document(const Path& path, int newest = kFormat);

/// TOML knows neither the lone CR of old Macs nor DOS's Ctrl-Z.
std::string with_plain_line_ends(std::string_view text);

struct Leaf {
  std::vector<std::string> keys;  ///< Those that lead to it.
  const toml::node* node;
};

/// Every value that is no table, in the file's order.
std::vector<Leaf> leaves_of(const toml::table& document);

/// An array's is its items, with spaces between. Throws an Error for a date or a table.
std::string text_of(const toml::node& node);

/// `keys` are those that lead to the value.
using EntryVisitor =
    std::function<void(std::span<const std::string> keys, const std::string& text)>;

/// Visits every value but the format's, in the file's order. An Error from `visit` gets the file
/// and line in front, and is added to `problems`.
void for_each_entry(const toml::table& document, const Path& file, Problems& problems,
                    const EntryVisitor& visit);

std::string dotted(std::span<const std::string> keys);

/// Puts a value under `key` as a boolean, a number or text.
void put_value(toml::table& table, std::string_view key, const Setting& setting,
               const Value& value);
/// The library writes six digits, so a number that needs more is put as text.
void put_exactly(toml::table& table, std::string_view key, float number);
/// Puts a value in its group's table, in place of any under its key in another letter case.
void put_setting(toml::table& document, const Setting& setting, const Value& value);
void erase_key(toml::table& table, std::string_view key);
/// The table under `key` in any letter case, made if need be.
toml::table& subtable(toml::table& table, std::string_view key);

/// 1, if it states none.
int stated_format(const toml::table& document);
/// It keeps any that it states.
toml::table with_format(toml::table document);

}  // namespace emberscope
