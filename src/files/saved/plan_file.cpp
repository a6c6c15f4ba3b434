#include "emberscope/files/saved/plan_file.hpp"

#include <fmt/format.h>

#include <map>

#include "emberscope/base/text.hpp"
#include "emberscope/files/disk/locked_file.hpp"
#include "emberscope/model/settings/values.hpp"
#include "files/toml/document.hpp"
#include "files/toml/toml_text.hpp"

namespace emberscope {
namespace {

constexpr std::size_t kMostBlocks = 8'000;

double number_within(const std::string& text, double least, double most) {
  const double number = to_number(text).value_or(least - 1);
  if (number < least || number > most)
    throw Error("takes {} to {}, not '{}'", least, most, excerpt(text));
  return number;
}

void take_block_entry(KeptBlock& block, std::string_view key, const std::string& text) {
  enum class Key { kStart, kScene, kSize, kHue, kStyle, kLocked };
  constexpr std::array<std::string_view, 6> kKeys{"start", "scene", "size",
                                                  "hue",   "style", "locked"};
  switch (Key(index_by_name("block key", key, kKeys, std::identity{}))) {
    case Key::kStart: block.start = number_within(text, 0, 1e6); break;
    case Key::kScene: block.scene = name_from(text); break;
    case Key::kSize:
      block.size = real(number_within(text, DirectedScene::kSmallest, DirectedScene::kLargest));
      break;
    case Key::kHue: block.hue = real(number_within(text, -1, 1)); break;
    case Key::kStyle:
      block.style =
          TransitionStyle(index_by_name("style", text, transition_entries(), &Entry::name));
      break;
    case Key::kLocked:
      block.locked = index_by_name("answer", text, std::array<std::string_view, 2>{"false", "true"},
                                   std::identity{}) == 1;
  }
}

}  // namespace

Path plan_file_of(const Path& folder, const Path& track, const SongMap& song) {
  return folder /
         fmt::format("{}-{}.toml", file_name_from(track.stem().string()), song.levels.size());
}

KeptPlan parse_plan(std::string_view text, const Path& file) {
  std::map<std::string, KeptBlock> named;
  Problems problems;
  for_each_entry(parse_document(text, file), file, problems,
                 [&](auto keys, const std::string& value) {
                   if (keys.size() != 3 || !same_name(keys[0], "block"))
                     throw Error("{}: is in no block, such as [block.1]", excerpt(dotted(keys)));
                   take_block_entry(named[keys[1]], keys[2], value);
                 });
  if (!problems.empty()) throw Error("{}", problems.front());
  if (named.empty()) throw Error("{}: has no blocks", file.string());
  if (named.size() > kMostBlocks)
    throw Error("{}: more than the limit of {} blocks", file.string(), kMostBlocks);
  auto blocks = std::make_shared<std::vector<KeptBlock>>();
  for (auto& [name, block] : named) blocks->push_back(std::move(block));
  std::ranges::stable_sort(*blocks, {}, &KeptBlock::start);
  return blocks;
}

KeptPlan read_plan(const Path& file) {
  return is_present(file) ? parse_plan(read_text(file, kMebibyte), file) : nullptr;
}

void store_plan(const Path& file, const KeptPlan& plan) {
  const LockedFile locked{file};
  read_document(file);  // One that is damaged or of a newer format is left alone.
  if (!plan) {
    std::error_code failure;
    std::filesystem::remove(file, failure);
    return require_written(file, failure);
  }
  // It is written afresh, since blocks have no names to keep a comment by.
  std::string text = fmt::format("format = {}\n", kFormat);
  for (int number = 1; const KeptBlock& block : *plan) {
    text += fmt::format(
        "\n[block.{}]\nstart = {:.1f}\nscene = {}\nsize = {}\nhue = {}\nstyle = '{}'\nlocked = "
        "{}\n",
        number++, block.start, toml_literal(toml::value{block.scene}), block.size, block.hue,
        transition_entries()[static_cast<std::size_t>(block.style)].name, block.locked);
  }
  locked.write(text);
}

}  // namespace emberscope
