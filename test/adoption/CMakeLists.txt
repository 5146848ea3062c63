# A program of its own, as these tests build and pack, and so get more time.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lifecycle-adoption-tests ${sources} ../runner/PollerProject.cpp)
target_link_libraries(lifecycle-adoption-tests PRIVATE lifecycle-test-support GTest::gmock_main)
target_compile_definitions(lifecycle-adoption-tests PRIVATE
  LIFECYCLE_BINARY_DIR="${PROJECT_BINARY_DIR}"
  LIFECYCLE_LLVM_VERSION="${LLVM_VERSION_MAJOR}")
add_dependencies(lifecycle-adoption-tests lifecycle-plugin lifecycle-tidy)

if(TARGET lifecycle-clangd)
  target_sources(lifecycle-adoption-tests PRIVATE ../clangd/Editor.cpp)
  set_property(SOURCE ../clangd/Editor.cpp InstallTest.cpp APPEND PROPERTY
    COMPILE_DEFINITIONS LIFECYCLE_CLANGD="$<TARGET_FILE:lifecycle-clangd>")
  add_dependencies(lifecycle-adoption-tests lifecycle-clangd)
endif()

gtest_discover_tests(lifecycle-adoption-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES TIMEOUT 1200)
