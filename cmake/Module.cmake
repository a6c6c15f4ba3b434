# Without contraction, floats round the same way on every SIMD target.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)

if(WIN32)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:SHELL:-include ${PROJECT_SOURCE_DIR}/packaging/windows/utf8_paths.hpp>")
endif()

function(emberscope_strict target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    $<$<NOT:$<BOOL:${WIN32}>>:-Wnon-virtual-dtor>  # COM's interfaces have none.
    -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
    -Wno-missing-field-initializers
    # GCC 12 takes the inactive members of a std::variant for uninitialised, and in a unity build
    # takes every source for a header.
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-subobject-linkage>"
    $<$<BOOL:${EMBERSCOPE_WERROR}>:-Werror>)
endfunction()

# Highway includes a *_simd.cpp file once a target, which a unity build cannot do.
function(emberscope_sources out)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  set(simd ${sources})
  list(FILTER simd INCLUDE REGEX "_simd\\.cpp$")
  set_source_files_properties(${simd} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

# emberscope_module(NAME [COLD] [PUBLIC libraries...] [PRIVATE libraries...] [WITHOUT files...])
# makes the static library emberscope_NAME from the sources in the calling folder. A COLD module
# has no inner loop, so it is optimised lightly, which halves its build time.
function(emberscope_module name)
  cmake_parse_arguments(arg "COLD" "" "PUBLIC;PRIVATE;WITHOUT" ${ARGN})
  emberscope_sources(sources)
  list(TRANSFORM arg_WITHOUT PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  list(REMOVE_ITEM sources "" ${arg_WITHOUT})
  add_library(emberscope_${name} STATIC ${sources})
  target_include_directories(emberscope_${name}
    PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(emberscope_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  if(arg_COLD)
    target_compile_options(emberscope_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  else()
    target_compile_options(emberscope_${name} PRIVATE $<$<CONFIG:Sanitized>:-O1>)
  endif()
  emberscope_strict(emberscope_${name})
endfunction()

# emberscope_embed_bytes(MODULE TEMPLATE [WORD FILE]...) adds a source to a module: the template,
# with each file's contents as a string in place of its @WORD@.
function(emberscope_embed_bytes name template)
  while(ARGN)
    list(POP_FRONT ARGN word file)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" ${word} ${hex})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endwhile()
  configure_file(${template} embedded.cpp @ONLY)
  target_sources(emberscope_${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

# Has the first module compile the unity sources of the others with its own. Most of a module's
# time goes to the headers and templates that all of them share.
function(emberscope_join_modules first)
  foreach(name IN LISTS ARGN)
    set(module emberscope_${name})
    get_target_property(sources ${module} SOURCES)
    list(FILTER sources EXCLUDE REGEX "(_simd|/embedded)\\.cpp$")
    set_source_files_properties(${sources} TARGET_DIRECTORY ${module}
      PROPERTIES HEADER_FILE_ONLY ON SKIP_UNITY_BUILD_INCLUSION ON)
    set_target_properties(${module} PROPERTIES LINKER_LANGUAGE CXX)
    target_sources(emberscope_${first} PRIVATE ${sources})
    foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS LINK_LIBRARIES)
      get_target_property(values ${module} ${property})
      if(values)
        set_property(TARGET emberscope_${first} APPEND PROPERTY ${property} ${values})
      endif()
    endforeach()
  endforeach()
endfunction()
