// Output for people, in colour where the stream is a terminal.
#pragma once

#include "findings/Finding.h"
#include "report/SourceTexts.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"

namespace lifecycle {

/// Prints the findings in clang-tidy's format.
void printText(llvm::ArrayRef<Finding> Findings, SourceTexts &Texts,
               llvm::raw_ostream &Out);
void printExplanation(llvm::ArrayRef<Note> Lines, SourceTexts &Texts,
                      llvm::raw_ostream &Out);

} // namespace lifecycle
