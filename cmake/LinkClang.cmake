# How lifecycle-clang brings Clang in. A static link starts sooner, parses faster, and needs no
# LLVM where it runs. The sanitizers bring their own allocator, and need no speed.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=lld LIFECYCLE_HAVE_LLD)
if(LIFECYCLE_HAVE_LLD)
  target_link_options(lifecycle-clang INTERFACE -fuse-ld=lld)
endif()
target_link_libraries(lifecycle-clang INTERFACE Threads::Threads)

if(NOT LIFECYCLE_STATIC OR LIFECYCLE_SANITIZER OR NOT LIFECYCLE_HAVE_LLD
   OR NOT EXISTS "${LLVM_LIBRARY_DIR}/libclangSema.a"
   OR NOT EXISTS "${LLVM_LIBRARY_DIR}/libLLVMSupport.a")
  target_link_libraries(lifecycle-clang INTERFACE "${CLANG_CPP_LIBRARY}" LLVM)
  return()
endif()

# The sets differ between versions. lld takes only what is used, in any order.
file(GLOB archives "${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a" "${LLVM_LIBRARY_DIR}/libLLVM?*.a")
target_link_libraries(lifecycle-clang INTERFACE ${archives} ${CMAKE_DL_LIBS})
target_link_options(lifecycle-clang INTERFACE LINKER:--gc-sections LINKER:--as-needed)
foreach(name z zstd tinfo z3)
  find_library(LIFECYCLE_${name}_LIBRARY NAMES lib${name}.a ${name} HINTS "${LLVM_LIBRARY_DIR}")
  if(LIFECYCLE_${name}_LIBRARY)
    target_link_libraries(lifecycle-clang INTERFACE "${LIFECYCLE_${name}_LIBRARY}")
  endif()
endforeach()

# Clang allocates so much that this saves about a tenth of a parse.
find_library(LIFECYCLE_JEMALLOC NAMES libjemalloc_pic.a HINTS "${LLVM_LIBRARY_DIR}")
if(LIFECYCLE_JEMALLOC)
  target_link_libraries(lifecycle-clang INTERFACE "${LIFECYCLE_JEMALLOC}")
  target_link_options(lifecycle-clang INTERFACE LINKER:--undefined=malloc)
endif()
