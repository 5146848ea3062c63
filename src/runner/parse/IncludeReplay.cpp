#include "runner/parse/IncludeReplay.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

namespace lifecycle {

using namespace clang;

void IncludeReplay::reject(const Inclusion *Cause) {
  if (!Found)
    Found = Misfit::causedBy(Cause);
}

bool IncludeReplay::agrees(const PreprocessorStep &Use) const {
  if (Unknown.contains(Use.Name))
    return false;
  const MacroInfo *Alone = Macros.lookup(Use.Name);
  if (Alone == Use.Macro || (Use.Macro && Use.Macro->isBuiltinMacro()))
    return true;
  return Alone && Use.Macro &&
         Alone->isIdenticalTo(*Use.Macro, Reader, /*Syntactically=*/true);
}

bool IncludeReplay::isStandard(const MacroInfo *Macro) const {
  const Inclusion *Home =
      Macro ? Trace.inclusionAt(Macro->getDefinitionLoc()) : nullptr;
  return !Macro || (Home && Home->File && Home->File->IsStandard);
}

/// Whether \p Use yields something that depends on what else has been read.
bool IncludeReplay::isPositional(const Inclusion &In,
                                 const PreprocessorStep &Use) const {
  if (!In.IsOfProject)
    return Use.Macro && Use.Macro->isBuiltinMacro() &&
           Use.Name->isStr("__INCLUDE_LEVEL__");
  const StringRef Name = Use.Name->getName();
  return Name == "__INCLUDE_LEVEL__" || Name == "__BASE_FILE__" ||
         Name == "__COUNTER__" || Name == "include_next" ||
         Name == "__has_include_next";
}

bool IncludeReplay::isGuardedNow(const TracedFile &File) const {
  HeaderFileInfo &Info = Reader.getHeaderSearchInfo().getFileInfo(
      *Trace.Sources.getFileEntryRefForID(File.Inclusions.front()->Id));
  const IdentifierInfo *Guard = Info.getControllingMacro(nullptr);
  return (Guard && isDefined(Guard) && !Unknown.contains(Guard)) ||
         (Info.isPragmaOnce && ReadFiles.contains(&File));
}

void IncludeReplay::include(const Inclusion &Includer,
                            const IncludeDirective &Directive,
                            Enclosure Within) {
  if (Directive.File->Inclusions.empty())
    return reject(&Includer);
  if (isGuardedNow(*Directive.File))
    return;
  const Inclusion &In = Directive.Entered ? *Directive.Entered
                                          : *Directive.File->Inclusions.front();
  Within = std::max(Within, Directive.Within);
  const bool IsMoved = &In != Directive.Entered;
  const bool MeansTheSame =
      In.IsSystem == Directive.IsSystem &&
      (In.IsOfProject ? In.Path == Directive.Path && In.Within == Within
                      : In.Within != Enclosure::Scope || !IsMoved) &&
      (Within != Enclosure::Scope || !IsMoved || In.File->IsStandard);
  if (!MeansTheSame)
    return reject(&In);
  ReadFiles.insert(In.File);
  enter(In, Within);
}

void IncludeReplay::enter(const Inclusion &In, Enclosure Within) {
  if (In.IsPositional)
    reject(nullptr);
  Order.resumeAt(Trace.Sources.getLocForStartOfFile(In.Id));
  replay({&In, In.Steps}, Within);
}

/// A header whose guard covers only part of it is read again at each #include.
/// If this inclusion disagrees with the source alone, another one may agree.
std::optional<IncludeReplay::Cursor>
IncludeReplay::findOtherReading(const Inclusion &In,
                                const PreprocessorStep &Use) const {
  if (!In.File)
    return std::nullopt;
  const unsigned Offset = Trace.Sources.getFileOffset(Use.At);
  for (const Inclusion *Other : In.File->Inclusions) {
    const SourceLocation At = Trace.Sources.getComposedLoc(Other->Id, Offset);
    const Steps Rest =
        Steps(Other->Steps).drop_until([&](const PreprocessorStep &S) {
          return At < S.At || (S.At == At && S.Name == Use.Name);
        });
    if (!Rest.empty() && Rest.front().At == At &&
        Rest.front().Kind == PreprocessorStep::Use &&
        Other->IsSystem == In.IsSystem && agrees(Rest.front()))
      return Cursor{Other, Rest};
  }
  return std::nullopt;
}

/// Accepts `#ifndef X` / `#define X V` / `#endif` if X would be V either way.
bool IncludeReplay::passFallback(const PreprocessorStep &Use) {
  const MacroInfo *Alone = Macros.lookup(Use.Name);
  const MacroInfo *Macro = Alone ? Alone : Use.Macro;
  if (Unknown.contains(Use.Name) || (Alone && Use.Macro) ||
      !isFallbackFor(*Macro, Use.At, Reader))
    return false;
  Macros[Use.Name] = Macro;
  return true;
}

/// A conditional that only sets macros matters only if those are used later.
bool IncludeReplay::passMacroSettings(const PreprocessorStep &Use,
                                      Cursor &Reading) {
  const SourceRange *Around = Reading.In->conditionalAround(Use.At);
  if (!Around)
    return false;
  const auto Names = macrosSetBetween(Use.At, Around->getEnd(), Reader);
  if (!Names)
    return false;
  for (const StringRef Name : *Names)
    Unknown.insert(Reader.getIdentifierInfo(Name));
  Reading.skipTo(Around->getEnd());
  return true;
}

/// Libraries put guards around an #include, or repeat a guarded block in
/// several headers. The branch \p Skipped is then equivalent to the text that
/// defined the macro of \p Use, so that text is replayed in its place.
bool IncludeReplay::borrowDefinition(const PreprocessorStep &Use,
                                     const MacroTest &Skipped,
                                     Enclosure Within) {
  const SourceLocation Definition = Use.Macro->getDefinitionLoc();
  const Inclusion *Definer = Trace.inclusionAt(Definition);
  if (!Definer || !Definer->File || Definer->IsOfProject)
    return false;

  const std::string Text = llvm::join(Skipped.Body, "");
  if (StringRef Name = Text; Name.consume_front("#include<") &&
                             Name.consume_back(">") &&
                             Definer->Path.take_back(Name.size()) == Name) {
    include(*Definer,
            {Definer->File, nullptr, Definer->Path, Definer->IsSystem}, Within);
    return true;
  }

  const SourceRange *Block = Definer->conditionalAround(Definition);
  const std::optional<MacroTest> Taken =
      Block ? readMacroTest(*Block, Use.Name->getName(), Reader) : std::nullopt;
  if (!Taken || !Taken->isEquivalentTo(Skipped))
    return false;
  Cursor Borrowed{Definer, Definer->Steps};
  Borrowed.skipTo(Block->getBegin());
  Borrowed.Left = Borrowed.Left.take_while(
      [&](const PreprocessorStep &Step) { return Step.At < Block->getEnd(); });
  Order.resumeAt(Block->getBegin());
  replay(Borrowed, Within);
  Order.suspendAt(Block->getEnd());
  return true;
}

/// Follows a library's #ifdef or #ifndef that would go the other way.
bool IncludeReplay::passMacroTest(const PreprocessorStep &Use, Cursor &Reading,
                                  Enclosure Within) {
  const SourceRange *Around = Reading.In->conditionalAround(Use.At);
  if (!Around || Reading.In->IsOfProject || Unknown.contains(Use.Name) ||
      Trace.Sources.getSpellingLineNumber(Use.At) !=
          Trace.Sources.getSpellingLineNumber(Around->getBegin()))
    return false;
  const std::optional<MacroTest> Test =
      readMacroTest(*Around, Use.Name->getName(), Reader);
  if (!Test)
    return false;
  if (isDefined(Use.Name) == (Use.Macro != nullptr))
    return true;
  const bool IsEnteredAlone = isDefined(Use.Name) != Test->IsIfndef;
  if (IsEnteredAlone && !(Use.Macro && borrowDefinition(Use, *Test, Within)))
    return false;
  Order.suspendAt(Around->getBegin());
  Order.resumeAt(Around->getEnd());
  Reading.skipTo(Around->getEnd());
  return true;
}

/// Tries to continue after \p Use, whose macro definition would differ if the
/// source were parsed alone.
void IncludeReplay::reconcile(const PreprocessorStep &Use, Cursor &Reading,
                              Enclosure Within) {
  const Inclusion &In = *Reading.In;
  if (const std::optional<Cursor> Other = findOtherReading(In, Use)) {
    Order.suspendAt(Use.At);
    Order.resumeAt(Other->Left.front().At);
    Reading = *Other;
    return;
  }
  if (In.File && In.File->IsStandard && isStandard(Use.Macro) &&
      isStandard(Macros.lookup(Use.Name)))
    return;
  if (passFallback(Use) || passMacroTest(Use, Reading, Within) ||
      passMacroSettings(Use, Reading))
    return;
  const Inclusion *Definer =
      Use.Macro ? Trace.inclusionAt(Use.Macro->getDefinitionLoc()) : nullptr;
  const bool IsDefinedLower =
      Definer && Definer->Tier != 0 && Definer->Tier < In.Tier;
  reject(IsDefinedLower ? Definer : &In);
}

void IncludeReplay::replay(Cursor Reading, Enclosure Within) {
  while (!Reading.Left.empty() && !Found) {
    const PreprocessorStep &Step = Reading.Left.front();
    Reading.Left = Reading.Left.drop_front();
    if (Step.Kind == PreprocessorStep::Set) {
      Macros[Step.Name] = Step.Macro;
      Unknown.erase(Step.Name);
    } else if (Step.Kind == PreprocessorStep::Include) {
      include(*Reading.In, *Step.Directive, Within);
      Order.resumeAt(Step.At);
    } else if (isPositional(*Reading.In, Step)) {
      reject(nullptr);
    } else if (!agrees(Step)) {
      reconcile(Step, Reading, Within);
    }
  }
  // The shared parse saw this code once, but a parse alone would see it twice.
  const Inclusion &In = *Reading.In;
  if (!Replayed.insert(&In).second && In.IsOfProject && In.HasCode)
    reject(&In);
}

std::optional<Misfit> IncludeReplay::run() {
  for (const FileID Id :
       {Reader.getPredefinesFileID(), Trace.Sources.getMainFileID()})
    enter(*Trace.ById.lookup(Id), Enclosure::None);
  // The facts must not contain project code that a parse alone would not read.
  for (const Inclusion &In : Trace.Inclusions)
    if (In.IsOfProject && In.HasCode && !Replayed.contains(&In))
      reject(&In);
  return Found;
}

} // namespace lifecycle
