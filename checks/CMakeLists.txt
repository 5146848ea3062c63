add_library(lifecycle-checks STATIC
  Checks.cpp
  Explanation.cpp
  MissingShutdownHookCheck.cpp
  MissingStopCheck.cpp
  MissingWaitCheck.cpp
  Reporter.cpp
  ShutdownHangCheck.cpp
  ShutdownOrderCheck.cpp)
target_link_libraries(lifecycle-checks PUBLIC lifecycle-fix)
