// Debug dumps of what the analysis read and decided.
#pragma once

#include "driver/ResultLine.h"
#include "program/Program.h"
#include "report/SourceTexts.h"

namespace lifecycle {

/// Prints each class, and each function as an indented tree.
void dumpFacts(const Program &Facts, FileFilter Wanted, SourceTexts &Texts,
               llvm::raw_ostream &Out);
/// Prints one entry per line, with tabs between its fields.
void dumpLedger(llvm::ArrayRef<ResultLine> Lines, FileFilter Wanted,
                SourceTexts &Texts, llvm::raw_ostream &Out);

} // namespace lifecycle
