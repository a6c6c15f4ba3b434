include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS emberscope)
install(FILES assets/emberscope.desktop DESTINATION ${share}/applications
        RENAME org.emberscope.emberscope.desktop)
install(FILES assets/emberscope.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES assets/emberscope.metainfo.xml DESTINATION ${share}/metainfo
        RENAME org.emberscope.emberscope.metainfo.xml)
install(FILES assets/emberscope.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES assets/emberscope.bash DESTINATION ${share}/bash-completion/completions
        RENAME emberscope)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES NOTICE DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The emberscope project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
    "Shows what the computer is playing as fire, smoke and kaleidoscopes, and renders music videos.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION sound)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# PortAudio reaches the sound server through ALSA's plug-in, which no linker sees.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libasound2-plugins, fonts-inter | fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "ffmpeg, xdg-desktop-portal | zenity, fonts-dejavu-core, fonts-droid-fallback, fonts-noto-color-emoji")
include(CPack)
