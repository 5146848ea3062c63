// Destroys objects: the body, the members in reverse, the bases.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class Destruction {
public:
  explicit Destruction(Machine &Whole);

  void destroyLocals(size_t First);
  void destroyObject(AccessPath *Object, const Type *Declared, Location At);
  void deleteObject(AccessPath *Object, const Type *Declared, Location At);
  void destroyAs(const Class &Part, AccessPath *Object, Location At);

private:
  void destroyContent(AccessPath *Holder, const Type &Declared, Location At);

  const ProgramIndex &Index;
  const Catalog &Libraries;
  const AnalysisRoot &Analyzed;
  Heap &Places;
  AccessPath *const Self;
  CallStack &Stack;
  Recorder &Out;
  Construction &Objects;
  OpaqueCalls &Opaque;
  Summaries &Bodies;
  Closures &Functions;
  Dispatcher &Calls;

  std::map<std::pair<const Class *, const AccessPath *>, Context> Destructions;
};

} // namespace lifecycle
