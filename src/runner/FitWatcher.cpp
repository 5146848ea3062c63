#include "runner/FitWatcher.h"
#include "clang/AST/DeclBase.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Regex.h"

namespace lifecycle {

using namespace clang;

constexpr size_t LongestFallback = 256;

FitWatcher::FitWatcher(const Preprocessor &Reader, const LibraryHints &Hints,
                       Attempt &Out)
    : IncludeWatcher(Reader.getSourceManager(), Out.Inputs), Out(Out),
      Reader(Reader), Hints(Hints) {}

bool FitWatcher::isOnlyInPreamble(const Decl &D) const {
  return llvm::none_of(D.redecls(), [&](const Decl *Other) {
    const std::string Home = pathAt(Other->getLocation());
    return !Out.Shared->holds(Home) || Reached.contains(Home);
  });
}

bool FitWatcher::hasReachedProjectFiles() const {
  for (const Preamble *Tier = Out.Shared; Tier; Tier = Tier->Below.get())
    if (!llvm::all_of(Tier->ProjectFiles,
                      [&](StringRef File) { return Reached.contains(File); }))
      return false;
  return true;
}

void FitWatcher::FileChanged(SourceLocation Where, FileChangeReason Reason,
                             SrcMgr::CharacteristicKind Kind, FileID Previous) {
  IncludeWatcher::FileChanged(Where, Reason, Kind, Previous);
  Out.Files->InProjectCode =
      !SrcMgr::isSystem(Kind) && !isInstalledHeader(pathAt(Where));
}

void FitWatcher::included(StringRef Path, SourceLocation) { reach(Path); }

void FitWatcher::reach(StringRef Path) {
  if (!Out.Shared || Reached.contains(Path) || !Out.Shared->holds(Path))
    return;
  Reached.insert(Path);
  for (const Preamble *Tier = Out.Shared; Tier; Tier = Tier->Below.get()) {
    const auto Found = Tier->Includes.find(Path);
    if (Found == Tier->Includes.end())
      continue;
    Out.Misfit |= Reconfigured ||
                  (LibrariesReconfigured && Tier->Kind == Preamble::Libraries);
    for (const std::string &Next : Found->second)
      reach(Next);
    LibrariesReconfigured |= Tier->Reconfiguring.contains(Path);
  }
}

void FitWatcher::changed(const Token &Name) {
  Reconfigured |=
      Out.Shared && Out.Shared->mentions(Name.getIdentifierInfo()->getName());
}

void FitWatcher::tested(const Token &, const MacroDefinition &Macro) {
  if (!Out.Shared || !Macro.getMacroInfo())
    return;
  const std::string Home = pathAt(Macro.getMacroInfo()->getDefinitionLoc());
  Out.Misfit |= Out.Shared->holds(Home) && !Reached.contains(Home);
}

void FitWatcher::MacroDefined(const Token &Name, const MacroDirective *Macro) {
  if (!Out.Files->InProjectCode)
    return;
  const std::string File = pathAt(Name.getLocation());
  // A header without a guard is read again.
  const MacroDirective *Before = Macro->getPrevious();
  if (!File.empty() &&
      !(Before && Before->isDefined() && pathAt(Before->getLocation()) == File))
    changed(Name);
}

void FitWatcher::MacroUndefined(const Token &Name, const MacroDefinition &,
                                const MacroDirective *) {
  if (Out.Files->InProjectCode && !pathAt(Name.getLocation()).empty())
    changed(Name);
}

void FitWatcher::MacroExpands(const Token &Name, const MacroDefinition &Macro,
                              SourceRange, const MacroArgs *) {
  if (Reader.isParsingIfOrElifDirective())
    noteTest(Name, Macro);
}

void FitWatcher::Defined(const Token &Name, const MacroDefinition &Macro,
                         SourceRange) {
  const StringRef Spelling = Name.getIdentifierInfo()->getName();
  if (!Macro && llvm::is_contained(Hints.GccOnlyMacros, Spelling))
    Out.MissedMacros.insert(Spelling.str());
  noteTest(Name, Macro);
}

/// Whether the #ifndef of \p Name only gives it the value that it has.
bool FitWatcher::isIdleFallback(const Token &Name,
                                const MacroInfo &Macro) const {
  static const llvm::Regex Fallback(
      "^([[:alnum:]_]+)[[:space:]]+# *define +([[:alnum:]_]+)[ "
      "\t]+([[:alnum:]_]+)[[:space:]]+# *endif");
  llvm::SmallVector<StringRef, 4> Parts;
  const auto [File, Offset] = Sources.getDecomposedLoc(Name.getLocation());
  return Macro.getNumTokens() == 1 &&
         Fallback.match(
             Sources.getBufferData(File).substr(Offset, LongestFallback),
             &Parts) &&
         Parts[1] == Parts[2] &&
         Parts[3] == Reader.getSpelling(Macro.getReplacementToken(0));
}

void FitWatcher::Ifndef(SourceLocation, const Token &Name,
                        const MacroDefinition &Macro) {
  if (Out.Files->InProjectCode &&
      !(Macro.getMacroInfo() && isIdleFallback(Name, *Macro.getMacroInfo())))
    tested(Name, Macro);
}

} // namespace lifecycle
