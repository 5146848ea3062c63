// Recognises the project's own callback lists by how its methods use them.
#pragma once

#include "facts/Facts.h"
#include "program/Lookups.h"
#include "llvm/ADT/DenseMap.h"

namespace lifecycle {

class ProgramIndex;

/// A registry is a container of callbacks that its class calls repeatedly, and
/// from which a caller can remove one. A queue, whose callbacks are removed as
/// they run, is not a registry; nor is a table that can only grow. In C, the
/// container is a list of structs, and the registry is known by the member that
/// holds each callback.
class Registries {
public:
  struct Change {
    const Field *Registry = nullptr;
    /// True if the method adds callbacks, false if it removes them.
    bool Adds = false;
    /// For an intrusive list, the parameter that points to the entry.
    std::optional<unsigned> Entry = std::nullopt;
    /// Whether a caller names the entry to remove by its callback.
    bool IsKeyedByCallback = false;
  };

  explicit Registries(const ProgramIndex &Index);

  /// The result's Registry is null if \p Method changes no registry.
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

  void addIfListed(const ProgramIndex &Index, const Class &Entry,
                   const Field &Callback);

  void addIntrusiveLists(const ProgramIndex &Index);

  llvm::DenseMap<uint64_t, Change> ByMethod;
};

} // namespace lifecycle
