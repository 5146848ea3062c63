// Subscriptions on the project's own objects, which no name or catalog tells
// of.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class Subscriptions {
public:
  explicit Subscriptions(Machine &Whole);

  /// Starts or stops one, if \p Method changes a borrowed object's registry.
  /// Returns the new handle, if that is the call's result.
  Value observe(const Function &Method, const CallSite &Site);
  /// Whether the call gives a callback to an object that the root borrows.
  bool keepsCallbackOutside(const CallSite &Site) const;

private:
  const ProgramIndex &Index;
  const AnalysisRoot &Analyzed;
  Heap &Places;
  AccessPath *const Self;
  Closures &Functions;
  LibraryModel &Library;
};

} // namespace lifecycle
