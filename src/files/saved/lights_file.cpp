#include "emberscope/files/saved/lights_file.hpp"

#include <algorithm>
#include <cmath>

#include "emberscope/base/text.hpp"
#include "files/toml/save_document.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kLongestLightsFile = kMebibyte / 16;

/// In the file's order.
std::vector<const toml::table*> light_tables(const toml::table& document, const Path& file) {
  std::vector<const toml::table*> tables;
  for (const auto& [key, node] : document) {
    if (same_name(key.str(), "format")) continue;
    if (!same_name(key.str(), "light") || !node.is_array_of_tables() ||
        node.as_array()->front().as_table()->is_inline()) {
      throw Error("{}:{}: '{}' is not under a line that says [[light]]", file.string(),
                  node.source().begin.line, excerpt(key.str()));
    }
    for (const toml::node& item : *node.as_array()) tables.push_back(item.as_table());
  }
  std::ranges::sort(tables, {},
                    [](const toml::table* table) { return table->source().begin.line; });
  return tables;
}

void take_light_entry(RoomLight& light, const std::string& key, const std::string& text) {
  // clang-format off
  enum class Key { kAddress, kName, kSerial, kOn, kLayout, kCount, kColumns, kStart, kVertical, kBrightness, kDelay };
  constexpr std::array<std::string_view, 11> kKeys{"address", "name", "serial", "on", "layout", "count", "columns", "start", "vertical", "brightness", "delay"};
  // clang-format on
  const auto number = [&](int least, int most) {
    const double value = to_number(text).value_or(-1);
    if (value < least || value > most)
      throw Error("{}: takes {} to {}, not '{}'", key, least, most, excerpt(text));
    return value;
  };
  const auto whole = [&](int least, int most) {
    const double value = number(least, most);
    if (value != std::floor(value)) throw Error("{}: takes a whole number", key);
    return static_cast<int>(value);
  };
  const auto boolean = [&] {
    if (!to_boolean(text)) throw Error("{}: takes true or false, not '{}'", key, excerpt(text));
    return to_boolean(text) == true;
  };
  const auto choice = [&](const auto& names) {
    return index_by_name(key, text, names, std::identity{});
  };
  switch (Key(index_by_name("key", key, kKeys, std::identity{}))) {
    case Key::kAddress: light.address = parse_light_address(text); break;
    case Key::kName: light.name = text; break;
    case Key::kSerial: light.serial = text; break;
    case Key::kOn: light.on = boolean(); break;
    case Key::kLayout: light.layout = LedLayout(choice(kLedLayoutNames)); break;
    case Key::kCount: light.count = whole(1, RoomLight::kMostLeds); break;
    case Key::kColumns: light.columns = whole(1, RoomLight::kMostColumns); break;
    case Key::kStart: light.start = Corner(choice(kCornerNames)); break;
    case Key::kVertical: light.vertical = boolean(); break;
    case Key::kBrightness: light.brightness = static_cast<float>(number(0, 1)); break;
    case Key::kDelay: light.delay = whole(0, RoomLight::kLongestDelay); break;
  }
}

RoomLight light_in(const toml::table& table, const Path& file) {
  RoomLight light{.count = 0};
  Problems problems;
  for_each_entry(table, file, problems, [&](auto keys, const std::string& text) {
    take_light_entry(light, dotted(keys), text);
  });
  if (!problems.empty()) throw Error("{}", problems.front());
  if (light.layout == LedLayout::kLamp) light.count = std::max(light.count, 1);
  if (light.address.device.host.empty() || light.count == 0) {
    throw Error("{}:{}: this light has no {}", file.string(), table.source().begin.line,
                light.count == 0 ? "count" : "address");
  }
  return light;
}

