add_library(lifecycle-checks STATIC
  Account.cpp
  Checks.cpp
  DanglingCallbackCheck.cpp
  Explanation.cpp
  InvalidTransitionCheck.cpp
  LedgerLine.cpp
  MissingShutdownHookCheck.cpp
  MissingStopCheck.cpp
  MissingWaitCheck.cpp
  Precedents.cpp
  Remedy.cpp
  Reporter.cpp
  ShutdownHangCheck.cpp
  ShutdownOrderCheck.cpp
  SkippedCleanupCheck.cpp
  StaticTeardownCheck.cpp
  TaskTable.cpp
  Timeline.cpp
  UnownedStarts.cpp
  UnsafeSignalHandlerCheck.cpp
  Verdicts.cpp
  WeakEvidence.cpp
  Wording.cpp)
target_link_libraries(lifecycle-checks PUBLIC lifecycle-fix)
