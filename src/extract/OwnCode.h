// Finds project code that would otherwise be mistaken for library code.
#pragma once

#include "extract/SymbolTable.h"

namespace lifecycle {

/// A file that defines a library's function is one of that library's own
/// sources. Updates \p Hints accordingly for the definitions within \p D.
void claimOwnCode(const clang::Decl &D, SymbolTable &Table,
                  LibraryHints &Hints);

} // namespace lifecycle
