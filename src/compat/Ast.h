// What LLVM's versions spell differently in the AST.
#pragma once

#include "clang/AST/Decl.h"
#include "llvm/Config/llvm-config.h"

namespace lifecycle::compat {

inline bool isPureVirtual(const clang::FunctionDecl &D) {
#if LLVM_VERSION_MAJOR >= 18
  return D.isPureVirtual();
#else
  return D.isPure();
#endif
}

} // namespace lifecycle::compat
