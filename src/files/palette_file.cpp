#include "emberscope/files/palette_file.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

using Listed = std::vector<Colour>;

constexpr std::size_t kRawBytes = 768;

/// Three numbers at the start of a line. Whatever follows them is a comment.
std::optional<Colour> decimal_colour(std::string_view line) {
  std::array<int, 3> channels{};
  for (int& channel : channels) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t,"), line.size()));
    unsigned long long value = 0;
    const auto [end, failure] = std::from_chars(line.begin(), line.end(), value);
    if (failure != std::errc{}) return std::nullopt;
    channel = static_cast<int>(std::min(value, 255ULL));
    line.remove_prefix(end - line.begin());
  }
  return rgb(channels[0], channels[1], channels[2]);
}

/// RRGGBB, or Paint.NET's AARRGGBB.
std::optional<Colour> hex_colour(std::string_view line) {
  if (line.starts_with('#')) line.remove_prefix(1);
  const std::string_view digits = line.substr(0, line.find_first_of(" \t;"));
  unsigned value = 0;
  const auto [end, failure] = std::from_chars(digits.begin(), digits.end(), value, 16);
  if (end != digits.end() || (digits.size() != 6 && digits.size() != 8)) return std::nullopt;
  const auto byte = [value](unsigned place) { return static_cast<int>(value >> place & 0xFFU); };
  return rgb(byte(16), byte(8), byte(0));
}

/// Headers and comments are passed over. A line that starts like a colour and is none is a slip.
template <auto kColourOf>
Listed text_colours(std::string_view text) {
  Listed listed;
  for_each_line(text, [&](int number, std::string_view line) {
    if (const auto colour = kColourOf(line)) {
      listed.push_back(*colour);
    } else if (!listed.empty() && listed.size() < 256 &&
               line.find_first_not_of("0123456789-. \t") == std::string_view::npos) {
      throw Error("line {}: '{}' is no colour", number, excerpt(line));
    }
  });
  return listed;
}

Listed raw_colours(std::string_view bytes, int full) {
  const auto channel = [&](std::size_t at) {
    return (static_cast<unsigned char>(bytes[at]) * 255 + full / 2) / full;
  };
  Listed listed;
  for (std::size_t at = 0; at + 2 < bytes.size(); at += 3) {
    listed.push_back(rgb(channel(at), channel(at + 1), channel(at + 2)));
  }
  return listed;
}

Listed map_colours(std::string_view text) {
  Listed listed = text_colours<decimal_colour>(text);
  listed.resize(std::min<std::size_t>(listed.size(), 256));
  return listed;
}

Listed pal_colours(std::string_view bytes) {
  // A text file can be 768 bytes long too, but then it has no control codes, and lists colours.
  const bool binary = std::ranges::any_of(bytes, [](unsigned char c) {
    return c < ' ' && c != '\t' && c != '\r' && c != '\n' && c != '\x1A';
  });
  if (!binary) {
    Listed listed = text_colours<decimal_colour>(bytes);
    if (!listed.empty() || bytes.size() != kRawBytes) return listed;
  }
  if (bytes.size() != kRawBytes) throw Error("is neither UTF-8 text nor {} raw bytes", kRawBytes);
  const bool six_bit = std::ranges::all_of(bytes, [](unsigned char c) { return c <= 63; });
  return raw_colours(bytes, six_bit ? 63 : 255);
}

/// 256 triples, then perhaps a count of those in use and a transparent index.
Listed act_colours(std::string_view bytes) {
  if (bytes.size() != kRawBytes && bytes.size() != kRawBytes + 4) {
    throw Error("is {} bytes long, and an Adobe colour table is 768 or 772", bytes.size());
  }
  Listed listed = raw_colours(bytes.substr(0, kRawBytes), 255);
  const bool counted =
      bytes.size() > kRawBytes && bytes[kRawBytes] == 0 && bytes[kRawBytes + 1] != 0;
  if (counted) listed.resize(static_cast<unsigned char>(bytes[kRawBytes + 1]));
  return listed;
}

struct PaletteFormat {
  std::string_view extension;
  Listed (*list)(std::string_view bytes);
};

constexpr std::array kPaletteFormats{
    PaletteFormat{".map", map_colours},
    PaletteFormat{".gpl", text_colours<decimal_colour>},
    PaletteFormat{".pal", pal_colours},
    PaletteFormat{".hex", text_colours<hex_colour>},
    PaletteFormat{".txt", text_colours<hex_colour>},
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
    if (format == nullptr) throw Error("a palette ends in .map, .gpl, .pal, .hex, .act or .txt");
    const Listed listed = format->list(bytes);
    if (listed.empty()) throw Error("holds no colours (a text palette must be UTF-8 or ASCII)");
    const std::string comment = format->extension == ".gpl" ? first_comment(bytes) : "";
    return Palette{name_from(file.stem().string()),
                   comment.empty() ? "From " + file.filename().string() : comment,
                   spread_colours(listed)};
  });
}

Palette read_palette(const Path& path) { return parse_palette(read_file(path, kMebibyte), path); }

}  // namespace emberscope
