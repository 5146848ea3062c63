// The library headers that files with the same flags share, parsed once.
#pragma once

#include "runner/Parser.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <atomic>
#include <memory>

namespace lifecycle {

class Preamble {
public:
  /// Null if \p Jobs share too little, or those headers do not parse together.
  static std::unique_ptr<Preamble> build(llvm::ArrayRef<const Job *> Jobs);
  ~Preamble();

  /// Whether it has saved more parses than it has wasted.
  bool paysOff() const { return Misfits <= Fits + 1; }

  /// The precompiled header, and the source that it was made from.
  std::string Path;
  std::string SourcePath;
  FileHashes Inputs;
  llvm::StringMap<std::vector<std::string>> Includes;
  /// A macro by one of these names could change what the headers mean.
  llvm::StringSet<> Identifiers;
  std::atomic<unsigned> Fits = 0;
  std::atomic<unsigned> Misfits = 0;
};

} // namespace lifecycle
