if(NOT LIFECYCLE_SANITIZER STREQUAL "address")
  # Never built: it gives ./dev lint the compile commands.
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(lifecycle-fuzz-sources OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(lifecycle-fuzz-sources PRIVATE lifecycle-llvm-headers)
  set_target_properties(lifecycle-fuzz-sources PROPERTIES UNITY_BUILD OFF)
  return()
endif()

# Built only on request, by ./dev fuzz.
function(add_fuzzer name source library)
  add_executable(fuzz-${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(fuzz-${name} PRIVATE ${library} LLVM)
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  sanitize_target(fuzz-${name})
  add_dependencies(fuzzers fuzz-${name})
endfunction()

add_executable(unpack-cache EXCLUDE_FROM_ALL UnpackCache.cpp)
target_link_libraries(unpack-cache PRIVATE lifecycle-report LLVM)
sanitize_target(unpack-cache)

add_custom_target(fuzzers)
add_dependencies(fuzzers lifecycle-tidy unpack-cache)
add_fuzzer(catalog CatalogFuzzer.cpp lifecycle-catalog)
add_fuzzer(baseline BaselineFuzzer.cpp lifecycle-report)
add_fuzzer(cache CacheFuzzer.cpp lifecycle-runner-core)
add_fuzzer(guess GuessFuzzer.cpp lifecycle-runner-core)
