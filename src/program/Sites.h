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

/// The local variable of \p F that gets the result of the call at \p Start.
/// Empty if there is none.
StringRef variableOpenedAt(const Function &F, Location Start);

/// Whether \p F only tests its local \p Variable, and passes it to library
/// calls that are known not to keep it.
bool keepsToItself(const ProgramIndex &Index, const Function &F,
                   StringRef Variable);
/// Whether \p F opens a client and keeps its raw handle in a local variable.
bool opensLocalClient(const ProgramIndex &Index, const Function &F);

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
