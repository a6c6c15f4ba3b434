#pragma once

#include <toml++/toml.h>

#include <span>
#include <string>
#include <vector>

namespace emberscope {

/// A TOML text that is changed in place, so that its comments, its order and its spelling stay.
/// A change that would leave no valid TOML throws an Error.
class TomlText {
 public:
  /// Those that lead to a value.
  using Keys = std::span<const std::string>;

  /// `text` is valid, and has plain line ends.
  explicit TomlText(std::string text);

  const std::string& text() const { return text_; }
  const toml::table& document() const { return document_; }

  /// These two take keys exactly as the document has them.
  void replace(Keys keys, const toml::node& value);
  /// A value, or a table with all that is in it. Their comments stay behind.
  void erase(Keys keys);
  /// After the last value of its table, which may be in another letter case, or not yet there.
  void insert(Keys keys, const toml::node& value);

 private:
  /// Offsets in the text.
  struct Span {
    std::size_t begin;
    std::size_t end;
  };

  /// A table, and whether it lies within braces.
  struct Scope {
    const toml::table* table;
    bool braced;
  };

  std::size_t offset_of(toml::source_position position) const;
  Span span_of(const toml::node& node) const;
  std::size_t line_start(std::size_t at) const;
  std::size_t line_end(std::size_t at) const;
  std::size_t entry_start(std::size_t key, bool braced) const;
  bool is_in_header(std::size_t at) const;
  static bool has_header(const toml::table& table);
  Scope scope_of(Keys keys) const;

  /// Those before each item of an array, and last those after its items.
  std::vector<std::vector<std::string>> comments_of(const toml::array& array) const;
  std::string commented_array(const toml::array& earlier, const toml::array& items) const;
  void lift_comments(Keys keys);
  void erase_lines(Span span);
  void erase_braced(Span span);
  bool insert_after_last(Scope scope, const std::string& entry);
  void splice(Span span, const std::string& with);

  std::string text_;
  toml::table document_;
};

/// A value as a TOML file has it.
std::string toml_literal(const toml::node& node);

}  // namespace emberscope
