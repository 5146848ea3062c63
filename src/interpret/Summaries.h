// Summarises each function once for each set of arguments.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class Summaries {
public:
  explicit Summaries(Machine &Whole);

  Value enter(const Function &F, CallSite Site, const Values &Captures,
              Narrowing Narrowed);
  /// Whether \p F has been followed in this pass.
  bool hasReached(const Function &F) const {
    return Visits.lookup(&F).LastPass == Places.pass();
  }

private:
  Context &contextFor(const Function &F, CallSite &Site, const Frame &New);
  bool isGuard(const AccessPath &Object) const;
  void widen(CallSite &Site, bool (*Keep)(const AccessPath &), bool KeepGuards);
  void bindParameters(const Function &F, const CallSite &Site);
  void prepareArguments(const Function &F, CallSite &Site);
  void summarise(const Function &F, CallSite &Site, Frame &New, Context &Memo);

  const ProgramIndex &Index;
  const AnalysisRoot &Analyzed;
  Heap &Places;
  AccessPath *const Self;
  CallStack &Stack;
  Recorder &Out;
  Conditions &Tests;
  CallPolicy &Policy;
  Evaluator &Expressions;
  Destruction &Lifetimes;
  OpaqueCalls &Opaque;
  Paths &Route;

  struct Visit {
    unsigned Contexts = 0;
    unsigned LastPass = 0;
    unsigned Running = 0;
  };
  KeyMap<Context> Contexts;
  llvm::DenseMap<const Function *, Visit> Visits;
};

} // namespace lifecycle
