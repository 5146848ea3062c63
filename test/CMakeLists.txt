find_package(GTest CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(SQLite3 REQUIRED)
include(GoogleTest)

find_program(LIFECYCLE_CLANG_TIDY NAMES clang-tidy-${LLVM_VERSION_MAJOR} clang-tidy
  HINTS "${LLVM_TOOLS_BINARY_DIR}" REQUIRED)
if(LLVM_VERSION_MAJOR EQUAL 14)
  set(other_llvm_version 19)
else()
  set(other_llvm_version 14)
endif()

add_subdirectory("${PROJECT_SOURCE_DIR}/examples" examples)

# The tests spend their time in other processes; optimising only slows the build.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(lifecycle-test-support STATIC ${support_sources})
target_link_libraries(lifecycle-test-support PUBLIC lifecycle-llvm-headers LLVM)
target_include_directories(lifecycle-test-support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(lifecycle-test-support PUBLIC
  LIFECYCLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  LIFECYCLE_PLUGIN="$<TARGET_FILE:lifecycle-plugin>"
  LIFECYCLE_RUNNER="$<TARGET_FILE:lifecycle-tidy>"
  LIFECYCLE_CLANG_TIDY="${LIFECYCLE_CLANG_TIDY}"
  LIFECYCLE_COMPILER="${CMAKE_CXX_COMPILER}"
  LIFECYCLE_OTHER_LLVM_VERSION="${other_llvm_version}"
  LIFECYCLE_PKG_CONFIG="${PKG_CONFIG_EXECUTABLE}"
  LIFECYCLE_FAULTY_EXAMPLE="$<TARGET_FILE:reminders-faulty>"
  LIFECYCLE_MENDED_EXAMPLE="$<TARGET_FILE:reminders-mended>")

file(GLOB test_sources CONFIGURE_DEPENDS dev/*.cpp examples/*.cpp fixes/*.cpp harness/*.cpp plugin/*.cpp property/*.cpp
  runner/*.cpp)
add_executable(lifecycle-tests ${test_sources})
target_link_libraries(lifecycle-tests PRIVATE
  lifecycle-test-support GTest::gmock_main SQLite::SQLite3)
add_dependencies(lifecycle-tests lifecycle-plugin lifecycle-tidy reminders-faulty reminders-mended)

if(TARGET lifecycle-clangd)
  file(GLOB clangd_sources CONFIGURE_DEPENDS clangd/*.cpp)
  target_sources(lifecycle-tests PRIVATE ${clangd_sources})
  set_property(SOURCE ${clangd_sources} harness/CasesTest.cpp APPEND PROPERTY
    COMPILE_DEFINITIONS LIFECYCLE_CLANGD="$<TARGET_FILE:lifecycle-clangd>")
  add_dependencies(lifecycle-tests lifecycle-clangd)
endif()

# CTest lists the tests again only when the program is relinked, so relink it
# when a case comes or goes.
file(GLOB_RECURSE case_files CONFIGURE_DEPENDS cases/*)
file(CONFIGURE OUTPUT case-files.txt CONTENT "@case_files@" @ONLY)
set_property(TARGET lifecycle-tests APPEND PROPERTY
  LINK_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/case-files.txt")

gtest_discover_tests(lifecycle-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES TIMEOUT 300)

add_subdirectory(adoption)

# A program of its own, so that the other tests need not load Clang.
add_executable(lifecycle-catalog-tests catalog/Declarations.cpp catalog/NamesTest.cpp)
target_link_libraries(lifecycle-catalog-tests PRIVATE
  lifecycle-catalog lifecycle-clang lifecycle-test-support GTest::gmock_main)
gtest_discover_tests(lifecycle-catalog-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES TIMEOUT 300)
