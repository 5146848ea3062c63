// Detects subscriptions on the project's own objects that neither a naming
// convention nor the catalog identifies.
#pragma once

#include "interpret/CallStack.h"
#include "interpret/Parts.h"

namespace lifecycle {

class Subscriptions {
public:
  explicit Subscriptions(Machine &Whole);

  /// Starts or stops a subscription if \p Method changes the registry of an
  /// object that the root does not own. Returns the handle, if the call does.
  Value observe(const Function &Method, const CallSite &Site);
  /// Starts or stops an entry that the root embeds, if \p Called links or
  /// unlinks it. Returns whether it does; the body then need not be followed.
  bool observeIntrusive(const Function &Called, CallSite Site);
  /// Whether the call passes a callback to an object the root does not own.
  bool keepsCallbackOutside(const CallSite &Site) const;

private:
  Value methodsOfObserver(const Field &Registry);
  void observeList(const Registries::Change &Made, const CallSite &Site);
  bool isInOwnFunction() const;
  void observeEntries(StringRef Key, bool Adds, CallSite Site);

  const ProgramIndex &Index;
  const AnalysisRoot &Analyzed;
  Heap &Places;
  AccessPath *const Self;
  const CallStack &Stack;
  Closures &Functions;
  LibraryModel &Library;
};

} // namespace lifecycle
