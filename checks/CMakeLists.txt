add_library(lifecycle-checks STATIC
  DanglingCallbackCheck.cpp
  InvalidTransitionCheck.cpp
  MissingShutdownHookCheck.cpp
  MissingStopCheck.cpp
  MissingWaitCheck.cpp
  ShutdownHangCheck.cpp
  ShutdownOrderCheck.cpp
  SkippedCleanupCheck.cpp
  StaticTeardownCheck.cpp
  UnsafeSignalHandlerCheck.cpp)
target_link_libraries(lifecycle-checks PUBLIC lifecycle-findings)
