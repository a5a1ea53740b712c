include(translations.cmake)

set(id org.lightsout.LightsOut)
set(data "${CMAKE_INSTALL_DATADIR}")
install(FILES linux/${id}.desktop DESTINATION "${data}/applications")
install(FILES linux/${id}.metainfo.xml DESTINATION "${data}/metainfo")
install(FILES linux/${id}.mime.xml DESTINATION "${data}/mime/packages" RENAME ${id}.xml)
install(FILES icons/lightsout.svg DESTINATION "${data}/icons/hicolor/scalable/apps" RENAME ${id}.svg)
install(FILES linux/lightsout.bash DESTINATION "${data}/bash-completion/completions" RENAME lightsout)
install(FILES linux/lightsout.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME lightsout)
set(CPACK_PACKAGE_CONTACT "Lights Out developers")
set(CPACK_PACKAGE_DESCRIPTION
    "Hints from a shortest solution, levels, a puzzle designer, a solver for boards
from other games, and lessons on the mathematics.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins are loaded at run time, so they must be named.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6svg6, qt6-image-formats-plugins, qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-svg-plugins")
include(CPack)
