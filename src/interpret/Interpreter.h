// Follows the code that one root can reach, and summarises it.
#pragma once

#include "interpret/Loan.h"
#include "memory/Heap.h"
#include <map>

namespace lifecycle {

struct Machine;

/// What access paths point to is learnt in any order, so the caller runs the
/// same entry points again until a pass learns nothing. Within a pass, a
/// function is summarised once for each set of arguments.
class Interpreter {
public:
  Interpreter(const ProgramIndex &Index, const AnalysisRoot &Analyzed);
  ~Interpreter();

  void beginPass();
  /// Summarises the callbacks met so far, and those that they register.
  void runCallbacks();
  /// The bounds that cut the analysis short, and where each was first met.
  std::map<Bound, Location> boundsMet() const;

  const Region *runMethod(const Method &M);
  const Region *runDefaultInitializer();
  const Region *runDestructor();
  /// Those of a module's globals.
  const Region *runInitializers();
  /// An entry point that is not a method of the root.
  const Region *runFunction(const Function &F);
  const Region *runMain(const Function &Main);
  /// After the last pass, makes members of the root's local variables.
  void adoptLocals();
  bool hasReached(const Function &F) const;
  /// The lambdas on the root that were made, and never seen to run.
  std::vector<const Function *> idleLambdas() const;
  const Loans &loans() const;

  const Heap &heap() const;

private:
  const Region *runRoot(const void *Identity, llvm::function_ref<void()> Body);

  const ProgramIndex &Index;
  const AnalysisRoot &Analyzed;
  const std::unique_ptr<Machine> Parts;
};

} // namespace lifecycle
