// The rewrites. Each keeps a program's meaning, changes every place that it
// can, and leaves alone what it is not sure of.
#pragma once

#include "rewrite/Edits.h"
#include "support/ScratchProject.h"
#include "llvm/ADT/ArrayRef.h"
#include <optional>
#include <random>

namespace lifecycle::test {

class Source;

/// One rewrite of one file, in progress.
struct Draft {
  const Source &File;
  /// The CheckOptions of its configuration.
  const std::map<std::string, std::string> &Options;
  std::mt19937 Random;
  Edits Changes;
};

void renameFunctions(Draft &Work);
void swapArms(Draft &Work);
/// Moves statements into helpers, and calls each once.
void extractHelpers(Draft &Work);
/// The same, but calls each from both arms of an unrelated condition.
void shareHelpers(Draft &Work);
/// Moves statements that may be repeated into helpers, and calls each twice.
void repeatHelpers(Draft &Work);
void wrapThreads(Draft &Work);
void hideBehindPimpl(Draft &Work);
void makeGlobalsExternal(Draft &Work);
void addUnrelatedCode(Draft &Work);

struct Rewrite {
  llvm::StringRef Name;
  void (*Edit)(Draft &);

  /// Nothing if it does not apply. Its choices are seeded by the file's text,
  /// so that a case has one result whichever sample it is in.
  std::optional<EditedText>
  apply(const Source &File,
        const std::map<std::string, std::string> &Options) const;
};

llvm::ArrayRef<Rewrite> allRewrites();

} // namespace lifecycle::test
