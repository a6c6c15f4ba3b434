#include "emberscope/files/library/table_file.hpp"

#include "emberscope/base/error.hpp"

namespace emberscope {

WarpTable parse_table(std::string_view bytes, const Path& file) {
  const auto entries = static_cast<std::size_t>(WarpTable::kSize.area());
  if (bytes.size() != 2 * entries) {
    throw Error("{}: is {} bytes long, and a translation table is {}", file.string(), bytes.size(),
                2 * entries);
  }
  WarpTable table{file.string(), std::vector<std::uint16_t>(entries)};
  for (std::size_t i = 0; i < entries; ++i) {
    const auto low = static_cast<unsigned char>(bytes[2 * i]);
    const auto high = static_cast<unsigned char>(bytes[2 * i + 1]);
    table.sources[i] = static_cast<std::uint16_t>(low + 256 * high);
    if (table.sources[i] >= entries) {
      throw Error("{}: entry {} points past the last pixel", file.string(), i);
    }
  }
  return table;
}

WarpTable read_table(const Path& path) { return parse_table(read_file(path, kMebibyte), path); }

}  // namespace emberscope
