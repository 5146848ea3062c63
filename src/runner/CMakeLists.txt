file(GLOB_RECURSE tool_sources CONFIGURE_DEPENDS ../* ../../checks/*)
# Only a change to these files invalidates cached facts.
# test/layers/FingerprintTest.cpp checks that they include no other file.
file(GLOB extractor_sources CONFIGURE_DEPENDS
  ../compat/* ../extract/* ../facts/* ../support/* parse/*
  cache/AbsentPaths.* cache/Cache.* cache/DiskCache.* Version.h Workspace.*)
file(CONFIGURE OUTPUT fingerprinted-files.txt CONTENT "@extractor_sources@" @ONLY)
add_custom_command(OUTPUT Version.cpp
  COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${tool_sources}" "-DVERSION=${PROJECT_VERSION}"
          "-DEXTRACTOR_SOURCES=${extractor_sources}"
          "-DLLVM=${LLVM_PACKAGE_VERSION}" -DOUTPUT=Version.cpp
          -P "${PROJECT_SOURCE_DIR}/cmake/WriteVersion.cmake"
  DEPENDS ${tool_sources} "${PROJECT_SOURCE_DIR}/cmake/WriteVersion.cmake"
  VERBATIM)

add_library(lifecycle-runner-core STATIC
  Git.cpp
  JobLimit.cpp
  Version.cpp
  Workspace.cpp
  cache/AbsentPaths.cpp
  cache/Cache.cpp
  cache/DiskCache.cpp
  cache/ResultArchive.cpp
  cli/Outcome.cpp
  cli/ReportOutput.cpp
  cli/VerifyConfig.cpp
  fixes/ApplyEdits.cpp
  fixes/EditableFiles.cpp
  fixes/FixVerifier.cpp
  guess/BuildFiles.cpp
  guess/CMakeScript.cpp
  guess/Checkout.cpp
  guess/Directives.cpp
  guess/DirectoryListings.cpp
  guess/GuessedBuild.cpp
  guess/IncludeFlags.cpp
  guess/IncludeGraph.cpp
  guess/Installed.cpp
  guess/StandIns.cpp
  parse/BuiltinHeaders.cpp
  parse/ConditionalText.cpp
  parse/CrashGuard.cpp
  parse/Frontend.cpp
  parse/IncludeReplay.cpp
  parse/IncludeScan.cpp
  parse/IncludeTracer.cpp
  parse/InputRecorder.cpp
  parse/LookupOrder.cpp
  parse/NameUses.cpp
  parse/ParseState.cpp
  parse/Parser.cpp
  parse/Preamble.cpp
  parse/PreamblePlan.cpp
  parse/PreambleProtocol.cpp
  parse/PreambleServer.cpp
  parse/ReadingOrder.cpp
  parse/StandardHeaders.cpp
  project/AuxiliaryCode.cpp
  project/Completeness.cpp
  project/ConfigGroup.cpp
  project/Configuration.cpp
  project/Database.cpp
  project/Drivers.cpp
  project/Flags.cpp
  project/MergeBase.cpp
  project/ParseScheduler.cpp
  project/Platforms.cpp
  project/ProjectAnalysis.cpp
  project/ProjectLoader.cpp
  project/ReportedFiles.cpp
  project/ShareRead.cpp
  project/Unity.cpp
  project/UnusedNoLint.cpp
  project/Variants.cpp)
# Nothing refers to it, so the linker would not pull it out of an archive.
target_sources(lifecycle-runner-core INTERFACE Allocator.cpp)
target_link_libraries(lifecycle-runner-core PUBLIC
  lifecycle-driver lifecycle-extract lifecycle-options lifecycle-report
  "${CLANG_TIDY_LIBRARY}" lifecycle-clang ${CMAKE_DL_LIBS})

add_executable(lifecycle-tidy cli/CommandLine.cpp cli/Main.cpp)
target_link_libraries(lifecycle-tidy PRIVATE lifecycle-runner-core)
