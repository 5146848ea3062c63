// Destroys objects: the body, the members in reverse, the bases.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class Destruction {
public:
  explicit Destruction(Machine &Whole);

  void destroyLocals(size_t First);
  void destroyPlace(Place *Object, const Type *Declared, Location At);
  void deleteObject(Place *Object, const Type *Declared, Location At);
  void destroyAs(const Class &Part, Place *Object, Location At);

private:
  void destroyContent(Place *Holder, const Type &Declared, Location At);

  const ProgramIndex &Index;
  const Catalog &Libraries;
  const Subject &Judged;
  Heap &Places;
  Place *const Self;
  CallStack &Stack;
  Recorder &Out;
  Construction &Objects;
  OpaqueCalls &Opaque;
  Summaries &Bodies;
  Closures &Functions;
  Dispatcher &Calls;

  std::map<std::pair<const Class *, const Place *>, Context> Destructions;
};

} // namespace lifecycle
