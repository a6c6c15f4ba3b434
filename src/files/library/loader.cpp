#include "emberscope/files/library/loader.hpp"

#include "emberscope/files/library/palette_file.hpp"
#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/files/library/set_list_file.hpp"
#include "emberscope/files/library/table_file.hpp"
#include "emberscope/files/pictures/image_file.hpp"

namespace emberscope {
namespace {

template <typename Read>
auto named_by_path(const Path& folder, Read read) {
  return [=](std::string_view path) {
    auto loaded = read(path_in(folder, typed_path(path)));
    loaded.name = absolute_path(path_in(folder, typed_path(path))).string();
    return std::make_shared<const decltype(loaded)>(std::move(loaded));
  };
}

}  // namespace

Loader file_loader(const Library& library, const Path& folder) {
  return {
      .palette = named_by_path(folder, read_palette),
      .table = named_by_path(folder, read_table),
      .image = named_by_path(folder, read_stamp),
      .artwork =
          [folder](std::string_view path) {
            return read_artwork(absolute_path(path_in(folder, typed_path(path))));
          },
      .scene =
          [&library, folder](std::string_view path) {
            Scene scene = read_scene(path_in(folder, typed_path(path)), library);
            scene.file = absolute_path(path_in(folder, typed_path(path)));
            return std::make_shared<const Scene>(std::move(scene));
          },
      .back_scene = named_by_path(
          folder, [&library](const Path& path) { return read_scene_alone(path, library); }),
      .set = named_by_path(folder,
                           [&library](const Path& path) { return read_set_list(path, library); }),
      .place =
          [folder](std::string_view path) {
            return absolute_path(path_in(folder, typed_path(path)));
          },
  };
}

}  // namespace emberscope
