// What a call may do when neither a body nor the catalog is followed.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class OpaqueCalls {
public:
  explicit OpaqueCalls(Machine &Whole);

  void useOperands(const CallSite &Site);
  /// Without \p TrustNames, for a body that exists but is not followed.
  Value callUnseen(const CallSite &Site, bool TrustNames = true);
  Value callUncatalogued(const CallSite &Site);
  Value callOnData(const CallSite &Site);

private:
  const ProgramIndex &Index;
  const Catalog &Libraries;
  const Subject &Judged;
  Heap &Places;
  Place *const Self;
  Recorder &Out;
  Conditions &Tests;
  Construction &Objects;
  Closures &Functions;
  LibraryModel &Library;
};

} // namespace lifecycle
