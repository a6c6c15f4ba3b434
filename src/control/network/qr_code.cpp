#include "emberscope/control/network/qr_code.hpp"

#include <qrcodegen/qrcodegen.hpp>

namespace emberscope {

Picture qr_code(const std::string& text) {
  constexpr int kMargin = 4;
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  const int side = code.getSize() + 2 * kMargin;
  Picture picture{{side, side}};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x)
      picture.row(y)[x] = code.getModule(x - kMargin, y - kMargin) ? Colour{} : rgb(255, 255, 255);
  }
  return picture;
}

}  // namespace emberscope
