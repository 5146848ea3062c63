cmake_policy(VERSION 3.20)

# Puts the targets of a directory tree in the compilation database, but for those that opt out.
function(_lifecycle_tidy_export_commands directory)
  get_property(targets DIRECTORY "${directory}" PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_property(choice TARGET ${target} PROPERTY EXPORT_COMPILE_COMMANDS)
    if("${choice}" STREQUAL "")
      set_property(TARGET ${target} PROPERTY EXPORT_COMPILE_COMMANDS ON)
    endif()
  endforeach()
  get_property(children DIRECTORY "${directory}" PROPERTY SUBDIRECTORIES)
  foreach(child IN LISTS children)
    _lifecycle_tidy_export_commands("${child}")
  endforeach()
endfunction()

# lifecycle_tidy_add_target(NAME [ARG...]): the target NAME runs lifecycle-tidy with each ARG.
function(lifecycle_tidy_add_target name)
  # Deferred, to reach the targets that come after this call too.
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}"
    CALL _lifecycle_tidy_export_commands "${CMAKE_SOURCE_DIR}")
  add_custom_target(${name}
    COMMAND LifecycleTidy::lifecycle-tidy -p "${CMAKE_BINARY_DIR}" ${ARGN}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Running lifecycle-tidy"
    USES_TERMINAL VERBATIM)
endfunction()
