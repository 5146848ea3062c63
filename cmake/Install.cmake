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
foreach(program IN LISTS programs)
  install(TARGETS ${program} RUNTIME DESTINATION bin COMPONENT ${program})
endforeach()
install(TARGETS lifecycle-plugin LIBRARY DESTINATION lib)
# Only for the archive and the wheel: other installations use those of their LLVM.
install(DIRECTORY "${CLANG_RESOURCE_DIR}/include/" DESTINATION lib/lifecycle-tidy/clang/include
  COMPONENT builtin-headers EXCLUDE_FROM_ALL)

# Laid out as in the repository, so that the links between them hold. They link to nothing else.
install(FILES README.md CHANGELOG.md CONTRIBUTING.md DESTINATION share/doc/lifecycle-tidy COMPONENT docs)
install(DIRECTORY docs examples DESTINATION share/doc/lifecycle-tidy COMPONENT docs
  PATTERN build EXCLUDE)

# Of what may be linked in. The archive and the wheel bring their own.
foreach(package libjemalloc-dev libzstd-dev llvm-${LLVM_VERSION_MAJOR}-dev zlib1g-dev)
  install(FILES /usr/share/doc/${package}/copyright OPTIONAL
    DESTINATION share/doc/lifecycle-tidy/licences RENAME ${package})
endforeach()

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
