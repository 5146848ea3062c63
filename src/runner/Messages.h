// The runner's own lines, which go to stderr. Findings go to stdout.
#pragma once

#include "llvm/Support/WithColor.h"
#include "llvm/Support/raw_ostream.h"

namespace lifecycle {

inline constexpr llvm::StringLiteral ToolName = "lifecycle-tidy";

inline std::string counted(size_t Count, llvm::StringRef Noun) {
  return std::to_string(Count) + " " + Noun.str() + (Count == 1 ? "" : "s");
}

inline llvm::raw_ostream &tell(llvm::raw_ostream &Log = llvm::errs()) {
  return Log << ToolName << ": ";
}
inline llvm::raw_ostream &warn(llvm::raw_ostream &Log = llvm::errs()) {
  return llvm::WithColor::warning(Log, ToolName);
}
inline llvm::raw_ostream &complain() {
  return llvm::WithColor::error(llvm::errs(), ToolName);
}

} // namespace lifecycle
