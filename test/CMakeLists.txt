find_package(GTest CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(SQLite3 REQUIRED)
include(GoogleTest)

find_program(LIFECYCLE_CLANG_TIDY NAMES clang-tidy-${LLVM_VERSION_MAJOR} clang-tidy
  HINTS "${LLVM_TOOLS_BINARY_DIR}" REQUIRED)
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

set_property(SOURCE runner/EnvironmentTest.cpp APPEND PROPERTY
  COMPILE_DEFINITIONS LIFECYCLE_SANITIZED=$<BOOL:${LIFECYCLE_SANITIZER}>)

# The tests spend their time in other processes; optimising only slows the build.
add_compile_options(-O0)
# Or libraries and programs would differ in a flag, and could share no precompiled header.
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(lifecycle-test-support STATIC ${support_sources})
target_link_libraries(lifecycle-test-support PUBLIC lifecycle-llvm-headers LLVM GTest::gmock)
target_include_directories(lifecycle-test-support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(lifecycle-test-support PUBLIC
  LIFECYCLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  LIFECYCLE_BINARY_DIR="${PROJECT_BINARY_DIR}"
  LIFECYCLE_PLUGIN="$<TARGET_FILE:lifecycle-plugin>"
  LIFECYCLE_RUNNER="$<TARGET_FILE:lifecycle-tidy>"
  LIFECYCLE_CLANG_TIDY="${LIFECYCLE_CLANG_TIDY}"
  LIFECYCLE_COMPILER="${CMAKE_CXX_COMPILER}"
  LIFECYCLE_PKG_CONFIG="${PKG_CONFIG_EXECUTABLE}"
  LIFECYCLE_FAULTY_EXAMPLE="$<TARGET_FILE:reminders-faulty>"
  LIFECYCLE_MENDED_EXAMPLE="$<TARGET_FILE:reminders-mended>")
share_precompiled_headers(lifecycle-test-support ALSO <filesystem> <gmock/gmock.h>
  <llvm/Support/FileSystem.h> <llvm/Support/FormatVariadic.h> <llvm/Support/JSON.h>
  <llvm/Support/Path.h>)

# SOURCES are glob patterns, and RUNS the targets that the tests start or load.
function(add_test_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TIMEOUT" "SOURCES;LINKS;RUNS")
  if(NOT arg_TIMEOUT)
    set(arg_TIMEOUT 300)
  endif()
  file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${arg_LINKS} lifecycle-test-support GTest::gmock_main)
  target_precompile_headers(${name} REUSE_FROM lifecycle-test-support)
  if(arg_RUNS)
    add_dependencies(${name} ${arg_RUNS})
  endif()
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT ${arg_TIMEOUT})
endfunction()

# Only the runner has threads.
if(LIFECYCLE_SANITIZER STREQUAL "thread")
  add_test_program(lifecycle-tests SOURCES runner/*.cpp RUNS lifecycle-tidy)
  return()
endif()

add_library(lifecycle-test-harness STATIC
  harness/Case.cpp
  harness/CaseSuite.cpp
  harness/Expectation.cpp
  harness/FixCheck.cpp
  harness/Label.cpp)
target_link_libraries(lifecycle-test-harness PUBLIC lifecycle-test-support)
target_precompile_headers(lifecycle-test-harness REUSE_FROM lifecycle-test-support)
add_dependencies(lifecycle-test-harness lifecycle-plugin lifecycle-tidy)

# A program of its own, as each of its many tests lists all the cases when it starts.
add_test_program(lifecycle-case-tests SOURCES harness/CasesTest.cpp LINKS lifecycle-test-harness)

add_test_program(lifecycle-tests
  SOURCES dev/*.cpp examples/*.cpp fixes/*.cpp harness/HarnessTest.cpp plugin/*.cpp property/*.cpp
    released/*.cpp runner/*.cpp
  LINKS lifecycle-test-harness SQLite::SQLite3
  RUNS reminders-faulty reminders-mended)

if(TARGET lifecycle-clangd)
  add_library(lifecycle-test-editor STATIC clangd/Editor.cpp clangd/Typing.cpp)
  target_link_libraries(lifecycle-test-editor PUBLIC lifecycle-test-support)
  target_precompile_headers(lifecycle-test-editor REUSE_FROM lifecycle-test-support)
  target_compile_definitions(lifecycle-test-editor PUBLIC
    LIFECYCLE_CLANGD="$<TARGET_FILE:lifecycle-clangd>")
  add_dependencies(lifecycle-test-editor lifecycle-clangd)

  file(GLOB clangd_tests CONFIGURE_DEPENDS clangd/*Test.cpp)
  target_sources(lifecycle-tests PRIVATE ${clangd_tests})
  target_link_libraries(lifecycle-tests PRIVATE lifecycle-test-editor)
  target_link_libraries(lifecycle-case-tests PRIVATE lifecycle-test-editor)
endif()

# CTest lists the tests again only when a program is relinked, so relink those
# that read the cases when one comes or goes.
file(GLOB_RECURSE case_files CONFIGURE_DEPENDS cases/*)
file(CONFIGURE OUTPUT case-files.txt CONTENT "@case_files@" @ONLY)
set_property(TARGET lifecycle-case-tests lifecycle-tests APPEND PROPERTY
  LINK_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/case-files.txt")

# These tests are of packages, and nobody installs a sanitized build.
if(NOT LIFECYCLE_SANITIZER)
  add_subdirectory(adoption)
endif()

# A program of its own, so that the other tests need not load Clang.
add_test_program(lifecycle-catalog-tests SOURCES catalog/*.cpp
  LINKS lifecycle-catalog lifecycle-extract lifecycle-clang)

# Most of its sources need Clang's headers, which are not precompiled for the tests.
add_test_program(lifecycle-rewrite-tests SOURCES rewrite/*.cpp
  LINKS lifecycle-clang lifecycle-test-harness TIMEOUT 1200)
set_target_properties(lifecycle-rewrite-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# It links no Clang library, which shows that the analysis needs none.
add_test_program(lifecycle-unit-tests SOURCES layers/*.cpp unit/*.cpp
  LINKS lifecycle-driver lifecycle-report Threads::Threads)
