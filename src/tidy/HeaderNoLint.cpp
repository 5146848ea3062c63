#include "tidy/HeaderNoLint.h"
#include "clang-tidy/NoLintDirectiveHandler.h"
#include "compat/Diagnostics.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Tooling/Core/Diagnostic.h"

using namespace clang;

namespace lifecycle {
namespace {

/// clang-tidy's NOLINT handler works only on a diagnostic being emitted.
struct NoLintProbe : DiagnosticConsumer {
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    llvm::SmallVector<tooling::Diagnostic, 0> Unmatched;
    Suppressed = tidy::NoLintDirectiveHandler().shouldSuppress(
        Level, Info, Check, Unmatched, /*AllowIO=*/true,
        /*EnableNoLintBlocks=*/true);
  }

  StringRef Check;
  bool Suppressed = false;
};

} // namespace

bool isSuppressedInPreamble(SourceManager &Sources, SourceLocation At,
                            StringRef Check) {
  if (!Sources.isLoadedSourceLocation(At))
    return false;
  NoLintProbe Probe;
  Probe.Check = Check;
  compat::Diagnostics Reports(llvm::makeIntrusiveRefCnt<DiagnosticIDs>(),
                              Probe);
  DiagnosticsEngine &Engine = Reports.Engine;
  Engine.setSourceManager(&Sources);
  Engine.Report(At,
                Engine.getCustomDiagID(DiagnosticsEngine::Warning, "probe"));
  return Probe.Suppressed;
}

} // namespace lifecycle
