// How many of the project's functions parsed without an error.
#pragma once

#include "extract/SymbolTable.h"

namespace lifecycle {

/// Counts the definitions as they are written, not their instances.
FunctionCounts countFunctions(SymbolTable &Table);

} // namespace lifecycle
