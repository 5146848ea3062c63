#include "checks/UnsafeSignalHandlerCheck.h"
#include "checks/Wording.h"

namespace lifecycle {

static std::string whatItDoes(const Step &S) {
  const std::string Object =
      S.where() && !S.where()->name().empty() ? quoted(S.where()) : "";
  if (S.does(Effect::Lock))
    return "locks " + (Object.empty() ? "a mutex" : Object);
  if (S.does(Effect::Wait))
    return "waits for " + (Object.empty() ? "other work" : Object);
  if (S.does(Deed::Throw))
    return "throws an exception";
  const Callee *Call = S.What->Call;
  if (!Call)
    return "allocates or frees memory";
  return Call->Name == ConstructorName
             ? "makes a '" + Call->Receiver->Name.str() + "'"
             : "calls '" + Call->QualifiedName.str() + "'";
}

/// The calls that lead to \p S, from the handler's own inwards.
static llvm::SmallVector<const Scope *> callsTo(const Step &S) {
  llvm::SmallVector<const Scope *> Calls;
  for (const Scope *In = S.In; In; In = In->Parent)
    if (In->Of->Called)
      Calls.insert(Calls.begin(), In);
  return Calls;
}

static std::string nameOf(const Region &Call) {
  if (Call.Called->Name == ConstructorName && Call.Signature)
    return "'" + Call.Signature->Receiver->Name.str() + "'";
  return Call.Called->Name.empty() ? "a lambda"
                                   : "'" + Call.Called->Name.str() + "'";
}

/// One name for each place, so that a second call of one function counts too.
static std::vector<std::string> namesOf(llvm::ArrayRef<const Step *> Unsafe) {
  std::set<std::pair<std::string, Location>> Distinct;
  for (const Step *S : Unsafe) {
    const Callee *Call = S->What->Call;
    Distinct.emplace(Call                   ? Call->QualifiedName
                     : S->does(Deed::Throw) ? "throw"
                                            : "new or delete",
                     S->What->At);
  }
  std::vector<std::string> Names;
  llvm::append_range(Names, llvm::make_first_range(Distinct));
  return Names;
}

void checkUnsafeSignalHandler(const SubjectModel &, const Ledger &Book,
                              Reporter &Out) {
  for (const auto &[Owed, Fault] : Book.faults<UnsafeHandler>()) {
    const Step &Unsafe = *Fault.Unsafe;
    const auto Calls = callsTo(Unsafe);
    // A library's function can be the handler itself.
    if (Calls.empty())
      continue;
    const Function &Handler = *Calls.front()->Of->Called;
    const std::string Name =
        Handler.Name.empty() ? "the signal handler"
                             : "signal handler '" + Handler.Name.str() + "'";
    Finding &Found =
        Out.report(Calls.size() > 1 ? Calls[1]->At : Unsafe.What->At,
                   Name + " " + whatItDoes(Unsafe) +
                       (Fault.Wait ? " and " + whatItDoes(*Fault.Wait) : "") +
                       ", which is not safe in a handler",
                   Handler);
    Found.Calls = namesOf(Fault.All);
    for (const Scope *Call : llvm::drop_begin(Calls))
      Found.note(Call->At, "it calls " + nameOf(*Call->Of) + " here");
    if (Calls.size() > 1)
      Found.note(Unsafe.What->At, "it " + whatItDoes(Unsafe) + " here");
    Found.note(
        Owed.Origin->What->At,
        "it is installed here; let it only set a flag or write to a pipe");
  }
}

} // namespace lifecycle
