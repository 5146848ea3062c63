// Where the program starts, ends and frees things, whatever the function.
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

/// In the order of the functions. The instances of a template each have theirs.
std::vector<StartSite> findStartSites(const ProgramIndex &Index);

/// The local variable of \p F that gets the result of the call at \p Start.
/// Empty if there is none.
StringRef variableOpenedAt(const Function &F, Location Start);
/// Whether \p F opens a client whose plain handle it keeps in a local variable.
bool opensLocalClient(const ProgramIndex &Index, const Function &F);

/// The functions with a site on one struct or global.
struct FunctionsWithSites {
  /// They start something in it, or with it as the work's data.
  llvm::SetVector<const Function *> Starting;
  /// They stop, join or close something in it, or free it.
  llvm::SetVector<const Function *> Ending;
};

/// By the symbol of each plain struct and global that has a site.
llvm::DenseMap<uint64_t, FunctionsWithSites>
findSitesByOwner(const ProgramIndex &Index);

} // namespace lifecycle
