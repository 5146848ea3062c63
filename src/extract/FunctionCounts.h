// How many of the project's functions parsed without an error.
#pragma once

#include "extract/SymbolTable.h"

namespace lifecycle {

/// Counts each definition as written; template instantiations are not counted.
FunctionCounts countFunctions(SymbolTable &Table);

} // namespace lifecycle
