// Where things stand in the text, so that fixes can edit it.
#pragma once

#include "extract/SymbolTable.h"

namespace lifecycle {

Outline outlineOf(const clang::FunctionDecl &Definition, SymbolTable &Table);
/// Completes \p Into, whose fields are those of \p Record.
void addLayout(const clang::CXXRecordDecl &Record, SymbolTable &Table,
               Class &Into);

} // namespace lifecycle
