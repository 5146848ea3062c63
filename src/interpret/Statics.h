// Globals: their access paths, their initialisers, and their destruction.
#pragma once

#include "interpret/Parts.h"
#include "llvm/ADT/SetVector.h"

namespace lifecycle {

class Statics {
public:
  explicit Statics(Machine &Whole);

  void beginPass();
  /// A program initialises it first, if that has not been done.
  AccessPath *placeOf(const Callee &Global, Location At);
  /// Runs the initialiser of a global, once in a pass.
  void initialize(const Function &Initializer, Location At);
  /// Destroys the root's globals, the last made first.
  void destroy();

private:
  bool isSingleton(const Callee &Global) const;

  const ProgramIndex &Index;
  const AnalysisRoot &Analyzed;
  Heap &Places;
  Recorder &Out;
  Destruction &Lifetimes;
  Summaries &Bodies;

  llvm::DenseMap<std::pair<uint64_t, StringRef>, AccessPath *> ByName;
  llvm::DenseSet<const Function *> Begun;
  std::vector<const Function *> Completed;
};

} // namespace lifecycle
