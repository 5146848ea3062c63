// Closes a local descriptor on the paths that leak it.
#include "fix/Fixes.h"
#include "fix/Phrase.h"
#include "fix/Routine.h"
#include "program/NodeQueries.h"
#include "llvm/Support/Regex.h"

namespace lifecycle {

/// The edit that puts \p Close before the jump at \p Offset.
static std::optional<Edit> closeBefore(const Routine &Where, uint32_t Offset,
                                       StringRef Variable, const Lines &Close) {
  const Statement *Around = Where.statementAt(Offset);
  if (!Around)
    return std::nullopt;
  const StringRef Rest = Where.Text.textOf({Offset, Around->Text.End});
  // A macro may hide the exit, and the exit may still need the descriptor.
  if (!llvm::Regex("^(return|throw|continue)[^[:alnum:]_][^;{}]*;?$")
           .match(Rest) ||
      llvm::Regex("[^[:alnum:]_]" + Variable.str() + "[^[:alnum:]_]")
          .match(Rest))
    return std::nullopt;
  if (Around->Text.Begin == Offset)
    return Where.Text.insertBefore(Around->Text, Close);
  return Where.Text.addBraces({Offset, Around->Text.End}, Close);
}

/// Whether the first brace of \p Loop opens its own body, and not that of an
/// unbraced statement in it.
static bool hasBracedBody(const Routine &Where, const Statement &Loop) {
  unsigned Depth = 0;
  for (uint32_t At = Loop.Text.Begin; At < Loop.Text.End; ++At) {
    const char Next = Where.Text.text()[At];
    Depth += Next == '(';
    if (Next == ')' && --Depth == 0)
      return Where.Text.textOf({At + 1, Loop.Text.End}).ltrim().take_front() ==
             "{";
  }
  return false;
}

/// The edit that appends \p Close to the braced body of the loop around \p
/// Start.
static std::optional<Edit>
closeAtEndOfLoop(const Routine &Where, const Step &Start, const Lines &Close) {
  const uint32_t Head = Start.In->AnyLoop->At.Offset;
  const Statement *Loop = Where.statementAt(Head);
  if (!Loop || Loop->Text.Begin != Head)
    return std::nullopt;
  const Statement *Last = nullptr;
  for (const Statement &Next : Where.Code.Written.Statements)
    if (&Next != Loop && Loop->Text.contains(Next.Text.Begin) &&
        (!Last || Last->Text.End < Next.Text.End))
      Last = &Next;
  // Anything but one brace means a directive, a macro or a nested statement.
  if (!Last ||
      Where.Text.textOf({Last->Text.End, Loop->Text.End}).trim() != "}" ||
      !hasBracedBody(Where, *Loop))
    return std::nullopt;
  return Where.Text.insertAfter(Last->Text, Close);
}

/// Whether code after the loop around \p Start can read the variable \p Name.
static bool isReadAfterLoop(const Routine &Where, const Step &Start,
                            StringRef Name) {
  const Statement *Loop = Where.statementAt(Start.In->AnyLoop->At.Offset);
  return !Loop || anyNode(Where.Code.Body, [&](const Node &N) {
    return N.Kind == Node::Local && N.Offset >= Loop->Text.End &&
           Where.Code.Locals[N.Number].Name == Name;
  });
}

Fix closeOnExits(const RootModel &Model, const Resource &R,
                 const SkippedEnd &Found, TextSource TextOf) {
  const FixText &Words = fixTextOf(R.start());
  const std::optional<Routine> Where =
      Found.IsAlwaysOpen ? Routine::of(Model.Analyzed.Body, Model.last(),
                                       TextOf, /*AllowDirectives=*/true)
                         : std::nullopt;
  const StringRef Variable = Where ? R.variableIn(Where->Code) : "";
  if (Variable.empty() || Words.End.empty())
    return {};
  const auto Spell = [&](StringRef Text) {
    return Where->Code.IsInC ? inC(Text) : Text.str();
  };
  Lines Close{fill(Spell(Words.End), Variable, /*ByPointer=*/false) + ";"};
  // The last iteration would otherwise leave a closed descriptor behind.
  if (Found.Skip.Kind == PathStep::Starts && R.start().In->AnyLoop &&
      isReadAfterLoop(*Where, R.start(), Variable))
    Close.push_back((Variable + " = " + Spell(Words.Unset) + ";").str());
  Fix Edits;
  if (Found.LeaksAtEndOfLoop) {
    const std::optional<Edit> AtEnd =
        closeAtEndOfLoop(*Where, R.start(), Close);
    if (!AtEnd)
      return {};
    Edits.push_back(*AtEnd);
  }
  for (const Location Exit : Found.Exits) {
    const std::optional<Edit> Next =
        closeBefore(*Where, Exit.Offset, Variable, Close);
    if (!Next)
      return {};
    Edits.push_back(*Next);
  }
  if (Edits.empty())
    return {};
  // If the file already calls the function, it needs no new #include.
  const StringRef Call = StringRef(Close.front()).ltrim(':').split('(').first;
  const bool IsDeclared =
      llvm::Regex("[^[:alnum:]_.>]" + Call.str() + " ?\\([^)]")
          .match(Where->Text.text());
  return IsDeclared || Where->Text.include(Words.Include, Edits) ? Edits
                                                                 : Fix();
}

} // namespace lifecycle
