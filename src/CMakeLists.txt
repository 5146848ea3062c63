include(compat/MendJsonHeader.cmake)

function(embed_files output function header pattern)
  set(script "${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake")
  file(GLOB files CONFIGURE_DEPENDS "${pattern}")
  add_custom_command(OUTPUT ${output}
    COMMAND "${CMAKE_COMMAND}" "-DPATTERN=${pattern}" -DFUNCTION=${function} -DHEADER=${header}
            -DOUTPUT=${output} -P "${script}"
    DEPENDS ${files} "${script}"
    VERBATIM)
endfunction()
embed_files(BuiltinCatalog.cpp builtinCatalogFiles catalog/Reader.h
  "${CMAKE_CURRENT_SOURCE_DIR}/catalog/libraries/*.yaml")
embed_files(CheckPageFiles.cpp checkPageFiles report/CheckPages.h
  "${PROJECT_SOURCE_DIR}/docs/checks/*.md")

add_library(lifecycle-support STATIC
  support/Agenda.cpp
  support/Exclusions.cpp
  support/Paths.cpp
  support/Socket.cpp
  support/Threads.cpp
  support/WholeFile.cpp)
target_link_libraries(lifecycle-support PUBLIC lifecycle-llvm-headers)

add_library(lifecycle-facts STATIC facts/Archive.cpp)
target_link_libraries(lifecycle-facts PUBLIC lifecycle-support)

add_library(lifecycle-catalog-reader STATIC
  BuiltinCatalog.cpp
  catalog/Archive.cpp
  catalog/Reader.cpp)
target_link_libraries(lifecycle-catalog-reader PUBLIC lifecycle-facts)

