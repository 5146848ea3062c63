// The runner's own lines, which go to stderr. Findings go to stdout.
#pragma once

#include "llvm/Support/WithColor.h"
#include "llvm/Support/raw_ostream.h"

namespace lifecycle {

inline constexpr llvm::StringLiteral ToolName = "lifecycle-tidy";

inline llvm::raw_ostream &tell() { return llvm::errs() << ToolName << ": "; }
inline llvm::raw_ostream &warn() {
  return llvm::WithColor::warning(llvm::errs(), ToolName);
}
inline llvm::raw_ostream &complain() {
  return llvm::WithColor::error(llvm::errs(), ToolName);
}

} // namespace lifecycle
