# LLVM 14's JSON.h does not compile as C++20: json::Array's methods use a vector of
# json::Value, now constexpr, before that type is complete. Later versions define them
# further down. This does the same to a copy, which the compiler finds first.
function(mend_json_header original copy)
  file(READ "${original}" text)
  string(REGEX MATCH "\nclass Array {.*\n  friend bool operator==\\(const Array &L[^\n]*" old "${text}")
  set(new "${old}")
  set(definitions "")
  # The result type, the rest of the signature, and the body.
  set(method "\n  ([A-Za-z_ ]+[ &*])([][a-z_=]+\\([^)]*\\)[ const]*) ({[^}]*})")
  while(new MATCHES "${method}")
    set(found "${CMAKE_MATCH_0}")
    set(result "${CMAKE_MATCH_1}")
    set(signature "${CMAKE_MATCH_2}")
    if(result STREQUAL "friend bool ")
      string(APPEND definitions "inline bool ${signature} ${CMAKE_MATCH_3}\n")
    else()
      string(APPEND definitions "inline auto Array::${signature} -> ${result} ${CMAKE_MATCH_3}\n")
    endif()
    string(REPLACE "${found}" "\n  inline ${result}${signature};" new "${new}")
  endwhile()
  string(REPLACE "${old}" "${new}" text "${text}")
  set(anchor "bool operator==(const Value &, const Value &);")
  string(REPLACE "\n${anchor}" "\n${definitions}\n${anchor}" text "${text}")
  file(CONFIGURE OUTPUT "${copy}" CONTENT "@text@" @ONLY)
endfunction()

if(LLVM_VERSION_MAJOR LESS 15)
  mend_json_header("${LLVM_INCLUDE_DIR}/llvm/Support/JSON.h"
    "${PROJECT_BINARY_DIR}/compat/llvm/Support/JSON.h")
  target_include_directories(lifecycle-llvm-headers SYSTEM BEFORE INTERFACE "${PROJECT_BINARY_DIR}/compat")
endif()
