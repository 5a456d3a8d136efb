include(GNUInstallDirs)

# The programs find their data from their own place, so these two are fixed.
install(TARGETS shaderlab raytracer RUNTIME DESTINATION bin)
install(DIRECTORY ../shaders ../assets ${SHADERLAB_DATA_DIR}/fonts DESTINATION share/shaderlab)

install(FILES shaderlab.desktop DESTINATION share/applications)
install(FILES ../assets/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME shaderlab.png)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ../assets/CREDITS.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/assets)

# The terms of what is copied or compiled in, as the distribution states them.
foreach(package fonts-inter fonts-jetbrains-mono fonts-fork-awesome libimgui-dev libstb-dev
                libtinyobjloader-dev libglm-dev libcli11-dev nlohmann-json3-dev python3-glad)
    file(REAL_PATH /usr/share/doc/${package}/copyright terms)
    install(FILES ${terms} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses RENAME ${package} OPTIONAL)
endforeach()
install(FILES /usr/share/common-licenses/GPL-3 DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses OPTIONAL)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The shaderlab maintainers")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Runs any course's GLSL shaders, shows why a pixel has its colour,\nand checks the picture against a ray tracer.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri") # Loaded at run time.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
include(CPack)
