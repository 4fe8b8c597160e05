include(CMakePackageConfigHelpers)

install(TARGETS ladders_program)
install(TARGETS ladders EXPORT ladders_targets)
install(DIRECTORY include/ladders TYPE INCLUDE)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The shared library hides its dependencies, so the exported target is all the config needs.
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ladders)
install(EXPORT ladders_targets NAMESPACE ladders:: FILE laddersConfig.cmake DESTINATION ${config_folder})
write_basic_package_version_file(laddersConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/laddersConfigVersion.cmake DESTINATION ${config_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Ladders authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")
include(CPack)
