// Makes a second close, a join, a detach or a callback safe to reach.
#include "fix/Fixes.h"
#include "fix/Routine.h"
#include "llvm/Support/Regex.h"

namespace lifecycle {

static std::optional<Routine> routineOf(const Step &S, TextSource TextOf) {
  const auto Around = Routine::around(S);
  return Around.empty() ? std::nullopt
                        : Routine::of(Around.front(), *S.Owner, TextOf);
}

Fix addGuard(const RootModel &Model, const Resource &Thread,
             const InvalidCall &Found, TextSource TextOf) {
  const StringRef Guard = fixTextOf(Thread.start()).Guard;
  const Step *Call =
      Model.steps().find(Thread.Handle, Effect::Wait | Effect::Detach,
                         [&](const Step &S) { return S.What == Found.Call; });
  if (!Call || Guard.empty() || Found.Kind == InvalidCall::OnItself)
    return {};
  const std::optional<Routine> Where = routineOf(*Call, TextOf);
  const uint32_t Offset = Call->What->At.Offset;
  const Statement *Line = Where ? Where->statementAt(Offset) : nullptr;
  // Accept only calls with `.`: a pointer is null if the thread never started.
  llvm::SmallVector<StringRef> Parts;
  if (!Line || Line->Kind != Statement::Expression ||
      !llvm::Regex("^((this->)?[[:alnum:]_.]+)\\.$")
           .match(Where->Text.textOf({Line->Text.Begin, Offset}), &Parts))
    return {};
  return {Where->Text.putUnder(fill(Guard, Parts[1], /*ByPointer=*/false),
                               Line->Text)};
}

Fix clearAfterClose(const RootModel &Model, const Resource &Client,
                    const InvalidCall &Found, TextSource TextOf) {
  const auto First = llvm::find_if(Found.Path, [](const PathStep &Taken) {
    return Taken.Kind == PathStep::Ends;
  });
  // Closing -1 does no harm, but many libraries do not accept a null handle.
  if (Found.Kind != InvalidCall::Again || First == Found.Path.end() ||
      fixTextOf(Client.start()).Unset != "-1")
    return {};
  const Step *Close =
      Model.steps().find(Client.Handle, Effect::Close, [&](const Step &S) {
        return S.What->At == First->At;
      });
  const std::optional<Routine> Where =
      Close ? routineOf(*Close, TextOf) : std::nullopt;
  const Statement *Line =
      Where ? Where->statementAt(First->At.Offset) : nullptr;
  if (!Line || Line->Kind != Statement::Expression ||
      !Where->canChange(Model, *Client.Handle))
    return {};
  const std::string Name =
      Where->dialect(Model).Prefix + Client.Handle->Via.Name.str();
  return {Where->Text.insertAfter(Line->Text, {Name + " = -1;"})};
}

Fix addContext(const RootModel &Model, const Step &Attach, TextSource TextOf) {
  const std::string &Base = fixTextOf(Attach).Context;
  const auto HasBase = [&](const Class &Part) {
    return llvm::is_contained(Part.Self->Bases, Base);
  };
  const std::optional<Routine> Where = routineOf(Attach, TextOf);
  const Statement *Line =
      Where ? Where->statementAt(Attach.What->At.Offset) : nullptr;
  const auto &Calls = Attach.What->Body->Items;
  const auto Lambda = llvm::find_if(Calls, [](const Item &Next) {
    return Next.Nested && Next.Nested->Called;
  });
  if (!Line || Lambda == Calls.end() ||
      !Model.Index.anyInHierarchy(*Model.rootClass(), HasBase))
    return {};
  const Location Begin = Lambda->Nested->Called->At;
  if (Begin.File != Attach.What->At.File ||
      !Line->Text.contains(Begin.Offset) ||
      Where->Text.text()[Begin.Offset] != '[')
    return {};
  return {Where->Text.insertAt(Begin.Offset, "this, ")};
}

} // namespace lifecycle
