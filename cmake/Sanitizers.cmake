# Instruments the product, but not the tests, for LIFECYCLE_SANITIZER.
if(LIFECYCLE_SANITIZER STREQUAL "address")
  set(sanitizer_flag -fsanitize=address,undefined)
elseif(LIFECYCLE_SANITIZER STREQUAL "thread")
  set(sanitizer_flag -fsanitize=thread)
else()
  message(FATAL_ERROR "LIFECYCLE_SANITIZER must be address or thread, not '${LIFECYCLE_SANITIZER}'.")
endif()

function(sanitize_target target)
  target_compile_options(${target} PRIVATE ${sanitizer_flag} -fno-sanitize-recover=all
    -O1 -gline-tables-only -fno-omit-frame-pointer)
  target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
endfunction()

function(sanitize_directory directory)
  get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    sanitize_target(${target})
  endforeach()
  get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    sanitize_directory("${child}")
  endforeach()
endfunction()

sanitize_directory(src)
sanitize_directory(checks)
# Whatever links any of the product links the facts.
target_link_options(lifecycle-facts INTERFACE ${sanitizer_flag})

if(LIFECYCLE_SANITIZER STREQUAL "address")
  # clang-tidy holds no runtime of its own, so the tests preload the shared one.
  target_link_options(lifecycle-plugin PRIVATE -shared-libsan)
  # ASan keeps the linker from dropping the reports, which the plugin's version guard cannot bear.
  set_target_properties(lifecycle-report PROPERTIES UNITY_BUILD OFF)
  # Only the readers guide the fuzzers: coverage slows the code that has it.
  foreach(target lifecycle-facts lifecycle-catalog-reader lifecycle-catalog lifecycle-report)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
  set_property(SOURCE src/runner/cache/Cache.cpp src/runner/cache/ResultArchive.cpp
    DIRECTORY src/runner APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()
