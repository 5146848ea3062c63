cmake_minimum_required(VERSION 3.20)

list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/cmake")
set(LLVM_VERSION 19 CACHE STRING "Major version of the clang-tidy that will load the plugin")
include(SelectCompiler)

project(lifecycle-tidy VERSION 0.2.0 LANGUAGES C CXX
  DESCRIPTION "clang-tidy checks for orderly shutdown")

option(LIFECYCLE_BUILD_TESTS "Build the tests" ON)
option(LIFECYCLE_ASSERTIONS "Keep the assertions, whatever the build type" OFF)
option(LIFECYCLE_STATIC "Link Clang statically, where its archives and lld are installed" ON)
option(LIFECYCLE_WERROR "Treat compiler warnings as errors" OFF)
set(LIFECYCLE_SANITIZER "" CACHE STRING "Build the product with a sanitizer: address or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_compile_options(-Wall -Wextra $<$<BOOL:${LIFECYCLE_WERROR}>:-Werror>)
add_compile_options($<$<BOOL:${LIFECYCLE_ASSERTIONS}>:-UNDEBUG>)
add_compile_options(-ffunction-sections -fdata-sections)

include(FindClangTidy)
include(PrecompiledHeaders)

add_subdirectory(src)
add_subdirectory(checks)
if(LIFECYCLE_SANITIZER)
  include(Sanitizers)
else()
  share_precompiled_headers(lifecycle-support WITH lifecycle-facts lifecycle-catalog-reader
    lifecycle-catalog lifecycle-program lifecycle-memory lifecycle-interpret lifecycle-model lifecycle-graph
    lifecycle-relations lifecycle-fix lifecycle-findings lifecycle-checks lifecycle-driver
    lifecycle-report)
  share_precompiled_headers(lifecycle-extract ALSO ${clang_headers}
    WITH lifecycle-options lifecycle-module lifecycle-runner-core)
endif()
include(Install)
include(DebianPackage)

if(LIFECYCLE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
