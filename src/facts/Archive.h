// Serialises a unit's facts. The format is private to one build of the tool.
#pragma once

#include "facts/Facts.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <memory>
#include <string>

namespace lifecycle {

/// Rewrites each string, so that paths can be kept relative to a checkout.
using StringMapper = llvm::function_ref<std::string(StringRef)>;

using DefinitionFilter =
    llvm::function_ref<bool(const Symbol &, Location, bool IsWeak)>;

std::string writeUnit(const Unit &Facts, StringMapper Map);

/// Skips the definitions that \p IsNew rejects. Returns null for corrupt input.
std::unique_ptr<Unit> readUnit(StringRef Bytes, StringMapper Map,
                               DefinitionFilter IsNew);

} // namespace lifecycle
