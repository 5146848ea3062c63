add_library(lifecycle-checks STATIC
  Checks.cpp
  DanglingCallbackCheck.cpp
  Explanation.cpp
  InvalidTransitionCheck.cpp
  LedgerLine.cpp
  MissingShutdownHookCheck.cpp
  MissingStopCheck.cpp
  MissingWaitCheck.cpp
  Reporter.cpp
  ShutdownHangCheck.cpp
  ShutdownOrderCheck.cpp
  SkippedCleanupCheck.cpp
  StaticTeardownCheck.cpp
  UnsafeSignalHandlerCheck.cpp
  Wording.cpp)
target_link_libraries(lifecycle-checks PUBLIC lifecycle-fix)
