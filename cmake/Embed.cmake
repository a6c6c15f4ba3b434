# cmake -DROOT=... -DFILES=... -DOUTPUT=... -P Embed.cmake
# writes the source of embedded_files(), which holds each text file as a raw string.
set(source "#include \"emberscope/files/disk/embedded.hpp\"\n\n")
string(APPEND source "std::span<const emberscope::EmbeddedFile> emberscope::embedded_files() {\n")
string(APPEND source "  static constexpr EmbeddedFile kFiles[]{\n")
foreach(file IN LISTS FILES)
  file(READ ${ROOT}/${file} text)
  string(APPEND source "{\"${file}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "${source}  };\n  return kFiles;\n}\n")
