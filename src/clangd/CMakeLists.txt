# This is a warning because ./dev hides less severe messages.
macro(skip_clangd why)
  message(WARNING "lifecycle-clangd is not built: ${why}")
  return()
endmacro()

set(directory "${LLVM_LIBRARY_DIR}")
if(NOT EXISTS "${directory}/libclangdMain.a")
  skip_clangd("LLVM ${LLVM_VERSION_MAJOR} has no libclangdMain.a in ${directory}.")
endif()

# The set differs between versions, and the linker takes only what is used.
file(GLOB archives "${directory}/libclangd*.a" "${directory}/libclangTidy*Module.a"
  "${directory}/libclangPseudo*.a" "${directory}/libclangQuery.a")
foreach(name Daemon IncludeCleaner Tidy TidyUtils)
  list(APPEND archives "${directory}/libclang${name}.a")
endforeach()
set(tweaks "${directory}/libclangDaemonTweaks.a")
foreach(path IN LISTS archives tweaks)
  if(NOT EXISTS "${path}")
    skip_clangd("there is no ${path}.")
  endif()
endforeach()

# Only a clangd with the remote index has these generated sources.
set(remote_index_libraries "")
if(EXISTS "${directory}/libclangdRemoteIndexProto.a")
  foreach(name grpc++ grpc gpr protobuf absl_synchronization)
    find_library(CLANGD_${name}_LIBRARY ${name})
    if(NOT CLANGD_${name}_LIBRARY)
      skip_clangd("clangd needs lib${name}. Install libgrpc++-dev and libprotobuf-dev.")
    endif()
    list(APPEND remote_index_libraries "${CLANGD_${name}_LIBRARY}")
  endforeach()
endif()

add_executable(lifecycle-clangd
  Background.cpp
  Channel.cpp
  Documents.cpp
  Main.cpp
  Positions.cpp
  Presentation.cpp
  Progress.cpp
  ProjectVerdict.cpp
  Relay.cpp)
# Nothing refers to the tweaks: they register themselves.
target_link_libraries(lifecycle-clangd PRIVATE lifecycle-module lifecycle-runner-core
  -Wl,--whole-archive "${tweaks}" -Wl,--no-whole-archive
  -Wl,--start-group ${archives} -Wl,--end-group
  lifecycle-clang ${remote_index_libraries})

# clang::clangd::isFastTidyCheck(llvm::StringRef)
set(fast_check _ZN5clang6clangd15isFastTidyCheckEN4llvm9StringRefE)
# clang::clangd::disableUnusableChecks(llvm::ArrayRef<std::string>)
set(last_options
  _ZN5clang6clangd21disableUnusableChecksEN4llvm8ArrayRefINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEE)
target_compile_definitions(lifecycle-clangd PRIVATE LIFECYCLE_FAST_CHECK_SYMBOL="${fast_check}"
  LIFECYCLE_LAST_OPTIONS_SYMBOL="${last_options}")
target_link_options(lifecycle-clangd PRIVATE LINKER:--wrap=${fast_check}
  LINKER:--wrap=${last_options} LINKER:--gc-sections)
