#include <utf8proc.h>

#include "emberscope/files/pictures/typeset.hpp"
#include "files/pictures/letters.hpp"

namespace emberscope {
namespace {

/// Bytes of a line's text.
struct TextRow {
  std::size_t start;
  std::size_t end;
};

template <typename Visit>
void for_each_letter(std::string_view text, Visit visit) {
  while (!text.empty()) {
    utf8proc_int32_t letter = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &letter);
    if (length <= 0) return;
    visit(*utf8proc_get_property(letter));
    text.remove_prefix(length);
  }
}

int columns_of(std::string_view text) {
  int columns = 0;
  for_each_letter(text, [&](const utf8proc_property_t& letter) {
    columns += static_cast<int>(letter.charwidth);
  });
  return columns;
}

bool runs_leftward(std::string_view text) {
  int votes = 0;
  for_each_letter(text, [&](const utf8proc_property_t& letter) {
    if (letter.bidi_class == UTF8PROC_BIDI_CLASS_L) --votes;
    if (letter.bidi_class == UTF8PROC_BIDI_CLASS_R || letter.bidi_class == UTF8PROC_BIDI_CLASS_AL)
      ++votes;
  });
  return votes > 0;
}

/// Of about equal lengths. They break at spaces or, in a script with none, between timed words.
void add_rows(const LyricLine& line, TextRow rest, std::vector<TextRow>& rows) {
  constexpr int kMostColumns = 30;
  const std::string_view text = line.text;
  const auto columns_to = [&](std::size_t end) {
    return columns_of(text.substr(rest.start, end - rest.start));
  };
  const bool has_spaces = text.find(' ', rest.start) < rest.end;
  for (int left = (columns_to(rest.end) + kMostColumns - 1) / kMostColumns; left > 1; --left) {
    const int wanted = columns_to(rest.end) / left;
    std::size_t best = rest.end;
    for (std::size_t at = rest.start + 1; at < rest.end; ++at) {
      const bool may_break =
          has_spaces ? text[at] == ' ' : std::ranges::count(line.words, at, &SungWord::end) > 0;
      if (may_break && std::abs(columns_to(at) - wanted) < std::abs(columns_to(best) - wanted))
        best = at;
    }
    if (best == rest.end) break;
    rows.push_back({rest.start, best});
    rest.start = best + (has_spaces ? 1 : 0);
  }
  if (rest.start < rest.end) rows.push_back(rest);
}

Picture row_letters(std::string_view words, Mode font) {
  constexpr int kLongestRowEms = 24;
  return draw_letters(std::string{words}, font, kLongestRowEms, ShowLyrics::kEmPixels).picture;
}

/// With the first so many bytes of the words lit.
Picture lit_row(std::string_view words, std::size_t lit, Mode font) {
  constexpr Colour kSung = rgb(255, 206, 56);
  Picture row = row_letters(words, font);
  if (lit == 0) return row;
  const int whole = row.size.width;
  const int width = lit >= words.size()
                        ? whole
                        : std::min(row_letters(words.substr(0, lit), font).size.width, whole);
  const int first = runs_leftward(words) ? whole - width : 0;
  for (int y = 0; y < row.size.height; ++y) {
    for (Colour& pixel : std::span{row.row(y) + first, row.row(y) + first + width})
      pixel = tinted(pixel, kSung);
  }
  return row;
}

Picture stacked(std::span<const Picture> rows) {
  Size size{1, 0};
  for (const Picture& row : rows)
    size = {std::max(size.width, row.size.width), size.height + row.size.height};
  Picture whole{size};
  std::ranges::fill(whole.pixels, kClear);
  for (int top = 0; const Picture& row : rows) {
    for (int y = 0; y < row.size.height; ++y)
      std::copy_n(row.row(y), row.size.width, whole.row(top++) + (size.width - row.size.width) / 2);
  }
  return whole;
}

}  // namespace

ArtworkRef typeset_lyric(const LyricLine& line, std::size_t sung, Mode font) {
  constexpr std::size_t kMostRows = 8;
  std::vector<TextRow> rows;
  for (std::size_t start = 0; start < line.text.size();) {
    const std::size_t end = std::min(line.text.find('\n', start), line.text.size());
    add_rows(line, {start, end}, rows);
    start = end + 1;
  }
  if (rows.empty()) return nullptr;
  const std::size_t lit = sung == 0 ? 0 : line.words[sung - 1].end;
  std::vector<Picture> pictures;
  for (const auto [start, end] : std::span{rows}.first(std::min(rows.size(), kMostRows)))
    pictures.push_back(lit_row(std::string_view{line.text}.substr(start, end - start),
                               lit - std::min(lit, start), font));
  return std::make_shared<Artwork>(line.text, with_shadow(with_dark_rim(stacked(pictures))));
}

}  // namespace emberscope
