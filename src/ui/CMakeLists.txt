# Debian 12's libimgui.a lacks the SDL renderer backend, and ships its source as an example.
if(NOT WIN32 AND imgui_imgui_VERSION VERSION_LESS 1.89.6)
  find_file(IMGUI_RENDERER_BACKEND imgui_impl_sdlrenderer.cpp
            PATHS /usr/share/doc/libimgui-dev/examples/backends REQUIRED)
  add_library(imgui_renderer_backend STATIC ${IMGUI_RENDERER_BACKEND})
  list(TRANSFORM imgui_INCLUDE_DIRS APPEND /backends OUTPUT_VARIABLE backend_folders)
  target_include_directories(imgui_renderer_backend PRIVATE ${backend_folders})
  target_link_libraries(imgui_renderer_backend PRIVATE PkgConfig::imgui PkgConfig::sdl)
  set(backend imgui_renderer_backend)
endif()

emberscope_module(ui COLD
  PUBLIC emberscope_control
  PRIVATE ${backend} PkgConfig::imgui PkgConfig::sdl PkgConfig::sdl_image)

# The icons are built in, since a bar without them would be of no use.
find_file(EMBERSCOPE_ICON_FONT MaterialIcons-Regular.ttf REQUIRED
          PATHS /usr/share/fonts/truetype/material-design-icons-iconfont NO_CMAKE_FIND_ROOT_PATH)
emberscope_embed_bytes(ui widgets/icon_font.cpp.in bytes ${EMBERSCOPE_ICON_FONT})
