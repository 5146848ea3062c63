#include "runner/parse/IncludeTracer.h"
#include "runner/parse/StandardHeaders.h"
#include "clang/Lex/Preprocessor.h"

namespace lifecycle {

using namespace clang;

IncludeTracer::IncludeTracer(Preprocessor &Reader, const LibraryHints &Hints,
                             ParseState &State)
    : InputRecorder(Reader.getSourceManager(), Hints, State), Trace(Sources),
      Reader(Reader), PushMacro(Reader.getIdentifierInfo("push_macro")),
      PopMacro(Reader.getIdentifierInfo("pop_macro")) {
  // The tokens of directives and of macro arguments are wanted too.
  Reader.setPreprocessToken(true);
  Reader.setTokenWatcher([this](const Token &Next) { token(Next); });
}

void IncludeTracer::token(const Token &Next) {
  if (Next.isAnnotation())
    return;
  if (std::exchange(ParserTokens, Reader.getTokenCount()) != ParserTokens)
    parserToken(Next);
  if (StackPragma)
    macroStackPragma(Next);
  if (Next.isLiteral() || Next.isOneOf(tok::raw_identifier, tok::eof))
    return;
  if (const IdentifierInfo *Name = Next.getIdentifierInfo()) {
    if (Name == PushMacro || Name == PopMacro)
      StackPragma = Name;
    use(Next);
  }
}

void IncludeTracer::parserToken(const Token &Next) {
  logToken(Next);
  Current->HasCode = true;
  if (Next.is(tok::l_brace))
    OpenBraces.push_back(FollowsString ? Enclosure::Linkage : Enclosure::Scope);
  else if (Next.is(tok::r_brace) && !OpenBraces.empty())
    OpenBraces.pop_back();
  FollowsString = Next.is(tok::string_literal);
}

/// Clang has no callback for these pragmas. A push reads the macro, and a pop
/// sets it.
void IncludeTracer::macroStackPragma(const Token &Next) {
  if (Next.is(tok::string_literal))
    StackedMacro =
        Reader.getIdentifierInfo(StringRef(Reader.getSpelling(Next)).trim('"'));
  if (Next.isNot(tok::eod))
    return;
  if (StackedMacro && StackPragma == PushMacro)
    use(*StackedMacro, Next.getLocation());
  else if (StackedMacro)
    set(*StackedMacro, Next.getLocation());
  StackPragma = StackedMacro = nullptr;
}

void IncludeTracer::use(const Token &Name) {
  use(*Name.getIdentifierInfo(), Name.getLocation());
}

void IncludeTracer::use(const IdentifierInfo &Name, SourceLocation At) {
  if (std::exchange(LastUsedIn[&Name], Stretch) != Stretch)
    Current->Steps.push_back({PreprocessorStep::Use,
                              Sources.getExpansionLoc(At), &Name,
                              Reader.getMacroInfo(&Name)});
}

void IncludeTracer::set(const IdentifierInfo &Name, SourceLocation At) {
  At = Sources.getExpansionLoc(At);
  // The name and the body of a definition are not looked up.
  std::vector<PreprocessorStep> &Steps = Current->Steps;
  while (!Steps.empty() && Steps.back().Kind == PreprocessorStep::Use &&
         !(Steps.back().At < At)) {
    LastUsedIn.erase(Steps.back().Name);
    Steps.pop_back();
  }
  LastUsedIn.erase(&Name);
  Steps.push_back(
      {PreprocessorStep::Set, At, &Name, Reader.getMacroInfo(&Name)});
}

Enclosure IncludeTracer::enclosureFrom(size_t Depth) const {
  return Depth < OpenBraces.size()
             ? *std::max_element(OpenBraces.begin() + Depth, OpenBraces.end())
             : Enclosure::None;
}

static void markStandard(TracedFile &File) {
  if (!std::exchange(File.IsStandard, true))
    for (TracedFile *Included : File.Includes)
      markStandard(*Included);
}

IncludeDirective &IncludeTracer::include(const FileEntry &Entry, StringRef Path,
                                         SourceLocation At, bool IsSystem) {
  TracedFile &File = Trace.Files[&Entry];
  if (Current->File)
    Current->File->Includes.push_back(&File);
  if (IsSystem &&
      (isStandardHeader(Path) || (Current->File && Current->File->IsStandard)))
    markStandard(File);

  IncludeDirective &New = Trace.Directives.emplace_back();
  New = {&File, nullptr, Path, IsSystem,
         enclosureFrom(BracesAtEntry.lookup(Current->Id))};
  Current->Steps.push_back({PreprocessorStep::Include,
                            Sources.getExpansionLoc(At), nullptr, nullptr,
                            &New});
  ++Stretch;
  return New;
}

void IncludeTracer::enter(SourceLocation Start, bool IsSystem) {
  Inclusion &New = Trace.Inclusions.emplace_back();
  New.Id = Sources.getFileID(Start);
  New.Path = pathAt(Start);
  New.Tier = Tier;
  New.IsSystem = IsSystem;
  New.Within = enclosureFrom(0);
  Trace.ById[New.Id] = &New;
  BracesAtEntry[New.Id] = OpenBraces.size();
  const FileEntry *Entry = Sources.getFileEntryForID(New.Id);
  if (!Entry || !Current)
    return;
  include(*Entry, New.Path, Sources.getIncludeLoc(New.Id), IsSystem).Entered =
      &New;
  New.File = &Trace.Files[Entry];
  New.File->Inclusions.push_back(&New);
  New.IsOfProject = isInProjectCode();
}

void IncludeTracer::FileChanged(SourceLocation Where, FileChangeReason Reason,
                                SrcMgr::CharacteristicKind Kind,
                                FileID Previous) {
  InputRecorder::FileChanged(Where, Reason, Kind, Previous);
  Where = Sources.getExpansionLoc(Where);
  // A line marker also triggers this callback, without entering a new file.
  const FileID Id = Sources.getFileID(Where);
  if (!Trace.ById.count(Id))
    enter(Where, SrcMgr::isSystem(Kind));
  Current = Trace.ById.lookup(Id);
  // Clang ignores this pragma in the main file only.
  if (Reason == SystemHeaderPragma && Id == Sources.getMainFileID())
    Current->IsPositional = true;
  Trace.Order.resumeAt(Where);
  ++Stretch;
}

void IncludeTracer::FileSkipped(const FileEntryRef &File, const Token &Name,
                                SrcMgr::CharacteristicKind Kind) {
  include(File.getFileEntry(), absolute(File.getName()), Name.getLocation(),
          SrcMgr::isSystem(Kind));
}

void IncludeTracer::MacroDefined(const Token &Name, const MacroDirective *) {
  set(*Name.getIdentifierInfo(), Name.getLocation());
}

void IncludeTracer::MacroUndefined(const Token &Name, const MacroDefinition &,
                                   const MacroDirective *) {
  set(*Name.getIdentifierInfo(), Name.getLocation());
  // The callback runs before the macro is removed.
  Current->Steps.back().Macro = nullptr;
}

void IncludeTracer::MacroExpands(const Token &Name, const MacroDefinition &,
                                 SourceRange, const MacroArgs *) {
  use(Name);
}

void IncludeTracer::Endif(SourceLocation At, SourceLocation If) {
  Current->Conditionals.emplace_back(If, At);
  ++Stretch;
}

} // namespace lifecycle
