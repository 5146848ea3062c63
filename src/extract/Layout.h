// Records the source ranges of statements and members, which fixes need.
#pragma once

#include "extract/SymbolTable.h"

namespace lifecycle {

Outline outlineOf(const clang::FunctionDecl &Definition, SymbolTable &Table);
/// Adds layout data to \p Into, which already lists the fields of \p Record.
void addLayout(const clang::CXXRecordDecl &Record, SymbolTable &Table,
               Class &Into);

} // namespace lifecycle
