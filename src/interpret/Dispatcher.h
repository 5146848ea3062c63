// Resolves a call to a function or to a catalog entry.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class Dispatcher {
public:
  explicit Dispatcher(Machine &Whole);

  Value call(const CallSite &Site);
  llvm::SmallVector<const Class *, 1> classesAt(AccessPath *Object) const;

private:
  using Targets = llvm::SmallVector<const Callee *>;

  const Callee *finalOverrider(const Class &Of, const Callee &Declared) const;
  bool isOverriddenByHeir(const Callee &Hook) const;
  bool addKnownTargets(const CallSite &Site, Targets &To);
  const Callee &asDeclared(const CallSite &Site) const;
  Value dispatch(const CallSite &Site);
  Value callUnresolved(CallSite Site);
  Direction orderOf(const Value &Element) const;
  Value callVirtual(const CallSite &Site);
  Value callDirect(const CallSite &Site);

  const ProgramIndex &Index;
  const Catalog &Libraries;
  const AnalysisRoot &Analyzed;
  Heap &Places;
  AccessPath *const Self;
  CallStack &Stack;
  Recorder &Out;
  Conditions &Tests;
  CallPolicy &Policy;
  OpaqueCalls &Opaque;
  Summaries &Bodies;
  Closures &Functions;
  LibraryModel &Library;
  Subscriptions &Registrations;
  Paths &Route;
};

} // namespace lifecycle
