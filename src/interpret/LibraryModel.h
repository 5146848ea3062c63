// Applies the catalog's entries to a call.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class LibraryModel {
public:
  explicit LibraryModel(Machine &Whole);

  Value callLibrary(const CallSite &Site, const RuleList &Rules);
  static bool accepts(const CallFilter &Filter, const CallSite &Site);
  Value operand(const Operand &Which, const CallRule &Rule,
                const CallSite &Site);
  Value handleOf(const CallRule &Rule, const CallSite &Site);
  static AccessPath *sourceOf(const Value &V);
  llvm::SmallVector<int64_t, 1> signalsOf(const CallRule &Rule,
                                          const CallSite &Site);
  Value applyEffects(const CallRule &Rule, const CallSite &Site);

private:
  Heap &Places;
  AccessPath *const Self;
  CallStack &Stack;
  Recorder &Out;
  Conditions &Tests;
  ControlFlow &Flow;
  Construction &Objects;
  OpaqueCalls &Opaque;
  Closures &Functions;
  Callbacks &Deferred;
  Attachments &Links;
  Operations &Wrappers;
  Paths &Route;
};

} // namespace lifecycle