# Parsing their YAML would be most of what the plugin costs on a small file.
add_executable(compile-catalogs catalog/CompileCatalogs.cpp)
target_link_libraries(compile-catalogs PRIVATE lifecycle-catalog-reader LLVM)
set_target_properties(compile-catalogs PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
add_custom_command(OUTPUT BuiltinCatalogArchive.cpp
  COMMAND compile-catalogs BuiltinCatalogArchive.cpp
  DEPENDS compile-catalogs
  VERBATIM)

add_library(lifecycle-catalog STATIC
  BuiltinCatalogArchive.cpp
  catalog/CallFilter.cpp
  catalog/Catalog.cpp
  catalog/MethodNames.cpp
  catalog/UnknownNames.cpp)
target_link_libraries(lifecycle-catalog PUBLIC lifecycle-catalog-reader)

add_library(lifecycle-extract STATIC
  extract/CIdioms.cpp
  extract/Calls.cpp
  extract/Declarations.cpp
  extract/Expressions.cpp
  extract/Extract.cpp
  extract/FunctionCounts.cpp
  extract/Layout.cpp
  extract/OwnCode.cpp
  extract/RangeLoop.cpp
  extract/Statements.cpp
  extract/StaticCopies.cpp
  extract/SymbolTable.cpp
  extract/TokenIndex.cpp
  extract/Unparsed.cpp
  extract/UnparsedCode.cpp)
target_link_libraries(lifecycle-extract PUBLIC lifecycle-facts)

add_library(lifecycle-program STATIC
  program/Answers.cpp
  program/CallGraph.cpp
  program/Dependents.cpp
  program/ModRefSummaries.cpp
  program/Lookups.cpp
  program/MemberIndex.cpp
  program/Program.cpp
  program/ProgramIndex.cpp
  program/Registries.cpp
  program/Relevance.cpp
  program/IntrusiveLists.cpp
  program/LocalClients.cpp
  program/Sites.cpp
  program/StoredCallables.cpp
  program/StructsAndModules.cpp
  program/Roots.cpp
  program/TokenPairs.cpp
  program/Accesses.cpp)
target_link_libraries(lifecycle-program PUBLIC lifecycle-catalog)

add_library(lifecycle-memory STATIC
  memory/Heap.cpp
  memory/AccessPath.cpp
  memory/ValueKey.cpp)
target_link_libraries(lifecycle-memory PUBLIC lifecycle-program)

add_library(lifecycle-interpret STATIC
  interpret/Attachments.cpp
  interpret/CallPolicy.cpp
  interpret/CallStack.cpp
  interpret/Callbacks.cpp
  interpret/Closures.cpp
  interpret/Conditions.cpp
  interpret/Construction.cpp
  interpret/ControlFlow.cpp
  interpret/Destruction.cpp
  interpret/Dispatcher.cpp
  interpret/Evaluator.cpp
  interpret/Interpreter.cpp
  interpret/LibraryModel.cpp
  interpret/Locals.cpp
  interpret/Members.cpp
  interpret/OpaqueCalls.cpp
  interpret/Operations.cpp
  interpret/Paths.cpp
  interpret/Recorder.cpp
  interpret/Statics.cpp
  interpret/Subscriptions.cpp
  interpret/Summaries.cpp
  interpret/TailMerging.cpp)
target_link_libraries(lifecycle-interpret PUBLIC lifecycle-memory)

add_library(lifecycle-model STATIC
  model/EntryPointBuilder.cpp
  model/ResultTable.cpp
  model/Reach.cpp
  model/Roles.cpp
  model/RootModel.cpp
  model/EntryPoint.cpp)
target_link_libraries(lifecycle-model PUBLIC lifecycle-interpret)

add_library(lifecycle-graph STATIC
  graph/BlockBuilder.cpp
  graph/EventGraph.cpp
  graph/Slice.cpp
  graph/SliceGraph.cpp
  graph/StepBlocks.cpp)
target_link_libraries(lifecycle-graph PUBLIC lifecycle-model)

add_library(lifecycle-relations STATIC
  relations/Captures.cpp
  relations/ConditionSolver.cpp
  relations/Contracts.cpp
  relations/Coroutines.cpp
  relations/Correlation.cpp
  relations/Dependants.cpp
  relations/Ending.cpp
  relations/EndingDoubts.cpp
  relations/EndingStops.cpp
  relations/Escape.cpp
  relations/EscapeByName.cpp
  relations/EscapeRoutes.cpp
  relations/Exclusion.cpp
  relations/FailedStart.cpp
  relations/GuardValues.cpp
  relations/HandlePaths.cpp
  relations/HandleState.cpp
  relations/HandleTransitions.cpp
  relations/Handshake.cpp
  relations/Identity.cpp
  relations/Locks.cpp
  relations/NamedCloses.cpp
  relations/Order.cpp
  relations/Ownership.cpp
  relations/Pairing.cpp
  relations/Range.cpp
  relations/Releasers.cpp
  relations/ReleasersOfCalls.cpp
  relations/ReleasersOfSleeps.cpp
  relations/Scenarios.cpp
  relations/ScenarioRestarts.cpp
  relations/ScenarioSequences.cpp
  relations/ScenarioShutdowns.cpp
  relations/ScenarioSkips.cpp
  relations/ScenarioVerdicts.cpp
  relations/ServiceProgress.cpp
  relations/ServiceRun.cpp
  relations/ServiceSignals.cpp
  relations/Shutdown.cpp
  relations/SignalHandlers.cpp
  relations/TaskBehaviour.cpp
  relations/Tasks.cpp
  relations/UnseenHooks.cpp)
target_link_libraries(lifecycle-relations PUBLIC lifecycle-graph)

add_library(lifecycle-fix STATIC
  fix/Calls.cpp
  fix/EarlyStop.cpp
  fix/Editor.cpp
  fix/Ends.cpp
  fix/Exits.cpp
  fix/Guards.cpp
  fix/Hooks.cpp
  fix/Locks.cpp
  fix/Phrase.cpp
  fix/Reorder.cpp
  fix/Routine.cpp
  fix/Waits.cpp)
target_link_libraries(lifecycle-fix PUBLIC lifecycle-relations)

add_library(lifecycle-findings STATIC
  findings/Reporter.cpp
  findings/Selection.cpp
  findings/Users.cpp
  findings/Wording.cpp)
target_link_libraries(lifecycle-findings PUBLIC lifecycle-fix)

add_library(lifecycle-driver STATIC
  driver/RootStatus.cpp
  driver/Checks.cpp
  driver/EventDump.cpp
  driver/Explanation.cpp
  driver/ResultLine.cpp
  driver/Remedy.cpp
  driver/ResultCache.cpp
  driver/TaskTable.cpp
  driver/Timeline.cpp
  driver/UnownedStarts.cpp
  driver/Verdicts.cpp
  driver/AssumedVerdicts.cpp)
target_link_libraries(lifecycle-driver PUBLIC lifecycle-checks)

add_library(lifecycle-options STATIC tidy/ConfigFile.cpp tidy/Options.cpp)
target_link_libraries(lifecycle-options PUBLIC lifecycle-catalog)

# An object library, so that linking it keeps the module's registration.
add_library(lifecycle-module OBJECT
  tidy/HeaderNoLint.cpp
  tidy/PreambleErrors.cpp
  tidy/TidyModule.cpp)
target_link_libraries(lifecycle-module PUBLIC lifecycle-extract lifecycle-options lifecycle-report)

add_library(lifecycle-plugin MODULE compat/HostData.cpp tidy/HostVersion.cpp)
set_target_properties(lifecycle-plugin PROPERTIES OUTPUT_NAME lifecycle-tidy)
target_link_libraries(lifecycle-plugin PRIVATE lifecycle-module)
# The version guard must run in a host that lacks some symbols. Functions are bound lazily; data
# cannot be, so code that refers to it and that nothing calls is dropped.
target_link_options(lifecycle-plugin PRIVATE LINKER:-z,lazy LINKER:--exclude-libs,ALL
  LINKER:--gc-sections)

foreach(part html css js)
  file(READ report/map/page.${part} page_${part})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report/map/page.${part})
endforeach()
string(CONFIGURE "${page_html}" page @ONLY)
file(CONFIGURE OUTPUT report/MapPage.inc CONTENT "R\"page(@page@)page\"\n" @ONLY)

add_library(lifecycle-report STATIC
  CheckPageFiles.cpp
  report/Baseline.cpp
  report/CheckPages.cpp
  report/Coverage.cpp
  report/Dump.cpp
  report/GitHub.cpp
  report/GitLab.cpp
  report/Html.cpp
  report/Identity.cpp
  report/Mermaid.cpp
  report/Sarif.cpp
  report/SourceTexts.cpp
  report/Text.cpp)
target_link_libraries(lifecycle-report PUBLIC lifecycle-driver)
target_include_directories(lifecycle-report PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

add_subdirectory(clangd)
add_subdirectory(runner)
