// The cases whose labels rest, by the rule, on what a rewrite would change.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace lifecycle::test {

struct Exemption {
  llvm::StringRef Rewrite;
  llvm::StringRef Case;

  bool operator==(const Exemption &) const = default;
};

/// A fault of the analysis belongs in expected-failures.tsv, not here.
inline constexpr Exemption Exemptions[] = {
    // Only a method with a shutdown's name must end what a destructor would.
    {"rename", "missing-stop/stop-component-timer-left-on-wheel.bad.cpp"},
    {"rename", "missing-stop/stop-pool-started-by-static-helper.bad.cpp"},
    {"rename", "missing-stop/lease-keeper-second-timer.bad.cpp"},
    // Only the name "dispose" says that the object ends there.
    {"rename", "missing-stop/gobject-dispose-leaves-timeout.bad.c"},
    // The name "restart" stands for the callers that are not visible.
    {"rename", "invalid-transition/two-faults-of-one-thread.bad.cpp"},
    {"rename", "fixes/earlier_waits.bad.cpp"},
    {"rename", "unfixable/restart_of_endless_thread.bad.cpp"},
    // Its shutdown function ends nothing, and so is one only by its name.
    {"rename", "missing-stop/shutdown-only-clears-the-started-flag.bad.c"},
    {"rename", "libraries/usb-and-icecast.bad.c"},
    {"rename", "missing-stop/closed-only-on-failed-start.bad.c"},
    {"rename", "missing-stop/audit-module-database-left-open.bad.c"},
};

} // namespace lifecycle::test
