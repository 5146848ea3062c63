include(compat/MendJsonHeader.cmake)

file(GLOB catalog_files CONFIGURE_DEPENDS catalog/libraries/*.yaml)
add_custom_command(OUTPUT BuiltinCatalog.cpp
  COMMAND "${CMAKE_COMMAND}" "-DDIRECTORY=${CMAKE_CURRENT_SOURCE_DIR}/catalog/libraries"
          -DOUTPUT=BuiltinCatalog.cpp -P "${PROJECT_SOURCE_DIR}/cmake/EmbedCatalog.cmake"
  DEPENDS ${catalog_files} "${PROJECT_SOURCE_DIR}/cmake/EmbedCatalog.cmake"
  VERBATIM)

add_library(lifecycle-support STATIC support/Paths.cpp support/Threads.cpp)
target_link_libraries(lifecycle-support PUBLIC lifecycle-llvm-headers)

add_library(lifecycle-facts STATIC facts/Archive.cpp)
target_link_libraries(lifecycle-facts PUBLIC lifecycle-support)

add_library(lifecycle-catalog STATIC
  BuiltinCatalog.cpp
  catalog/Catalog.cpp
  catalog/MethodNames.cpp
  catalog/Reader.cpp)
target_link_libraries(lifecycle-catalog PUBLIC lifecycle-facts)

add_library(lifecycle-extract STATIC
  extract/Calls.cpp
  extract/Expressions.cpp
  extract/Extract.cpp
  extract/Layout.cpp
  extract/Statements.cpp
  extract/SymbolTable.cpp)
target_link_libraries(lifecycle-extract PUBLIC lifecycle-facts)

add_library(lifecycle-model STATIC
  model/Behaviour.cpp
  model/BlockingPoint.cpp
  model/Callbacks.cpp
  model/Calls.cpp
  model/Component.cpp
  model/Contexts.cpp
  model/Control.cpp
  model/Destruction.cpp
  model/DistantStop.cpp
  model/Ending.cpp
  model/Expressions.cpp
  model/Hang.cpp
  model/Interpreter.cpp
  model/Knowledge.cpp
  model/LibraryCalls.cpp
  model/Lifecycle.cpp
  model/Objects.cpp
  model/Operations.cpp
  model/Outlook.cpp
  model/Place.cpp
  model/Relations.cpp
  model/Relevance.cpp
  model/Sequence.cpp
  model/SignalPath.cpp
  program/Program.cpp
  model/Trace.cpp
  model/WakeUp.cpp)
target_link_libraries(lifecycle-model PUBLIC lifecycle-catalog)

add_library(lifecycle-fix STATIC
  fix/Editor.cpp
  fix/Ends.cpp
  fix/Hooks.cpp
  fix/Phrase.cpp
  fix/Reorder.cpp
  fix/Routine.cpp
  fix/Waits.cpp)
target_link_libraries(lifecycle-fix PUBLIC lifecycle-model)

add_library(lifecycle-options STATIC tidy/CatalogBase.cpp tidy/Options.cpp)
target_link_libraries(lifecycle-options PUBLIC lifecycle-catalog)

# An object library, so that linking it keeps the module's registration.
add_library(lifecycle-module OBJECT
  tidy/HeaderNoLint.cpp
  tidy/PreambleErrors.cpp
  tidy/TidyModule.cpp)
target_link_libraries(lifecycle-module PUBLIC lifecycle-checks lifecycle-extract lifecycle-options)

add_library(lifecycle-plugin MODULE compat/HostData.cpp tidy/HostVersion.cpp)
set_target_properties(lifecycle-plugin PROPERTIES OUTPUT_NAME lifecycle-tidy)
target_link_libraries(lifecycle-plugin PRIVATE lifecycle-module)
# Binding lazily lets the version guard run in a host that lacks some functions.
target_link_options(lifecycle-plugin PRIVATE LINKER:-z,lazy LINKER:--exclude-libs,ALL)

add_library(lifecycle-report STATIC
  report/Baseline.cpp
  report/GitHub.cpp
  report/GitLab.cpp
  report/Identity.cpp
  report/Sarif.cpp
  report/SourceTexts.cpp
  report/Text.cpp
  report/WholeFile.cpp)
target_link_libraries(lifecycle-report PUBLIC lifecycle-facts)

add_subdirectory(clangd)
add_subdirectory(runner)
