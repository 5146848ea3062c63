// Links between library objects: loops, parents and slots.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class Attachments {
public:
  explicit Attachments(Machine &Whole);

  void relate(const CallRule &Rule, const CallSite &Site, Place *Handle,
              Place *Source);

private:
  void adopt(const CallRule &Rule, const CallSite &Site, Place *Child);
  void attach(const CallRule &Rule, const CallSite &Site, Place *Emitter);
  void keep(const Value &Given, Place *Keeper);

  const Subject &Judged;
  Heap &Places;
  Place *const Self;
  Recorder &Out;
  Construction &Objects;
  Closures &Functions;
  Callbacks &Deferred;
  LibraryModel &Library;
};

} // namespace lifecycle
