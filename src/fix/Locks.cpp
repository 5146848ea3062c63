// Locks the waiting thread's mutex while its stop flag is written.
#include "relations/Locks.h"
#include "fix/Calls.h"
#include "fix/Fixes.h"
#include "fix/Routine.h"
#include "llvm/Support/Regex.h"

namespace lifecycle {

/// The text of \p Statement before the flag's name, such as `queue->`, if it
/// only stores a constant in the flag.
static std::optional<StringRef> findObjectOfWrite(StringRef Statement,
                                                  StringRef Flag) {
  const llvm::Regex Write(
      "^(([[:alnum:]_]+(\\.|->))*)" + Flag.str() +
      " *(= *[[:alnum:]_:]+|\\.store\\([[:alnum:]_:, ]+\\)) *;$");
  llvm::SmallVector<StringRef> Parts;
  return Write.match(Statement, &Parts) ? std::optional(Parts[1])
                                        : std::nullopt;
}

/// Whether code that names \p Flag can name \p Object in the same way.
static bool isDeclaredBeside(const RootModel &Model, const AccessPath &Object,
                             const AccessPath &Flag, const Function &In) {
  if (Object.Parent != Flag.Parent || !Object.Declared ||
      Object.Declared->Shape != Type::Object ||
      llvm::any_of(In.Locals, [&](const Variable &Local) {
        return Local.Name == Object.Via.Name;
      }))
    return false;
  if (Object.Definition)
    return Object.Definition->At.File == In.At.File &&
           Object.Definition->At < In.At;
  const auto [Declarer, Member] = Model.declarationOf(Object);
  return Member && Declarer == Model.declarationOf(Flag).first &&
         (Member->Visibility == Access::Public ||
          In.Owner == symbolOf(*Declarer).Id);
}

/// The name of \p Mutex where \p Flag has its bare name; empty if it has none.
static std::string nameBeside(const RootModel &Model, const AccessPath &Mutex,
                              const AccessPath &Flag, const Function &In) {
  if (isDeclaredBeside(Model, Mutex, Flag, In))
    return Mutex.Via.Name.str();
  // It may also be a public field of a struct beside the flag.
  const Field *Member = Model.declarationOf(Mutex).second;
  if (!Member || Member->Visibility != Access::Public || !Mutex.Declared ||
      Mutex.Declared->Shape != Type::Object ||
      !isDeclaredBeside(Model, *Mutex.Parent, Flag, In) ||
      !Mutex.Parent->Declared->Class)
    return "";
  return (Mutex.Parent->Via.Name + "." + Mutex.Via.Name).str();
}

/// Whether \p Write holds \p Mutex already, or holds a mutex that other code
/// may take while it holds \p Mutex. Only the class's own code can nest two
/// mutexes of which one is private.
static bool mayDeadlockOn(const RootModel &Model, const AccessPath &Mutex,
                          const Step &Write) {
  const auto IsPrivate = [&](const AccessPath &P) {
    const Field *Member = Model.declarationOf(P).second;
    return Member && Member->Visibility == Access::Private;
  };
  return llvm::any_of(locksHeldAt(Write), [&](const Event *Lock) {
    const AccessPath *Held = Lock->Where->representative();
    const auto IsUnderMutex = [&](const Step &S) { return holds(S, &Mutex); };
    return Held == &Mutex || (!IsPrivate(*Held) && !IsPrivate(Mutex)) ||
           Model.steps().find(Held, Effect::Lock, IsUnderMutex) ||
           Model.steps().findAnywhere(EventKind::Unseen | EventKind::Escape,
                                      IsUnderMutex);
  });
}

Fix addLock(const RootModel &Model, const Hang &Found, TextSource TextOf) {
  const Step &Write = *Found.Cause;
  const AccessPath &Mutex = *Found.Stuck->What->Source->representative();
  const FixText &Words = fixTextOf(*Found.Stuck);
  const auto Around = Routine::around(Write);
  if (Around.empty() || Words.Lock.empty() || Write.Owner->isHandler())
    return {};
  const Routine Where =
      Routine::forOneLine(*Around.front(), *Write.Owner, TextOf);
  if (mayDeadlockOn(Model, Mutex, Write) || Where.isCalledByWork(Model) ||
      mayBeCalledWith(Model, Mutex, Where.Code))
    return {};
  // The facts list no statements for a template.
  const Statement *Listed = Where.statementAt(Write.What->At.Offset);
  const Span Line =
      Listed ? Listed->Text : Where.Text.lineAt(Write.What->At.Offset);
  const std::optional<StringRef> Object =
      findObjectOfWrite(Where.Text.textOf(Line), Write.where()->Via.Name);
  const bool IsScoped = Words.Unlock.empty();
  const std::string MutexName =
      nameBeside(Model, Mutex, *Write.where(), Where.Code);
  // A scoped guard's text names its mutex type, which must match this mutex.
  if (!Object || MutexName.empty() ||
      (IsScoped && !StringRef(Words.Lock).contains(Mutex.Declared->Name)))
    return {};
  const std::string Name = (*Object + MutexName).str();
  const std::string Lock =
      lifecycle::fill(Words.Lock, Name, /*ByPointer=*/false) + ";";
  const std::string Store = Where.Text.textOf(Line).str();
  return {Where.Text.replace(
      Line, IsScoped ? Lines{"{", "\t" + Lock, "\t" + Store, "}"}
                     : Lines{Lock, Store,
                             lifecycle::fill(Words.Unlock, Name,
                                             /*ByPointer=*/false) +
                                 ";"})};
}

} // namespace lifecycle
