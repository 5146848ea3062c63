file(GLOB_RECURSE tool_sources CONFIGURE_DEPENDS ../* ../../checks/*)
# Cached facts outlive a change to any other file.
file(GLOB extractor_sources CONFIGURE_DEPENDS
  ../compat/* ../extract/* ../facts/* ../support/Bytes.h ../support/Paths.*
  Attempt.* Cache.* FitWatcher.* Frontend.* Parse* Preamble* Workspace.*)
add_custom_command(OUTPUT Version.cpp
  COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${tool_sources}" "-DVERSION=${PROJECT_VERSION}"
          "-DEXTRACTOR_SOURCES=${extractor_sources}"
          "-DLLVM=${LLVM_PACKAGE_VERSION}" -DOUTPUT=Version.cpp
          -P "${PROJECT_SOURCE_DIR}/cmake/WriteVersion.cmake"
  DEPENDS ${tool_sources} "${PROJECT_SOURCE_DIR}/cmake/WriteVersion.cmake"
  VERBATIM)

add_library(lifecycle-runner-core STATIC
  Attempt.cpp
  BuiltinHeaders.cpp
  Cache.cpp
  Capacity.cpp
  Configuration.cpp
  CrashGuard.cpp
  Database.cpp
  Drivers.cpp
  FitWatcher.cpp
  Flags.cpp
  Frontend.cpp
  Gather.cpp
  IncludeScan.cpp
  Judgement.cpp
  Outcome.cpp
  ParseWatcher.cpp
  Parser.cpp
  Preamble.cpp
  PreambleProtocol.cpp
  PreambleServer.cpp
  Publish.cpp
  Readership.cpp
  Rehearsal.cpp
  Rewrite.cpp
  Shelves.cpp
  Survey.cpp
  Tiers.cpp
  Unity.cpp
  Variants.cpp
  Verdicts.cpp
  Verify.cpp
  Version.cpp
  Workspace.cpp)
# Nothing refers to it, so no archive would give it up.
target_sources(lifecycle-runner-core INTERFACE Allocator.cpp)
target_link_libraries(lifecycle-runner-core PUBLIC
  lifecycle-checks lifecycle-extract lifecycle-options lifecycle-report
  "${CLANG_TIDY_LIBRARY}" lifecycle-clang)

add_executable(lifecycle-tidy CommandLine.cpp Main.cpp)
target_link_libraries(lifecycle-tidy PRIVATE lifecycle-runner-core)
