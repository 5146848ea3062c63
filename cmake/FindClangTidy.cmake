# Finds LLVM $CACHE{LLVM_VERSION} and defines lifecycle-llvm-headers, which links
# nothing, since the plugin's host already holds LLVM and Clang; and lifecycle-clang,
# for the programs that parse by themselves.
find_package(LLVM CONFIG REQUIRED HINTS "/usr/lib/llvm-$CACHE{LLVM_VERSION}/lib/cmake/llvm")
if(NOT LLVM_VERSION_MAJOR EQUAL "$CACHE{LLVM_VERSION}")
  message(FATAL_ERROR "Found LLVM ${LLVM_VERSION_MAJOR}, not $CACHE{LLVM_VERSION}. Install "
    "llvm-$CACHE{LLVM_VERSION}-dev, or set LLVM_VERSION or LLVM_DIR in a new build directory.")
endif()

find_path(CLANG_TIDY_INCLUDE_DIR clang-tidy/ClangTidyCheck.h PATHS ${LLVM_INCLUDE_DIRS} NO_DEFAULT_PATH)
if(NOT CLANG_TIDY_INCLUDE_DIR)
  message(FATAL_ERROR "No clang-tidy headers in ${LLVM_INCLUDE_DIRS}. Install libclang-$CACHE{LLVM_VERSION}-dev.")
endif()

# LLVM's include directory can hold other headers, such as libc++'s cxxabi.h, which would hide
# the system's. So the compiler is given a directory of links to the ones that are meant.
set(llvm_includes "${PROJECT_BINARY_DIR}/llvm-include")
file(MAKE_DIRECTORY "${llvm_includes}")
foreach(name clang clang-c clang-tidy llvm llvm-c)
  file(CREATE_LINK "${CLANG_TIDY_INCLUDE_DIR}/${name}" "${llvm_includes}/${name}" SYMBOLIC)
endforeach()

add_library(lifecycle-llvm-headers INTERFACE)
target_include_directories(lifecycle-llvm-headers SYSTEM INTERFACE "${llvm_includes}")
target_include_directories(lifecycle-llvm-headers INTERFACE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}")
target_compile_options(lifecycle-llvm-headers INTERFACE -fno-rtti)

find_library(CLANG_TIDY_LIBRARY clangTidy PATHS ${LLVM_LIBRARY_DIRS} NO_DEFAULT_PATH REQUIRED)
find_library(CLANG_CPP_LIBRARY NAMES clang-cpp
  "libclang-cpp.so.${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}"
  "libclang-cpp.so.${LLVM_VERSION_MAJOR}" PATHS ${LLVM_LIBRARY_DIRS} NO_DEFAULT_PATH REQUIRED)
find_path(CLANG_RESOURCE_DIR include/stddef.h PATHS ${LLVM_LIBRARY_DIRS}
  PATH_SUFFIXES "clang/${LLVM_VERSION_MAJOR}" "clang/${LLVM_PACKAGE_VERSION}"
  NO_DEFAULT_PATH REQUIRED)
find_package(Threads REQUIRED)

add_library(lifecycle-clang INTERFACE)
include(LinkClang)
target_compile_definitions(lifecycle-clang INTERFACE LIFECYCLE_RESOURCE_DIR="${CLANG_RESOURCE_DIR}")
