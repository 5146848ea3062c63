// The project's own lists of callbacks, known by what its methods do to them.
#pragma once

#include "facts/Facts.h"
#include "program/Lookups.h"
#include "llvm/ADT/DenseMap.h"

namespace lifecycle {

class ProgramIndex;

/// A registry is a container whose callbacks its class calls again and again,
/// and from which a caller can take one back. A queue, whose callbacks leave as
/// they are run, is none; nor is a table that can only grow.
class Registries {
public:
  struct Change {
    const Field *Registry = nullptr;
    /// Otherwise it takes callbacks out.
    bool Adds = false;
  };

  explicit Registries(const ProgramIndex &Index);

  /// Without a registry if \p Method changes none.
  Change changeBy(uint64_t Method) const {
    LookupLog::note(Lookup::Traits, Method);
    return ByMethod.lookup(Method);
  }
  Change changeBy(const Function &Method) const {
    return changeBy(Method.Self.Id);
  }

private:
  void addIfRegistry(const ProgramIndex &Index, const Class &Holder,
                     const Field &Member);

  llvm::DenseMap<uint64_t, Change> ByMethod;
};

} // namespace lifecycle
