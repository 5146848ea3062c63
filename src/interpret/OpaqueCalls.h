// Models a call that has neither a followed body nor a catalog entry.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class OpaqueCalls {
public:
  explicit OpaqueCalls(Machine &Whole);

  void useOperands(const CallSite &Site);
  /// Records a signal-unsafe call, if relevant. A null \p Call is new or
  /// delete.
  void noteUnsafe(const Callee *Call, Location At);
  Value callUnseen(const CallSite &Site);
  /// For a call whose bodies exist but are not followed.
  Value applyModRef(const CallSite &Site, Reason Why,
                    const Values &Captures = {});
  /// Models unparsed code. The arguments are all it names; the receiver is
  /// `this`.
  Value runUnparsed(const CallSite &Site);
  Value callUncatalogued(const CallSite &Site);
  Value callOnData(const CallSite &Site);
  /// What a call returns, if its body is not followed.
  Value resultOf(const CallSite &Site);

private:
  /// Emits an escape for each object of \p V, as a copy of the event \p Call.
  void letEscape(const Value &V, const Event &Call,
                 EventKind Also = EventKind::None);
  void passArguments(const CallSite &Site, const Event &Call, bool ByName);
  const ProgramIndex &Index;
  const Catalog &Libraries;
  const AnalysisRoot &Analyzed;
  Heap &Places;
  AccessPath *const Self;
  Recorder &Out;
  Conditions &Tests;
  Construction &Objects;
  Closures &Functions;
  LibraryModel &Library;
};

} // namespace lifecycle
