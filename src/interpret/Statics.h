// Globals: their access paths, their initialisers, and their destruction.
#pragma once

#include "interpret/Parts.h"
#include "llvm/ADT/SetVector.h"

namespace lifecycle {

class Statics {
public:
  explicit Statics(Machine &Whole);

  void beginPass();
  /// Returns its access path. A program root first initialises it if necessary.
  AccessPath *placeOf(const Callee &Global, Location At);
  /// Runs the initialiser of a global, once in a pass.
  void initialize(const Function &Initializer, Location At);
  /// Destroys the root's globals in reverse order of construction.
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
