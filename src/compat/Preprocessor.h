// Hides the #include callback's signature, which varies between LLVM versions.
#pragma once

#include "clang/Lex/PPCallbacks.h"
#include "llvm/Config/llvm-config.h"

namespace lifecycle::compat {

class IncludeCallbacks : public clang::PPCallbacks {
  /// \p Name is as written, without its quotes or angle brackets.
  virtual void includeDirective(llvm::StringRef Name, bool Found) = 0;

#if LLVM_VERSION_MAJOR >= 16
  using IncludedFile = clang::OptionalFileEntryRef;
#elif LLVM_VERSION_MAJOR == 15
  using IncludedFile = llvm::Optional<clang::FileEntryRef>;
#else
  using IncludedFile = const clang::FileEntry *;
#endif

  void InclusionDirective(clang::SourceLocation, const clang::Token &,
                          llvm::StringRef Name, bool, clang::CharSourceRange,
                          IncludedFile File, llvm::StringRef, llvm::StringRef,
                          const clang::Module *,
#if LLVM_VERSION_MAJOR >= 19
                          bool,
#endif
                          clang::SrcMgr::CharacteristicKind) final {
    includeDirective(Name, static_cast<bool>(File));
  }
};

} // namespace lifecycle::compat
