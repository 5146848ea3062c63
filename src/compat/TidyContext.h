// Wraps the parts of ClangTidyContext that differ between LLVM versions.
#pragma once

#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "llvm/Config/llvm-config.h"

namespace lifecycle::compat {

inline void setDiagnosticsEngine(clang::tidy::ClangTidyContext &Context,
                                 clang::DiagnosticsEngine &Engine) {
#if LLVM_VERSION_MAJOR >= 21
  // The context only keeps the options alive, and the engine has its own.
  Context.setDiagnosticsEngine(nullptr, &Engine);
#else
  Context.setDiagnosticsEngine(&Engine);
#endif
}

inline bool areDiagsSelfContained(
    [[maybe_unused]] const clang::tidy::ClangTidyContext &Context) {
#if LLVM_VERSION_MAJOR >= 15
  return Context.areDiagsSelfContained();
#else
  return false;
#endif
}

} // namespace lifecycle::compat
