// Every call in the program that starts work or opens a client.
#pragma once

#include "program/ProgramIndex.h"

namespace lifecycle {

struct StartSite {
  const Function *In = nullptr;
  Location At;
  const Callee *Call = nullptr;
  const ResourceType *Resource = nullptr;
};

/// In the order of the functions. The instances of a template each have theirs.
std::vector<StartSite> findStartSites(const ProgramIndex &Index);

} // namespace lifecycle
