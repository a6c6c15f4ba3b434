#include "emberscope/platform/lettering.hpp"

#include <algorithm>
#include <array>

#include "emberscope/base/error.hpp"
#include "platform/windows/windows.hpp"

namespace emberscope::platform {
namespace {

void delete_object(HGDIOBJ object) { ::DeleteObject(object); }
void delete_context(HDC context) { ::DeleteDC(context); }

constexpr std::array kFonts{L"Segoe UI", L"Georgia", L"Comic Sans MS", L"Segoe Script",
                            L"Consolas"};
constexpr UINT kLayout = DT_CENTER | DT_WORDBREAK | DT_EDITCONTROL | DT_NOPREFIX | DT_NOCLIP;

}  // namespace

// GDI joins and orders letters, and borrows from other fonts. Its emoji have no colour.
Lettering draw_lettering(const std::string& words, Typeface typeface, int line_ems, int em_pixels) {
  // The context goes first, and so lets go of these two.
  const Handle<HFONT__, delete_object> font{
      ::CreateFontW(-em_pixels, 0, 0, 0, FW_BOLD, FALSE, FALSE, FALSE, DEFAULT_CHARSET,
                    OUT_TT_PRECIS, CLIP_DEFAULT_PRECIS, ANTIALIASED_QUALITY, FF_SWISS,
                    kFonts.at(static_cast<std::size_t>(typeface)))};
  Handle<HBITMAP__, delete_object> bitmap;
  const Handle<HDC__, delete_context> context{::CreateCompatibleDC(nullptr)};
  if (!font || !context) throw Error("no font was found for the words");
  ::SelectObject(context.get(), font.get());

  const std::wstring letters = wide(words);
  RECT box{0, 0, line_ems * em_pixels, 0};
  ::DrawTextW(context.get(), letters.c_str(), -1, &box, kLayout | DT_CALCRECT);
  TEXTMETRICW line{};
  ::GetTextMetricsW(context.get(), &line);
  const int margin = em_pixels / 8;
  Lettering lettering{box.right + 2 * margin, box.bottom + 2 * margin,
                      std::max<int>(box.bottom / line.tmHeight, 1)};
  ::OffsetRect(&box, margin, margin);

  const BITMAPINFO format{
      {sizeof(BITMAPINFOHEADER), lettering.width, -lettering.height, 1, 32, BI_RGB}};
  LPVOID bits = nullptr;
  bitmap.reset(::CreateDIBSection(context.get(), &format, DIB_RGB_COLORS, &bits, nullptr, 0));
  if (!bitmap) throw Error("there is no memory to draw the words in");
  ::SelectObject(context.get(), bitmap.get());
  ::SetBkMode(context.get(), TRANSPARENT);
  ::SetTextColor(context.get(), RGB(255, 255, 255));
  ::DrawTextW(context.get(), letters.c_str(), -1, &box, kLayout);
  ::GdiFlush();

  // GDI writes no alpha, but white on black is its own.
  lettering.pixels.resize(lettering.width * lettering.height);
  std::transform(static_cast<const std::uint32_t*>(bits),
                 static_cast<const std::uint32_t*>(bits) + lettering.pixels.size(),
                 lettering.pixels.begin(),
                 [](std::uint32_t pixel) { return (pixel >> 8U & 0xFFU) * 0x0101'0101U; });
  return lettering;
}

}  // namespace emberscope::platform
