#include "emberscope/files/library/table_file.hpp"
#include "fuzz.hpp"

// Only one length is accepted, so the input is repeated to that length, and then used.
FUZZ([](std::string_view bytes) {
  if (bytes.size() < 2) return;
  const std::size_t length = 2 * static_cast<std::size_t>(WarpTable::kSize.area());
  std::string whole{bytes};
  while (whole.size() < length) whole += std::string{whole};
  const WarpTable table = parse_table(std::string_view{whole}.substr(0, length), "a.tab");
  const Size size{16 + 2 * static_cast<std::uint8_t>(bytes[0]),
                  16 + static_cast<std::uint8_t>(bytes[1])};
  Field to{size};
  warp(Field{size}, to, table);
})
