#include "driver/EventDump.h"
#include "catalog/EffectNames.h"
#include "findings/Wording.h"
#include "llvm/ADT/StringExtras.h"

namespace lifecycle {

static std::string spellActivity(Activity Does) {
  static constexpr std::pair<const char *, EventKind> KindNames[] = {
      {"escape", EventKind::Escape},
      {"read", EventKind::Read},
      {"use", EventKind::Use},
      {"write", EventKind::Write},
      {"destroy", EventKind::Destroy},
      {"give-away", EventKind::GiveAway},
      {"unseen-call", EventKind::Unseen},
      {"loop", EventKind::Loop},
      {"throw", EventKind::Throw},
      {"offer-hook", EventKind::OfferHook},
      {"may-hook", EventKind::MayHook},
      {"return", EventKind::ReturnToCaller},
      {"emit", EventKind::EmitSignal},
      {"delegate", EventKind::Delegate},
      {"skipped-call", EventKind::Skip},
      {"unsafe", EventKind::Unsafe},
      {"store", EventKind::Store}};
  std::vector<StringRef> Words;
  for (const auto &[Name, Next] : KindNames)
    if (hasAny(Does, Next))
      Words.emplace_back(Name);
  for (const auto &[Name, Next] : EffectNames)
    if ((Does.Effects & Next) == Next)
      Words.emplace_back(Name);
  return llvm::join(Words, "+");
}

static std::string spellPath(const AccessPath &P) {
  static constexpr llvm::StringLiteral Origins[] = {"this", "::", "<new>",
                                                    "<local>", "<external>"};
  if (!P.Parent)
    return (Origins[P.RootOrigin] + P.Via.Name).str();
  return spellPath(*P.Parent) +
         (P.Via == AnyElement ? "[]" : "." + P.Via.Name.str());
}

static std::string spellCondition(const Condition &Test, unsigned Depth = 0) {
  // Conditions share their parts, so the whole text can be exponentially long.
  constexpr unsigned Deepest = 4;
  static constexpr llvm::StringLiteral Kinds[] = {
      "", "?",   "terminal", "counter", "status", "polled",
      "", "not", "all",      "any",     "depends"};
  static_assert(std::size(Kinds) == Condition::DependsOn + 1);
  if (Test.Kind == Condition::Fixed)
    return Test.Truth ? "true" : "false";
  if (Test.Kind == Condition::State)
    return spellPath(*Test.Tested->representative()) +
           " != " + std::to_string(Test.Unset);
  if (Test.Parts.empty())
    return Kinds[Test.Kind].str();
  std::vector<std::string> Parts;
  for (const Condition *Part : Test.Parts)
    Parts.push_back(Depth == Deepest ? "..."
                                     : spellCondition(*Part, Depth + 1));
  return Kinds[Test.Kind].str() + "(" + llvm::join(Parts, ", ") + ")";
}

static std::string spellStep(const Step &S) {
  std::string Text = spellActivity(S.What->Does);
  if (S.where())
    Text += " " + spellPath(*S.where());
  for (const int64_t Number : S.What->Numbers)
    Text += " = " + std::to_string(Number);
  if (S.What->Call)
    Text += " by " + S.What->Call->Name.str();
  if (S.What->Until)
    Text += " until " + spellCondition(*S.What->Until);
  if (S.Guard)
    Text += " if " + spellCondition(*S.Guard);
  return Text;
}

static std::string spellRegion(const Region &Code) {
  static constexpr llvm::StringLiteral Kinds[] = {"call",
                                                  "branch",
                                                  "loop",
                                                  "member",
                                                  "at exit",
                                                  "nested callback",
                                                  "posted callback",
                                                  "kept callback"};
  static_assert(std::size(Kinds) == Region::Handed + 1);
  return Kinds[Code.Kind].str() +
         (Code.Called ? " " + Code.Called->Name.str() : "") +
         (Code.IsGuess ? " (guessed)" : "") + ":";
}

static void dumpScope(const EntryPoint &Root, const Scope &In, size_t Depth,
                      std::vector<Note> &Lines) {
  const std::string Indent(2 * Depth, ' ');
  const Scope *Child = In.FirstChild;
  for (size_t I = In.Begin; I < In.End || Child;) {
    if (!Child || I < Child->Begin) {
      const Step &Next = Root.Steps[I++];
      Lines.push_back({Next.What->At, Indent + spellStep(Next)});
      continue;
    }
    if (Child->Begin != Child->End) {
      Lines.push_back({Child->At, Indent + spellRegion(*Child->Of)});
      dumpScope(Root, *Child, Depth + 1, Lines);
    }
    I = Child->End;
    Child = Child->NextSibling;
  }
}

void dumpEvents(const RootModel &Model, std::vector<Note> &Lines) {
  for (const EntryPoint &Root : Model.steps().all()) {
    const std::string Name =
        Root.Kind == EntryPoint::Callback ? "a callback" : describe(Root);
    Lines.push_back({Root.At, "  root " + Name +
                                  (Root.isShutdown() ? ", a shutdown" : "")});
    dumpScope(Root, *Root.Outermost, 2, Lines);
  }
}

} // namespace lifecycle
