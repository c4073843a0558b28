include(GNUInstallDirs)

# The game finds its content beside its real self, so both are reached by relative links, and the prefix can move.
set(home lib/tallowdeep)
set(content ${CMAKE_INSTALL_DATADIR}/tallowdeep)

function(install_link folder name target)
    file(RELATIVE_PATH way /${folder} /${target})
    file(CREATE_LINK ${way} ${CMAKE_CURRENT_BINARY_DIR}/${name} SYMBOLIC)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${folder})
endfunction()

install(TARGETS tallowdeep DESTINATION ${home})
# Only bake reads the sources of the art and the sound.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets/ DESTINATION ${content} REGEX "/assets/(art|sound)$" EXCLUDE)
install_link(${home} assets ${content})
install_link(${CMAKE_INSTALL_BINDIR} tallowdeep ${home}/tallowdeep)

install(FILES tallowdeep.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES tallowdeep.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tallowdeep)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME tallowdeep)
set(CPACK_PACKAGE_CONTACT "Tallowdeep maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "top-down action roguelike about a living candle")
set(CPACK_PACKAGE_DESCRIPTION "Carry the last flame down six floors of a buried city, and relight its furnace.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
