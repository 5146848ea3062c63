// Links between library objects: loops, parents and slots.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class Attachments {
public:
  explicit Attachments(Machine &Whole);

  void relate(const CallRule &Rule, const CallSite &Site, AccessPath *Handle,
              AccessPath *Source);

private:
  void adopt(const CallRule &Rule, const CallSite &Site, AccessPath *Child);
  void attach(const CallRule &Rule, const CallSite &Site, AccessPath *Emitter);
  void keep(const Value &Given, AccessPath *Holder);

  const AnalysisRoot &Analyzed;
  Heap &Places;
  AccessPath *const Self;
  Recorder &Out;
  Construction &Objects;
  Closures &Functions;
  Callbacks &Deferred;
  LibraryModel &Library;
};

} // namespace lifecycle
