#include "checks/Checks.h"
#include "checks/MissingShutdownHookCheck.h"
#include "checks/MissingStopCheck.h"
#include "checks/MissingWaitCheck.h"
#include "checks/ShutdownHangCheck.h"
#include "checks/ShutdownOrderCheck.h"
#include "llvm/Support/CrashRecoveryContext.h"

namespace lifecycle {

/// The interpreter recurses as deeply as the calls that it follows.
constexpr unsigned StackSize = 512U << 20U;

llvm::ArrayRef<Check> allChecks() {
  static constexpr Check Checks[] = {
      {"lifecycle-missing-stop", Check::Classes, checkMissingStop},
      {"lifecycle-missing-wait", Check::Classes, checkMissingWait},
      {"lifecycle-shutdown-order", Check::Classes, checkShutdownOrder},
      {"lifecycle-shutdown-hang", Check::Classes, checkShutdownHang},
      {"lifecycle-missing-shutdown-hook", Check::Main,
       checkMissingShutdownHook},
  };
  return Checks;
}

Results runChecks(const Program &Facts, const Settings &Options,
                  llvm::function_ref<bool(StringRef)> Wanted) {
  Results All;
  Reporter Out(Options);
  const auto Judge = [&](const Lifecycle &Life, StringRef Name, Location At) {
    if (Life.exhausted()) {
      All.Skipped.push_back(
          {At,
           "'" + Name.str() + "' reaches too much code, and was not checked"});
      return;
    }
    for (const Check &Next : allChecks()) {
      Out.begin(Next.Name, Life);
      if ((Next.Judges == Check::Classes) == (Life.subject() != nullptr))
        Next.Run(Life, Out);
    }
  };
  llvm::CrashRecoveryContext().RunSafelyOnThread(
      [&] {
        const Knowledge Known(Facts, Options);
        const auto MayStart = [&](const Class &C) { return Known.mayStart(C); };
        for (const Class *C : Facts.classes())
          if (Known.anyInHierarchy(*C, MayStart) &&
              (!Wanted || Wanted(C->At.File)))
            Judge(Lifecycle(Known, *C), C->Self->Name, C->At);
        for (const Function *F : Facts.functions())
          if (F->Kind == Function::Main && (!Wanted || Wanted(F->At.File)))
            Judge(Lifecycle(Known, *F), F->Name, F->At);
      },
      StackSize);
  All.Findings = Out.finish();
  return All;
}

} // namespace lifecycle
