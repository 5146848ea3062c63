// Serialises a unit's facts. The format is private to one build of the tool.
#pragma once

#include "facts/Facts.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <memory>
#include <string>

namespace lifecycle {

/// Rewrites each string, so that paths can be kept relative to a checkout.
using StringMapper = llvm::function_ref<std::string(StringRef)>;

/// Identifies a definition or a declaration. Every unit that includes it from
/// a header gives it the same key, so only one of them needs to be read.
using RecordKey = uint64_t;

std::string writeUnit(const Unit &Facts, StringMapper Map);

/// Lists the keys of a unit's records, without reading the records.
std::vector<RecordKey> readKeys(StringRef Bytes);

/// Reads the records that \p IsWanted accepts, and what they refer to. Returns
/// null for corrupt input.
std::unique_ptr<Unit> readUnit(StringRef Bytes, StringMapper Map,
                               llvm::function_ref<bool(RecordKey)> IsWanted);

} // namespace lifecycle
