// Works out, from the trace of a shared parse, what the preprocessor would have
// done with the source alone.
#pragma once

#include "runner/parse/ConditionalText.h"
#include "runner/parse/IncludeTrace.h"
#include "llvm/ADT/DenseSet.h"
#include <optional>

namespace clang {
class Preprocessor;
} // namespace clang

namespace lifecycle {

/// Replays the includes in the source's own order, with a separate macro table.
/// A file yields the same tokens as in the trace if every name that it looks up
/// has the same macro definition in both, or is undefined in both.
class IncludeReplay {
public:
  IncludeReplay(const IncludeTrace &Trace, clang::Preprocessor &Reader)
      : Order(Trace.Sources), Trace(Trace), Reader(Reader) {}

  std::optional<Misfit> run();
  /// Whether \p Name is a macro at the end of the source.
  bool isDefined(const clang::IdentifierInfo *Name) const {
    return Macros.lookup(Name) != nullptr;
  }

  ReadingOrder Order;

private:
  using Steps = llvm::ArrayRef<PreprocessorStep>;

  struct Cursor {
    const Inclusion *In = nullptr;
    Steps Left;

    void skipTo(clang::SourceLocation End) {
      Left = Left.drop_while(
          [&](const PreprocessorStep &Step) { return Step.At < End; });
    }
  };

  void replay(Cursor Reading, Enclosure Within);
  void reconcile(const PreprocessorStep &Use, Cursor &Reading,
                 Enclosure Within);
  std::optional<Cursor> findOtherReading(const Inclusion &In,
                                         const PreprocessorStep &Use) const;
  bool passFallback(const PreprocessorStep &Use);
  bool passMacroSettings(const PreprocessorStep &Use, Cursor &Reading);
  bool passMacroTest(const PreprocessorStep &Use, Cursor &Reading,
                     Enclosure Within);
  bool borrowDefinition(const PreprocessorStep &Use, const MacroTest &Skipped,
                        Enclosure Within);
  void include(const Inclusion &Includer, const IncludeDirective &Directive,
               Enclosure Within);
  void enter(const Inclusion &In, Enclosure Within);
  bool isGuardedNow(const TracedFile &File) const;
  bool agrees(const PreprocessorStep &Use) const;
  bool isStandard(const clang::MacroInfo *Macro) const;
  bool isPositional(const Inclusion &In, const PreprocessorStep &Use) const;
  void reject(const Inclusion *Cause);

  const IncludeTrace &Trace;
  clang::Preprocessor &Reader;
  llvm::DenseMap<const clang::IdentifierInfo *, const clang::MacroInfo *>
      Macros;
  /// The macros that were set under a condition that may go either way.
  llvm::DenseSet<const clang::IdentifierInfo *> Unknown;
  llvm::DenseSet<const TracedFile *> ReadFiles;
  llvm::DenseSet<const Inclusion *> Replayed;
  std::optional<Misfit> Found;
};

} // namespace lifecycle
