include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS emberscope)
install(FILES assets/emberscope.desktop DESTINATION ${share}/applications
        RENAME org.emberscope.emberscope.desktop)
install(FILES assets/emberscope.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES assets/emberscope.metainfo.xml DESTINATION ${share}/metainfo
        RENAME org.emberscope.emberscope.metainfo.xml)
# Debian wants these two compressed.
function(install_compressed file name folder)
  execute_process(COMMAND gzip -9nc ${file} OUTPUT_FILE ${PROJECT_BINARY_DIR}/${name}.gz
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND_ERROR_IS_FATAL ANY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  install(FILES ${PROJECT_BINARY_DIR}/${name}.gz DESTINATION ${folder})
endfunction()
install_compressed(assets/emberscope.1 emberscope.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(packaging/linux/changelog changelog ${CMAKE_INSTALL_DOCDIR})
install(FILES assets/emberscope.bash DESTINATION ${share}/bash-completion/completions
        RENAME emberscope)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES NOTICE CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The emberscope project <maintainer@emberscope.invalid>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
    "Shows what the computer is playing as fire, smoke and kaleidoscopes,\nand renders music videos.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION sound)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# PortAudio reaches the sound server through a plug-in of ALSA's, which no linker sees.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libasound2-plugins | pipewire-alsa, fonts-inter | fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "ffmpeg, xdg-desktop-portal | zenity, fonts-dejavu-core, fonts-droid-fallback, fonts-noto-color-emoji, fonts-lobster, fonts-comfortaa")
include(CPack)
