emberscope_module(app COLD
  PUBLIC emberscope_files emberscope_audio emberscope_control emberscope_ui
  PRIVATE CLI11::CLI11
  WITHOUT main.cpp)
target_compile_definitions(emberscope_app PRIVATE EMBERSCOPE_VERSION="${PROJECT_VERSION}")

add_executable(emberscope main.cpp)
target_include_directories(emberscope PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(emberscope PRIVATE emberscope_app)
set_target_properties(emberscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
emberscope_strict(emberscope)
