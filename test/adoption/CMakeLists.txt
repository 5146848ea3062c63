# A program of its own, as these tests build and pack, and so get more time.
add_test_program(lifecycle-adoption-tests SOURCES *.cpp ../runner/PollerProject.cpp
  RUNS lifecycle-plugin lifecycle-tidy TIMEOUT 1200)
target_compile_definitions(lifecycle-adoption-tests PRIVATE
  LIFECYCLE_LLVM_VERSION="${LLVM_VERSION_MAJOR}")

if(TARGET lifecycle-test-editor)
  target_link_libraries(lifecycle-adoption-tests PRIVATE lifecycle-test-editor)
endif()
