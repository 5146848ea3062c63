// What the analysis read and decided, for those who work on it.
#pragma once

#include "driver/ResultLine.h"
#include "program/Program.h"
#include "report/SourceTexts.h"

namespace lifecycle {

/// Each class, and each function as an indented tree.
void dumpFacts(const Program &Facts, FileFilter Wanted, SourceTexts &Texts,
               llvm::raw_ostream &Out);
/// One entry to a line, with tabs between its fields.
void dumpLedger(llvm::ArrayRef<ResultLine> Lines, FileFilter Wanted,
                SourceTexts &Texts, llvm::raw_ostream &Out);

} // namespace lifecycle
