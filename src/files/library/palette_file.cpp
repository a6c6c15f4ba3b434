#include "emberscope/files/library/palette_file.hpp"

#include <algorithm>
#include <array>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/stages/colour_list.hpp"

namespace emberscope {
namespace {

using ColourList = std::vector<Colour>;

constexpr std::size_t kRawBytes = 768;

/// Headers and comments are passed over. A line that starts like a colour and is none is a slip.
ColourList decimal_colours(std::string_view text) {
  ColourList listed;
  for_each_line(text, [&](int number, std::string_view line) {
    // Before the first colour, a lone number is a header's version or count.
    const bool like_a_colour = line.find_first_of("0123456789-") == 0 &&
                               (!listed.empty() || std::ranges::count(line, ' ') == 2);
    if (const auto colour = decimal_colour(line)) {
      listed.push_back(*colour);
    } else if (like_a_colour && listed.size() < 256) {
      throw Error("line {}: '{}' is no colour; write it like 255 136 0", number, excerpt(line));
    }
  });
  return listed;
}

ColourList raw_colours(std::string_view bytes, int full) {
  const auto channel = [&](std::size_t at) {
    return (static_cast<unsigned char>(bytes[at]) * 255 + full / 2) / full;
  };
  ColourList listed;
  for (std::size_t at = 0; at + 2 < bytes.size(); at += 3) {
    listed.push_back(rgb(channel(at), channel(at + 1), channel(at + 2)));
  }
  return listed;
}

ColourList map_colours(std::string_view text) {
  ColourList listed = decimal_colours(text);
  listed.resize(std::min<std::size_t>(listed.size(), 256));
  return listed;
}

/// Microsoft's: a chunk of a version, a count, and four bytes a colour.
ColourList riff_colours(std::string_view bytes) {
  constexpr std::size_t kChunkHeader = 12;
  const std::string_view chunk = bytes.substr(std::min(bytes.find("data", 12), bytes.size()));
  const auto byte = [&](std::size_t at) -> int {
    if (at >= chunk.size()) throw Error("is a RIFF palette that is cut short");
    return static_cast<unsigned char>(chunk[at]);
  };
  ColourList listed(byte(kChunkHeader - 2) + 256 * byte(kChunkHeader - 1));
  for (std::size_t i = 0, at = kChunkHeader; i < listed.size(); ++i, at += 4)
    listed[i] = rgb(byte(at), byte(at + 1), byte(at + 2));
  return listed;
}

ColourList pal_colours(std::string_view bytes) {
  if (bytes.starts_with("RIFF") && bytes.find("PAL ") == 8) return riff_colours(bytes);
  // A text file can be 768 bytes long too, but then it has no control codes, and lists colours.
  const bool binary = std::ranges::any_of(bytes, [](unsigned char c) {
    return c < ' ' && c != '\t' && c != '\r' && c != '\n' && c != '\x1A';
  });
  if (!binary) {
    ColourList listed = decimal_colours(bytes);
    if (!listed.empty() || bytes.size() != kRawBytes) return listed;
  }
  if (bytes.size() != kRawBytes) throw Error("is neither UTF-8 text nor {} raw bytes", kRawBytes);
  const bool six_bit = std::ranges::all_of(bytes, [](unsigned char c) { return c <= 63; });
  return raw_colours(bytes, six_bit ? 63 : 255);
}

/// 256 triples, then perhaps a count of those in use and a transparent index.
ColourList act_colours(std::string_view bytes) {
  if (bytes.size() != kRawBytes && bytes.size() != kRawBytes + 4) {
    throw Error("is {} bytes long, and an Adobe colour table is 768 or 772", bytes.size());
  }
  ColourList listed = raw_colours(bytes.substr(0, kRawBytes), 255);
  const bool counted =
      bytes.size() > kRawBytes && bytes[kRawBytes] == 0 && bytes[kRawBytes + 1] != 0;
  if (counted) listed.resize(static_cast<unsigned char>(bytes[kRawBytes + 1]));
  return listed;
}

struct PaletteFormat {
  std::string_view extension;
  ColourList (*list)(std::string_view bytes);
};

constexpr std::array kPaletteFormats{
    PaletteFormat{".map", map_colours},
    PaletteFormat{".gpl", decimal_colours},
    PaletteFormat{".pal", pal_colours},
    PaletteFormat{".hex", [](std::string_view text) { return listed_colours(text); }},
    PaletteFormat{".css", [](std::string_view text) { return listed_colours(text); }},
    PaletteFormat{".txt",
                  [](std::string_view text) { return listed_colours(text, AlphaPlace::kFirst); }},
    PaletteFormat{".act", act_colours},
};

const PaletteFormat* format_of(const Path& file) {
  const auto* found =
      std::ranges::find(kPaletteFormats, extension_of(file), &PaletteFormat::extension);
  return found == kPaletteFormats.end() ? nullptr : found;
}

std::string first_comment(std::string_view text) {
  std::string comment;
  for_each_line(text, [&](int, std::string_view line) {
    if (comment.empty() && line.starts_with("# ")) comment = excerpt(line.substr(2));
  });
  return comment;
}

}  // namespace

bool is_palette_file(const Path& path) { return format_of(path) != nullptr; }

Palette parse_palette(std::string_view bytes, const Path& file) {
  return blame(file.string(), [&] {
    const PaletteFormat* format = format_of(file);
    if (format == nullptr)
      throw Error("a palette ends in .map, .gpl, .pal, .hex, .css, .act or .txt");
    const ColourList listed = format->list(bytes);
    if (listed.empty()) throw Error("holds no colours (a text palette must be UTF-8 or ASCII)");
    const std::string comment = format->extension == ".gpl" ? first_comment(bytes) : "";
    return Palette{name_from(file.stem().string()),
                   comment.empty() ? "From " + file.filename().string() : comment,
                   spread_colours(listed)};
  });
}

std::string gpl_text(const Palette& palette) {
  std::string text =
      fmt::format("GIMP Palette\nName: {}\n# {}\n", palette.name, palette.description);
  for (const Colour colour : palette.colours)
    text += fmt::format("{} {} {}\n", colour.red, colour.green, colour.blue);
  return text;
}

Palette read_palette(const Path& path) { return parse_palette(read_file(path, kMebibyte), path); }

}  // namespace emberscope
