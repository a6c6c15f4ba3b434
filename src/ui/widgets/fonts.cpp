#include "ui/widgets/fonts.hpp"

#include <imgui_internal.h>
#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "emberscope/base/math.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace emberscope {
namespace {

using FontBytes = std::span<const unsigned char>;

FontBytes bytes_of(const FontData& file) {
  return {reinterpret_cast<const unsigned char*>(file.bytes.data()), file.bytes.size()};
}

/// The height of its line, in sizes of its letters. Nothing, for a font that stb_truetype cannot
/// open, on which Dear ImGui would abort.
std::optional<float> line_height(const FontData& file) {
  constexpr std::size_t kHeaderBytes = 12;
  if (file.bytes.size() < kHeaderBytes) return std::nullopt;
  const int start = stbtt_GetFontOffsetForIndex(bytes_of(file).data(), file.face);
  stbtt_fontinfo font{};
  if (start < 0 || stbtt_InitFont(&font, bytes_of(file).data(), start) == 0) return std::nullopt;
  return stbtt_ScaleForMappingEmToPixels(&font, 1) / stbtt_ScaleForPixelHeight(&font, 1);
}

ImFontConfig font_config(float height, const ImWchar* ranges) {
  ImFontConfig config;
  config.SizePixels = nearest(height);
  config.GlyphRanges = ranges;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  return config;
}

void add_file(FontBytes bytes, ImFontConfig config) {
  config.FontData = const_cast<unsigned char*>(bytes.data());
  config.FontDataSize = static_cast<int>(bytes.size());
  // Told that it does not own the bytes, the atlas would copy them all for each new letter.
  config.FontDataOwnedByAtlas = true;
  ImGui::GetIO().Fonts->AddFont(&config);
  font_sources().back().FontDataOwnedByAtlas = false;
}

/// Dear ImGui sizes a font by its line, so the later ones are scaled to match the first's letters.
void add_face(std::span<const FontData> files, ImFontConfig config) {
  float letter_size = 0;
  for (const FontData& file : files) {
    const std::optional<float> line = line_height(file);
    if (!line || !std::isnormal(*line)) continue;
    if (!config.MergeMode) letter_size = config.SizePixels / *line;
    if (config.MergeMode) config.SizePixels = std::abs(letter_size * *line);
    config.FontNo = file.face;
    add_file(bytes_of(file), config);
    config.MergeMode = true;
  }
  if (!config.MergeMode) ImGui::GetIO().Fonts->AddFontDefault(&config);
}

const ImWchar* ranges_of(ImFontGlyphRangesBuilder& wanted, ImVector<ImWchar>& storage) {
  storage.clear();
  wanted.BuildRanges(&storage);
  return storage.Data;
}

}  // namespace

Fonts::Fonts(std::span<const FontData> files) : files_(files) {
  letters_.AddRanges(ImGui::GetIO().Fonts->GetGlyphRangesDefault());
  want("…");
  want(Icon::kPlay);
}

void Fonts::want(std::string_view text) {
  while (!text.empty()) {
    unsigned int letter = 0;
    const int length = ImTextCharFromUtf8(&letter, text.data(), text.data() + text.size());
    if (letter > ' ') want(letters_, static_cast<ImWchar>(letter));
    text.remove_prefix(std::clamp<std::size_t>(length, 1, text.size()));
  }
}

void Fonts::want(ImFontGlyphRangesBuilder& wanted, ImWchar letter) {
  lacking_ |= !wanted.GetBit(letter);
  wanted.AddChar(letter);
}

bool Fonts::update(float height) {
  if (height == height_ && !lacking_) return false;
  height_ = height;
  lacking_ = false;
  ImGui::GetIO().Fonts->Clear();
  add_face(files_, font_config(height, ranges_of(letters_, letter_ranges_)));
  add_face(files_, font_config(0.8F * height, nullptr));
  add_file(icon_font_file(), font_config(1.35F * height, ranges_of(icons_, icon_ranges_)));
  return true;
}

}  // namespace emberscope
