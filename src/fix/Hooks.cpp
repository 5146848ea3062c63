// Handles SIGTERM as SIGINT is handled, or enables an application's hooks.
#include "fix/Fixes.h"
#include "fix/Phrase.h"
#include "fix/Routine.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace lifecycle {

constexpr llvm::StringLiteral Interrupt = "SIGINT";
constexpr llvm::StringLiteral Terminate = "SIGTERM";

/// Code that names SIGINT a second time may treat the signals differently.
static bool isNamedOnce(StringRef Text) {
  size_t Count = 0;
  for (const StringRef Line : llvm::split(Text, '\n'))
    Count += Line.split("//").first.count(Interrupt);
  return Count == 1;
}

static Fix watchTermination(const Step &Watch, const Routine &Where,
                            const Statement &Call) {
  const StringRef Code = Where.Text.textOf(Call.Text);
  const auto [Before, After] = Code.split(Interrupt);
  if (After.empty() || !isNamedOnce(Where.Text.text()))
    return {};
  const FixText::Addition How = fixTextOf(Watch).Signal;
  if (How == FixText::AnotherArgument)
    return {Where.Text.insertAt(Call.Text.End - After.size(),
                                (", " + Terminate).str())};
  if (How != FixText::AnotherCall || Call.Kind != Statement::Expression ||
      Before.contains('='))
    return {};
  return {
      Where.Text.insertAfter(Call.Text, {(Before + Terminate + After).str()})};
}

static Fix enableHooks(const RootModel &Program, const Step &Run,
                       const Routine &Where, const Statement &Call) {
  const ProgramIndex &Index = Program.Index;
  const Class *Application =
      Index.Facts.classOf(Run.What->Call->Receiver, Run.What->At.File);
  llvm::SmallVector<StringRef> Parts;
  if (!Application || Call.Kind == Statement::Control ||
      !llvm::Regex("^(return +|[[:alnum:]_ ]+= *)?([[:alnum:]_]+(\\.|->))$")
           .match(Where.Text.textOf({Call.Text.Begin, Run.What->At.Offset}),
                  &Parts))
    return {};
  Fix Edits;
  Index.anyInHierarchy(*Application, [&](const Class &Part) {
    for (const Method &M : Part.Methods)
      if (M.Visibility == Access::Public && M.RequiredArguments == 0 &&
          beginsWithWord(M.Signature->Name, Index.Libraries.words().Hooks))
        Edits = {Where.Text.insertBefore(
            Call.Text, {(Parts[2] + M.Signature->Name + "();").str()})};
    return !Edits.empty();
  });
  return Edits;
}

Fix addHook(const RootModel &Program, const MissingHook &Found,
            TextSource TextOf) {
  if (!Found.Evidence || Routine::around(*Found.Evidence).empty())
    return {};
  const Step &S = *Found.Evidence;
  const std::optional<Routine> Where =
      Routine::of(Routine::around(S).front(), *S.Owner, TextOf);
  const Statement *Call =
      Where ? Where->statementAt(S.What->At.Offset) : nullptr;
  if (!Call)
    return {};
  if (Found.Kind == MissingHook::HooksNotEnabled)
    return enableHooks(Program, S, *Where, *Call);
  if (Found.Kind == MissingHook::OtherSignalsOnly &&
      endsInOrder(Program, S, *Found.Blocks))
    return watchTermination(S, *Where, *Call);
  return {};
}

} // namespace lifecycle
