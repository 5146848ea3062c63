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

/// Whether code that names \p Flag can name \p Mutex in the same way.
static bool isDeclaredBeside(const RootModel &Model, const AccessPath &Mutex,
                             const AccessPath &Flag, const Function &In) {
  if (Mutex.Parent != Flag.Parent || !Mutex.Declared ||
      Mutex.Declared->Shape != Type::Object ||
      llvm::any_of(In.Locals, [&](const Variable &Local) {
        return Local.Name == Mutex.Via.Name;
      }))
    return false;
  if (Mutex.Definition)
    return Mutex.Definition->At.File == In.At.File &&
           Mutex.Definition->At < In.At;
  const auto [Declarer, Member] = Model.declarationOf(Mutex);
  return Member && Declarer == Model.declarationOf(Flag).first &&
         (Member->Visibility == Access::Public ||
          In.Owner == symbolOf(*Declarer).Id);
}

Fix addLock(const RootModel &Model, const Hang &Found, TextSource TextOf) {
  const Step &Write = *Found.Cause;
  const AccessPath &Mutex = *Found.Stuck->What->Source->representative();
  const FixText &Words = fixTextOf(*Found.Stuck);
  const auto Around = Routine::around(Write);
  const std::optional<Routine> Where = Routine::of(
      Around.empty() ? nullptr : Around.front(), *Write.Owner, TextOf);
  const Statement *Line =
      Where ? Where->statementAt(Write.What->At.Offset) : nullptr;
  // A thread that holds the mutex already would deadlock on it.
  if (!Line || Words.Lock.empty() || !locksHeldAt(Write).empty() ||
      Write.Owner->isHandler() ||
      !isDeclaredBeside(Model, Mutex, *Write.where(), Where->Code) ||
      Where->isCalledByWork(Model) ||
      mayBeCalledWith(Model, Mutex, Where->Code))
    return {};
  const std::optional<StringRef> Object = findObjectOfWrite(
      Where->Text.textOf(Line->Text), Write.where()->Via.Name);
  const bool IsScoped = Words.Unlock.empty();
  // A scoped guard's text names its mutex type, which must match this mutex.
  if (!Object ||
      (IsScoped && !StringRef(Words.Lock).contains(Mutex.Declared->Name)))
    return {};
  const std::string Name = (*Object + Mutex.Via.Name).str();
  const std::string Lock =
      lifecycle::fill(Words.Lock, Name, /*ByPointer=*/false) + ";";
  const std::string Store = Where->Text.textOf(Line->Text).str();
  return {Where->Text.replace(
      Line->Text, IsScoped ? Lines{"{", "\t" + Lock, "\t" + Store, "}"}
                           : Lines{Lock, Store,
                                   lifecycle::fill(Words.Unlock, Name,
                                                   /*ByPointer=*/false) +
                                       ";"})};
}

} // namespace lifecycle