/// What is as usual is left out, unless `earlier` states it.
toml::table table_of_light(const RoomLight& light, toml::table earlier) {
  const RoomLight usual;
  toml::table table{{"address", to_text(light.address)},
                    {"layout", kLedLayoutNames[static_cast<std::size_t>(light.layout)]},
                    {"count", light.count}};
  const auto is_wanted = [&](std::string_view key, const auto RoomLight::*member) {
    const std::size_t entries = earlier.size();
    erase_key(earlier, key);
    return earlier.size() < entries || light.*member != usual.*member;
  };
  if (is_wanted("name", &RoomLight::name)) table.insert("name", light.name);
  if (is_wanted("serial", &RoomLight::serial)) table.insert("serial", light.serial);
  if (is_wanted("on", &RoomLight::on)) table.insert("on", light.on);
  if (is_wanted("columns", &RoomLight::columns)) table.insert("columns", light.columns);
  if (is_wanted("start", &RoomLight::start))
    table.insert("start", kCornerNames[static_cast<std::size_t>(light.start)]);
  if (is_wanted("vertical", &RoomLight::vertical)) table.insert("vertical", light.vertical);
  if (is_wanted("brightness", &RoomLight::brightness))
    put_exactly(table, "brightness", light.brightness);
  if (is_wanted("delay", &RoomLight::delay)) table.insert("delay", light.delay);
  return table;
}

/// A [[light]] line, and all that follows it up to the next.
struct LightBlock {
  std::string header = "\n[[light]]\n";
  std::string body;
};

/// The first has no header, and holds what comes before the lights.
std::vector<LightBlock> light_blocks(std::string_view text, const Path& file) {
  const toml::table document = parse_document(text, file);
  const std::vector<const toml::table*> tables = light_tables(document, file);
  std::vector<LightBlock> blocks{{.header = ""}};
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string line = std::string{text.substr(0, text.find('\n'))} + '\n';
    text.remove_prefix(std::min(line.size(), text.size()));
    if (blocks.size() <= tables.size() &&
        tables[blocks.size() - 1]->source().begin.line == number) {
      blocks.push_back({.header = line});
    } else {
      blocks.back().body += line;
    }
  }
  return blocks;
}

std::string text_with_lights(const RoomLights& lights, std::string_view earlier, const Path& file) {
  const RoomLights had = parse_lights(earlier, file);
  const std::vector<LightBlock> blocks = light_blocks(with_plain_line_ends(earlier), file);
  const auto holding = [&](const RoomLight& light, const LightBlock& block) {
    return block.header +
           text_holding(table_of_light(light, parse_document(block.body, file)), block.body, file);
  };
  std::string text = text_holding(with_format({}), blocks[0].body, file);
  auto next = lights.begin();
  for (std::size_t i = 0; i < had.size(); ++i) {
    const bool removed = std::ssize(had) - static_cast<std::ptrdiff_t>(i) > lights.end() - next &&
                         (next == lights.end() || next->address != had[i].address);
    const LightBlock& block = blocks[i + 1];
    if (removed) {
      text += text_holding({}, block.body, file);
    } else {
      text += *next == had[i] ? block.header + block.body : holding(*next, block);
      ++next;
    }
  }
  for (; next != lights.end(); ++next) text += holding(*next, {});
  return text;
}

}  // namespace

RoomLights parse_lights(std::string_view text, const Path& file) {
  const toml::table document = parse_document(text, file);
  RoomLights lights;
  for (const toml::table* table : light_tables(document, file))
    lights.push_back(light_in(*table, file));
  blame(file.string(), [&] { require_sendable(lights); });
  return lights;
}

RoomLights read_lights(const Path& path) {
  return is_present(path) ? parse_lights(read_text(path, kLongestLightsFile), path) : RoomLights{};
}

void store_lights(const Path& path, const RoomLights& lights) {
  const LockedFile file{path};
  file.write(blame("not saved", [&] {
    return text_with_lights(lights, is_present(path) ? read_text(path, kLongestLightsFile) : "",
                            path);
  }));
}

}  // namespace emberscope
