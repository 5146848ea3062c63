// The callbacks that libraries are given, summarised after their callers.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class Callbacks {
public:
  explicit Callbacks(Machine &Whole);

  Value callbackOf(const CallRule &Rule, const CallSite &Site);
  const Region *registerCallback(const CallRule &Rule, CallSite Site,
                                 const Value &Handle);
  /// Summarises the callbacks met so far, and those that they register.
  void runCallbacks();
  void beginPass() { Registered.clear(); }

private:
  struct PendingCallback {
    Region *Out;
    const CallRule *Rule;
    CallSite Registration;
    Value Handle;
    unsigned Distance;
  };

  std::optional<int64_t> signalTaken(const PendingCallback &Handler);
  void runCallback(const PendingCallback &Pending);
  bool runCataloguedEntry(const PendingCallback &Pending);
  void runLibrarysPart(const PendingCallback &Pending, bool Overridden);
  Values callbackArguments(const Callable &C, const PendingCallback &Pending);
  Value partLike(const Value &Whole, const Type *Wanted);

  const ProgramIndex &Index;
  const Catalog &Libraries;
  const AnalysisRoot &Analyzed;
  Heap &Places;
  CallStack &Stack;
  Recorder &Out;
  Conditions &Tests;
  Evaluator &Expressions;
  Closures &Functions;
  LibraryModel &Library;
  CallPolicy &Policy;

  /// Each callback's summary, with the distance at which it was followed.
  KeyMap<std::pair<const Region *, unsigned>> Registered;
  std::deque<PendingCallback> Waiting;
};

} // namespace lifecycle
