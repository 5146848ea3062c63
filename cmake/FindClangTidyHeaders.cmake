# Finds LLVM $CACHE{LLVM_VERSION} and defines lifecycle-llvm-headers, which links
# nothing: the process that loads the plugin already holds LLVM and Clang.
find_package(LLVM CONFIG REQUIRED HINTS "/usr/lib/llvm-$CACHE{LLVM_VERSION}/lib/cmake/llvm")
if(NOT LLVM_VERSION_MAJOR EQUAL "$CACHE{LLVM_VERSION}")
  message(FATAL_ERROR "Found LLVM ${LLVM_VERSION_MAJOR}, not $CACHE{LLVM_VERSION}. Install "
    "llvm-$CACHE{LLVM_VERSION}-dev, or set LLVM_VERSION or LLVM_DIR in a new build directory.")
endif()

find_path(CLANG_TIDY_INCLUDE_DIR clang-tidy/ClangTidyCheck.h PATHS ${LLVM_INCLUDE_DIRS} NO_DEFAULT_PATH)
if(NOT CLANG_TIDY_INCLUDE_DIR)
  message(FATAL_ERROR "No clang-tidy headers in ${LLVM_INCLUDE_DIRS}. Install libclang-$CACHE{LLVM_VERSION}-dev.")
endif()

add_library(lifecycle-llvm-headers INTERFACE)
target_include_directories(lifecycle-llvm-headers SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_include_directories(lifecycle-llvm-headers INTERFACE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}")
target_compile_options(lifecycle-llvm-headers INTERFACE -fno-rtti)
