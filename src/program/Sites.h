// Finds the calls that start, end and free things, in any function.
#pragma once

#include "program/ProgramIndex.h"
#include "llvm/ADT/SetVector.h"

namespace lifecycle {

struct StartSite {
  const Function *In = nullptr;
  Location At;
  const Callee *Call = nullptr;
  const ResourceType *Resource = nullptr;
};

/// Returns them in function order. Each template instance has its own sites.
std::vector<StartSite> findStartSites(const ProgramIndex &Index);

/// The work or client that \p Call starts, or null.
const ResourceType *resourceStartedBy(const Node &Call,
                                      const ProgramIndex &Index);

/// The functions with a site on one struct or global.
struct FunctionsWithSites {
  /// These start one of its members, or pass it as the data of new work.
  llvm::SetVector<const Function *> Starting;
  /// These stop, join or close one of its members, or free it.
  llvm::SetVector<const Function *> Ending;
};

/// Keyed by the symbol of each plain struct and global that has a site.
llvm::DenseMap<uint64_t, FunctionsWithSites>
findSitesByOwner(const ProgramIndex &Index);

/// Whether \p N is a call or a `delete` that frees its last operand.
bool freesArgument(const Node &N, const ProgramIndex &Index);

/// The position of the `void *` parameter that \p F, a static method, converts
/// to a pointer to \p Object. That is how a C interface calls a method.
std::optional<unsigned> findUserData(const Function &F, const Class &Object);

} // namespace lifecycle
