// Finds the project's own code among what looks like a library's.
#pragma once

#include "extract/SymbolTable.h"

namespace lifecycle {

/// A file that defines what a library declares is one of that library's own
/// sources. Changes \p Hints so for the definitions within \p D.
void claimOwnCode(const clang::Decl &D, SymbolTable &Table,
                  LibraryHints &Hints);

} // namespace lifecycle
