// Who owns a DiagnosticsEngine's options differs between LLVM's versions.
#pragma once

#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "llvm/Config/llvm-config.h"

namespace lifecycle::compat {

/// An engine with default options, which reports to a borrowed consumer.
class Diagnostics {
#if LLVM_VERSION_MAJOR >= 21
  clang::DiagnosticOptions Options;
#else
  llvm::IntrusiveRefCntPtr<clang::DiagnosticOptions> Options =
      new clang::DiagnosticOptions;
#endif

public:
  Diagnostics(const llvm::IntrusiveRefCntPtr<clang::DiagnosticIDs> &Ids,
              clang::DiagnosticConsumer &Consumer)
      : Engine(Ids, Options, &Consumer, /*ShouldOwnClient=*/false) {}

  clang::DiagnosticsEngine Engine;
};

} // namespace lifecycle::compat
