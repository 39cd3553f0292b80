# What is installed with the editor, and its Debian package. The program holds its own QML, fonts and examples.
set(resources ${PROJECT_SOURCE_DIR}/resources)
set(desktop ${resources}/desktop)
set(id org.epicycle.Epicycle)
set(share ${CMAKE_INSTALL_DATADIR})
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)

set(man_page ${PROJECT_BINARY_DIR}/epicycle.1)
add_custom_command(OUTPUT ${man_page}
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:epicycle> -DVERSION=${PROJECT_VERSION}
            -DTEMPLATE=${desktop}/epicycle.1.in -DOUTPUT=${man_page} -P ${CMAKE_CURRENT_LIST_DIR}/man_page.cmake
    COMMAND ${CMAKE_COMMAND} -E touch ${man_page}
    DEPENDS epicycle ${desktop}/epicycle.1.in ${CMAKE_CURRENT_LIST_DIR}/man_page.cmake
    VERBATIM)
add_custom_target(man_page ALL DEPENDS ${man_page})

# So that a Qt from outside the system's folders is still found.
set_target_properties(epicycle PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS epicycle)
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${desktop}/${id}.desktop DESTINATION ${share}/applications)
install(FILES ${desktop}/${id}.xml DESTINATION ${share}/mime/packages)
install(FILES ${desktop}/${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${resources}/icons/epicycle.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ${desktop}/epicycle.bash DESTINATION ${share}/bash-completion/completions RENAME epicycle)
install(FILES ${resources}/epicycle.schema.json DESTINATION ${share}/epicycle)
install(DIRECTORY ${resources}/examples DESTINATION ${share}/epicycle)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/epicycle)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${share}/doc/epicycle)
install(FILES ${resources}/fonts/LICENSE.txt DESTINATION ${share}/doc/epicycle RENAME Inter-LICENSE.txt)

file(STRINGS ${PROJECT_SOURCE_DIR}/scripts/run-time-packages.txt run_time_packages REGEX "^[^#]")
list(JOIN run_time_packages ", " CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Epicycle project")
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL editor runtime)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME epicycle)
set(CPACK_DEBIAN_EDITOR_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_EDITOR_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_EDITOR_DESCRIPTION "The editor, and the command line that checks, samples and exports projects.")
set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME libepicycle-dev)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_DEPENDS libstdc++-dev)
set(CPACK_DEBIAN_RUNTIME_DESCRIPTION "The static library, header and CMake package that play projects in a C++ game.")
include(CPack)
