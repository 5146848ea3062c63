# g++ and clang++ mangle some of clang-tidy's templates differently, so a plugin
# built by g++ can load and then die. Default to the clang++ that built the host.
if(NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  find_program(CMAKE_CXX_COMPILER NAMES clang++-${LLVM_VERSION} clang++ REQUIRED)
endif()
if(NOT CMAKE_C_COMPILER AND NOT DEFINED ENV{CC})
  find_program(CMAKE_C_COMPILER NAMES clang-${LLVM_VERSION} clang REQUIRED)
endif()
