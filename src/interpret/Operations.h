// Models the operations of smart pointers, containers and binders.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class Operations {
public:
  explicit Operations(Machine &Whole);

  Value applyOperation(const CallRule &Rule, const CallSite &Site);

private:
  Value compareExchange(const Value &Cell, const Value &Expected,
                        const Value &Desired, const CallSite &Site);
  AccessPathList ownedByLocal(const Value &Owner) const;
  void visit(const Value &Element, const Values &Arguments,
             const CallSite &Site);
  Value emplace(const CallRule &Rule, const CallSite &Site, const Value &Into);
  void swap(const Value &A, const Value &B, Location At);

  const Catalog &Libraries;
  Heap &Places;
  CallStack &Stack;
  Recorder &Out;
  Conditions &Tests;
  Evaluator &Expressions;
  ControlFlow &Flow;
  Construction &Objects;
  Destruction &Lifetimes;
  Closures &Functions;
  LibraryModel &Library;
  Paths &Route;
  OpaqueCalls &Opaque;
};

} // namespace lifecycle
