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

add_subdirectory(fuzz)

if(LIFECYCLE_SANITIZER STREQUAL "address")
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}"
    -print-file-name=libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so
    OUTPUT_VARIABLE asan_runtime OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set_property(SOURCE support/ClangTidy.cpp APPEND PROPERTY
    COMPILE_DEFINITIONS LIFECYCLE_PRELOAD="${asan_runtime}")
  # These crash the parser on purpose, and what it held then is leaked.
  file(WRITE "${PROJECT_BINARY_DIR}/CTestCustom.cmake" "set(CTEST_CUSTOM_TESTS_IGNORE
    ParseFailure.AParserCrash ParseFailure.AStopInAFailedFileIsNotReportedMissing)")
endif()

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

# Only the runner has threads.
if(LIFECYCLE_SANITIZER STREQUAL "thread")
  file(GLOB test_sources CONFIGURE_DEPENDS runner/*.cpp)
  add_executable(lifecycle-tests ${test_sources})
  target_link_libraries(lifecycle-tests PRIVATE lifecycle-test-support GTest::gmock_main)
  add_dependencies(lifecycle-tests lifecycle-tidy)
  gtest_discover_tests(lifecycle-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT 300)
  return()
endif()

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

# These tests are of packages, and nobody installs a sanitized build.
if(NOT LIFECYCLE_SANITIZER)
  add_subdirectory(adoption)
endif()

# A program of its own, so that the other tests need not load Clang.
add_executable(lifecycle-catalog-tests catalog/Declarations.cpp catalog/NamesTest.cpp)
target_link_libraries(lifecycle-catalog-tests PRIVATE
  lifecycle-catalog lifecycle-clang lifecycle-test-support GTest::gmock_main)
gtest_discover_tests(lifecycle-catalog-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES TIMEOUT 300)
