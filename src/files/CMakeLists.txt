emberscope_module(files COLD
  PUBLIC emberscope_engine emberscope_platform
  PRIVATE PkgConfig::toml PkgConfig::libav PkgConfig::sdl_image PkgConfig::stb PkgConfig::exif
          PkgConfig::taglib PkgConfig::pugixml PkgConfig::pictures PkgConfig::ebur128 PkgConfig::utf8proc)

file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/palettes/*.gpl ${PROJECT_SOURCE_DIR}/assets/scenes/*.toml
     ${PROJECT_SOURCE_DIR}/assets/sets/*.toml ${PROJECT_SOURCE_DIR}/assets/samples/*.toml
     ${PROJECT_SOURCE_DIR}/assets/activities.txt ${PROJECT_SOURCE_DIR}/assets/phone/*
     ${PROJECT_SOURCE_DIR}/assets/keys.toml ${PROJECT_SOURCE_DIR}/assets/emberscope.svg)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=embedded.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${embedded_paths} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake VERBATIM)
target_sources(emberscope_files PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
