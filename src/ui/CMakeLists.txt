# Debian 12's libimgui.a lacks the SDL renderer backend, and ships its source as an example.
if(imgui_imgui_VERSION VERSION_LESS 1.89.6)
  find_file(IMGUI_RENDERER_BACKEND imgui_impl_sdlrenderer.cpp
            PATHS /usr/share/doc/libimgui-dev/examples/backends REQUIRED)
  add_library(imgui_renderer_backend STATIC ${IMGUI_RENDERER_BACKEND})
  list(TRANSFORM imgui_INCLUDE_DIRS APPEND /backends OUTPUT_VARIABLE backend_folders)
  target_include_directories(imgui_renderer_backend PRIVATE ${backend_folders})
  target_link_libraries(imgui_renderer_backend PRIVATE PkgConfig::imgui PkgConfig::sdl)
  set(backend imgui_renderer_backend)
endif()

emberscope_module(ui COLD
  PUBLIC emberscope_engine
  PRIVATE ${backend} PkgConfig::imgui PkgConfig::sdl PkgConfig::sdl_image)

# The icons are built in, since a bar without them would be of no use.
find_file(EMBERSCOPE_ICON_FONT MaterialIcons-Regular.ttf REQUIRED
          PATHS /usr/share/fonts/truetype/material-design-icons-iconfont)
file(READ ${EMBERSCOPE_ICON_FONT} icon_bytes HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" icon_bytes ${icon_bytes})
configure_file(icon_font.cpp.in embedded.cpp @ONLY)
target_sources(emberscope_ui PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
