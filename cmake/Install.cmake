# What `cmake --install` installs. The directories are fixed, not those of GNUInstallDirs:
# the runner and the CMake package find the plugin by its place relative to them.
set(programs lifecycle-tidy)
if(TARGET lifecycle-clangd)
  list(APPEND programs lifecycle-clangd)
endif()
# LLVM's libraries may be off the loader's path. Linking with the final RPATH avoids CMake's
# padding, an empty entry that would make a copied program search the current directory.
set_target_properties(${programs} lifecycle-plugin PROPERTIES
  INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS ${programs} lifecycle-plugin RUNTIME DESTINATION bin LIBRARY DESTINATION lib)

# Laid out as in the repository, so that the links between them hold.
install(FILES README.md DESTINATION share/doc/lifecycle-tidy)
install(DIRECTORY docs examples DESTINATION share/doc/lifecycle-tidy
  PATTERN build EXCLUDE)

include(CMakePackageConfigHelpers)
configure_file(cmake/package/LifecycleTidyConfig.cmake.in package/LifecycleTidyConfig.cmake @ONLY)
# The tools run on the host, whatever the user's project is built for.
write_basic_package_version_file("${PROJECT_BINARY_DIR}/package/LifecycleTidyConfigVersion.cmake"
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES
  "${PROJECT_BINARY_DIR}/package/LifecycleTidyConfig.cmake"
  "${PROJECT_BINARY_DIR}/package/LifecycleTidyConfigVersion.cmake"
  cmake/package/LifecycleTidyAddTarget.cmake
  DESTINATION lib/cmake/LifecycleTidy)
