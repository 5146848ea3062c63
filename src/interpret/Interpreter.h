// Follows the code that one root can reach, and summarises it.
#pragma once

#include "interpret/Loan.h"
#include "memory/Heap.h"
#include <map>

namespace lifecycle {

struct Machine;

/// Points-to links are discovered in no particular order, so the caller reruns
/// the entry points until a pass finds no new ones. Within a pass, a function
/// is summarised once for each set of arguments.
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
  /// Runs the initialisers of a module's globals.
  const Region *runInitializers();
  /// Runs an entry point that is not a method of the root.
  const Region *runFunction(const Function &F);
  const Region *runMain(const Function &Main);
  /// After the last pass, turns the root's local variables into members.
  void adoptLocals();
  bool hasReached(const Function &F) const;
  /// The lambdas that capture the root's `this` but were never seen to run.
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
