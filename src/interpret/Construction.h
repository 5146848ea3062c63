// Makes objects, and stores values in access paths.
#pragma once

#include "interpret/Parts.h"

namespace lifecycle {

class Construction {
public:
  explicit Construction(Machine &Whole);

  AccessPath *fresh(const void *Origin, const Type *Declared,
                    AccessPath::Origin Kind = AccessPath::Fresh);
  Value construct(const Type *Made, CallSite Site, Value Object = {});
  /// \p At defaults to the location of the running function.
  void store(const Value &Slot, const Value &From, bool First,
             Location At = {});
  void initialize(const Value &Slot, const Value &From, Location At);
  void assign(const Value &Slot, const Value &From, Location At);

  /// If \p Made is the root's struct, allocated as an \p Of, merges the two.
  void adoptIfRoot(AccessPath *Made, const Type *Of);

  /// True while a function runs that allocates the root's struct.
  bool MakesRoot = false;

private:
  const Callee *constructorOf(const Type &Made);
  Value wrap(const Wrapper *Holder, CallSite Site, const RuleList &Rules);
  void runConstructor(const Class &Made, CallSite Site);

  const ProgramIndex &Index;
  const Catalog &Libraries;
  const AnalysisRoot &Analyzed;
  Heap &Places;
  CallStack &Stack;
  Recorder &Out;
  Destruction &Lifetimes;
  OpaqueCalls &Opaque;
  Summaries &Bodies;
  Closures &Functions;
  LibraryModel &Library;
  Operations &Wrappers;
  Paths &Route;

  std::map<const Type *, Callee> Constructors;
  llvm::DenseMap<std::pair<const void *, const void *>, AccessPath *>
      FreshObjects;
};

} // namespace lifecycle
