#include "runner/parse/PreambleValidator.h"
#include "clang/AST/DeclBase.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Regex.h"

namespace lifecycle {

using namespace clang;

constexpr size_t LongestFallback = 256;

PreambleValidator::PreambleValidator(Preprocessor &Reader,
                                     const LibraryHints &Hints, ParseState &Out,
                                     std::function<void()> GiveUp)
    : InputRecorder(Reader.getSourceManager(), Hints, Out), Reader(Reader),
      GiveUp(std::move(GiveUp)) {}

void PreambleValidator::seal() {
  // What the flags include comes first in any case.
  if (Reading == Content::Forced)
    return;
  for (auto &Entry : Headers) {
    Entry.second.IsShared = Entry.second.Part != Content::Forced;
    Entry.second.IsReached = false;
  }
  for (const auto &[Macro, Changer] : Changed)
    Changer->Reconfigures |= Mentioned.lookup(Macro) == Content::Libraries;
  for (const auto &Identifier : Reader.getIdentifierTable())
    Mentioned.try_emplace(Identifier.second, Reading);
  // No macro changes the meaning of another's parameter, such as TYPE or NAME.
  for (const auto &Macro : Reader.macros())
    if (const MacroInfo *Definition = Reader.getMacroInfo(Macro.first))
      for (const IdentifierInfo *Parameter : Definition->params())
        if (!Parameter->hadMacroDefinition() &&
            llvm::none_of(Parameter->getName(), isLowercase))
          Mentioned.erase(Parameter);
  Changed.clear();
  Added.clear();
  LibrariesReconfigured = false;
  TestedInVain.clear();
}

PreambleValidator::Header &PreambleValidator::headerAt(StringRef Path) {
  return Headers.try_emplace(Path, Header{.Part = Reading, .Includes = {}})
      .first->second;
}

bool PreambleValidator::isLent(SourceLocation Where) const {
  const auto Found = Headers.find(pathAt(Where));
  return Found != Headers.end() && Found->second.IsShared &&
         !Found->second.IsReached;
}

bool PreambleValidator::isOnlyInPreamble(const Decl &D) const {
  return llvm::all_of(D.redecls(), [&](const Decl *Other) {
    return isLent(Other->getLocation());
  });
}

bool PreambleValidator::hasReachedProjectFiles() const {
  return llvm::all_of(Headers, [](const auto &Entry) {
    return !Entry.second.IsShared || !Entry.second.IsOfProject ||
           Entry.second.IsReached;
  });
}

void PreambleValidator::FileChanged(SourceLocation Where,
                                    FileChangeReason Reason,
                                    SrcMgr::CharacteristicKind Kind,
                                    FileID Previous) {
  InputRecorder::FileChanged(Where, Reason, Kind, Previous);
  if (Reason != EnterFile || !isInProjectCode() || pathAt(Where).empty())
    return;
  if (Reading == Content::Libraries)
    GiveUp();
  headerAt(pathAt(Where)).IsOfProject = true;
}

void PreambleValidator::included(StringRef Path, SourceLocation From) {
  Header &Asked = headerAt(Path);
  if (const std::string Includer = pathAt(From); Includer.empty())
    Outermost = &Asked;
  else
    headerAt(Includer).Includes.push_back(&Asked);
  reach(Asked);
}

void PreambleValidator::reach(Header &Asked) {
  if (!Asked.IsShared || std::exchange(Asked.IsReached, true))
    return;
  if (!Changed.empty() ||
      (LibrariesReconfigured && Asked.Part == Content::Libraries))
    GiveUp();
  for (Header *Next : Asked.Includes)
    reach(*Next);
  LibrariesReconfigured |= Asked.Reconfigures;
}

bool PreambleValidator::includes(const Header &Outer, const Header &Wanted) {
  llvm::SetVector<const Header *> Within;
  Within.insert(&Outer);
  for (size_t I = 0; I < Within.size() && !Within.contains(&Wanted); ++I)
    Within.insert(Within[I]->Includes.begin(), Within[I]->Includes.end());
  return Within.contains(&Wanted);
}

void PreambleValidator::changed(const Token &Name) {
  if (Mentioned.count(Name.getIdentifierInfo()))
    Changed[Name.getIdentifierInfo()] = &headerAt(pathAt(Name.getLocation()));
  if (const Header *Tester = TestedInVain.lookup(Name.getIdentifierInfo());
      Tester && Tester != Outermost)
    GiveUp();
}

void PreambleValidator::tested(const Token &Name,
                               const MacroDefinition &Macro) {
  if (!isInProjectCode())
    return;
  // A tier's sources may include its headers in any order, so none of those may
  // test a macro of another that it does not include.
  const bool IsInTier = Reading == Content::ProjectHeaders;
  if (!Macro.getMacroInfo()) {
    if (IsInTier)
      TestedInVain.try_emplace(Name.getIdentifierInfo(), Outermost);
    return;
  }
  const SourceLocation Definition = Macro.getMacroInfo()->getDefinitionLoc();
  if (isLent(Definition))
    GiveUp();
  if (const auto Home = Headers.find(pathAt(Definition));
      IsInTier && Home != Headers.end() &&
      Home->second.Part == Content::ProjectHeaders &&
      Home->second.IsOfProject && !includes(*Outermost, Home->second))
    GiveUp();
}

void PreambleValidator::MacroDefined(const Token &Name,
                                     const MacroDirective *Macro) {
  if (!isInProjectCode())
    return;
  const std::string File = pathAt(Name.getLocation());
  const MacroDirective *Before = Macro->getPrevious();
  const bool WasDefined = Before && Before->isDefined();
  // A header without a guard is read again.
  if (File.empty() || (WasDefined && pathAt(Before->getLocation()) == File))
    return;
  if (!WasDefined && !Changed.count(Name.getIdentifierInfo()))
    Added.insert(Name.getIdentifierInfo());
  changed(Name);
}

void PreambleValidator::MacroUndefined(const Token &Name,
                                       const MacroDefinition &,
                                       const MacroDirective *) {
  if (!isInProjectCode() || pathAt(Name.getLocation()).empty())
    return;
  if (Added.erase(Name.getIdentifierInfo()))
    Changed.erase(Name.getIdentifierInfo());
  else
    changed(Name);
}

void PreambleValidator::MacroExpands(const Token &Name,
                                     const MacroDefinition &Macro, SourceRange,
                                     const MacroArgs *) {
  if (Reader.isParsingIfOrElifDirective())
    tested(Name, Macro);
}

void PreambleValidator::Defined(const Token &Name, const MacroDefinition &Macro,
                                SourceRange Range) {
  InputRecorder::Defined(Name, Macro, Range);
  tested(Name, Macro);
}

/// Whether the #ifndef of \p Name only gives it the value that it has.
bool PreambleValidator::isIdleFallback(const Token &Name,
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

void PreambleValidator::Ifndef(SourceLocation, const Token &Name,
                               const MacroDefinition &Macro) {
  if (isInProjectCode() &&
      !(Macro.getMacroInfo() && isIdleFallback(Name, *Macro.getMacroInfo())))
    tested(Name, Macro);
}

} // namespace lifecycle
