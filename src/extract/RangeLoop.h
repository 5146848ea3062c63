// Recognises loops over a whole container: range-based for, and foreach macros.
#pragma once

#include "clang/AST/StmtCXX.h"
#include <optional>

namespace lifecycle {

struct RangeLoop {
  const clang::Stmt *Whole;
  const clang::Stmt *Init;
  const clang::VarDecl *Variable;
  const clang::Expr *Range;
  const clang::Stmt *Body;
};

std::optional<RangeLoop> asRangeLoop(const clang::Stmt &S);

} // namespace lifecycle
