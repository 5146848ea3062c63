// Wraps the AST methods whose names differ between LLVM versions.
#pragma once

#include "clang/AST/DeclCXX.h"
#include "llvm/Config/llvm-config.h"

namespace lifecycle::compat {

inline bool isPureVirtual(const clang::FunctionDecl &D) {
#if LLVM_VERSION_MAJOR >= 18
  return D.isPureVirtual();
#else
  return D.isPure();
#endif
}

inline const clang::NamedDecl *usingShadowOf(const clang::UsingType &T) {
#if LLVM_VERSION_MAJOR >= 22
  return T.getDecl();
#else
  return T.getFoundDecl();
#endif
}

} // namespace lifecycle::compat
