# What `cpack` makes: a .deb of all that is installed.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "The lifecycle-tidy project")
set(CPACK_PACKAGE_DESCRIPTION "Finds C++ services which do not shut down cleanly. Holds a whole-project
runner, a plugin for clang-tidy-${LLVM_VERSION_MAJOR} and, where it can be built, a language server.")
# Whatever the umask of the one who packs.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RELEASE "llvm${LLVM_VERSION_MAJOR}")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The plugin's host and Clang's built-in headers are not libraries. And dpkg-shlibdeps misses
# libLLVM in some runs, where it takes a link in llvm-NN-dev for the library.
string(REPLACE NN "${LLVM_VERSION_MAJOR}" CPACK_DEBIAN_PACKAGE_DEPENDS
  "clang-tidy-NN, libclang-common-NN-dev, libllvmNN")
include(CPack)
